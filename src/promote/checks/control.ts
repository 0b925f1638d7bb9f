// The control must run another bundle, at the same time. Its trials from outside the canary's period are left out. The
// promotion holds, and nothing is compared, if it ran beside less than a fifth of the canary's trials, or if over 5% of
// it ran the canary's own bundle.
import { findConflicts } from "../../gate/checks/duplicates.ts";
import { findUnreadable } from "../../gate/checks/readable.ts";
import { finding } from "../../gate/finding.ts";
import type { PromotionContext } from "../context.ts";

/** Whether there is a control that the canary can be compared with. */
export function checkControl({ promotion, control: { flaw } }: PromotionContext) {
  const { config, from, to, control } = promotion;
  if (!from) return [];
  const name = "control";
  if (!control) {
    const { margin, max_duration_ms: duration, max_cost_usd: cost } = to.live ?? {};
    // A stage that is watched may have all of the traffic.
    if (promotion.watch || (!margin && !duration && !cost)) return [finding("control-absent", "warn", { name })];
    const location = config.locate(["stages", to.name, "live"]);
    return [finding("control-needed", "inconclusive", { name, stage: to.name, location })];
  }
  const untimed = to.live?.min_hours && control.grades.every(({ startedAtMs }) => startedAtMs === undefined);
  return [
    ...findUnreadable(control, "control", name),
    ...(flaw ? [finding("control-unfit", "inconclusive", { name, flaw })] : []),
    ...(untimed && control.grades.length > 0 ? [finding("control-untimed", "inconclusive", { name })] : []),
    ...findConflicts(control, "control", name),
  ];
}

/** Whether the control breaks a hard rule that the canary broke. That excuses nothing, but a rollback will not mend it. */
export function checkControlRules({ rules, promotion: { control } }: PromotionContext) {
  return rules.flatMap(({ rule, unwaived, inBaseline = [] }) => {
    if (!control || !rule.hard || unwaived.length === 0 || inBaseline.length === 0) return [];
    const facts = { rule: rule.name, violations: inBaseline.length, total: control.grades.length };
    return [finding("control-breaks-rule", "warn", { layer: "policy", name: "control-rules", ...facts })];
  });
}
