import { dayOf } from "../model/days.ts";
import type { Decision, PromotionReport } from "../model/promotion.ts";
import { blocks, type Report, type Verdict } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { selectBaseline } from "../gate/baseline.ts";
import { conclude } from "../gate/conclude.ts";
import type { GateRequest } from "../gate/request.ts";
import { reportOf, viewOf } from "../gate/run-view.ts";
import { reportSlices } from "../gate/slice-reports.ts";
import { buildSlices } from "../gate/slices.ts";
import { compareWithControl } from "./control-checks.ts";
import { checkLiveEvidence } from "./live-checks.ts";
import { checkLiveRules } from "./live-rules.ts";
import { checkRelease } from "./release-checks.ts";
import type { PromotionRequest } from "./request.ts";
import { checkDrill, checkReconciled, rollbackTarget, unknownEffectsOf } from "./rollback.ts";
import { liveConfig } from "./stage.ts";

/** Only live traffic can fail a check, and a fail outranks all that is missing: harm that was seen rolls back. */
const DECISIONS: Readonly<Record<Verdict, Decision>> = { pass: "promote", inconclusive: "hold", fail: "rollback" };

/** Promote, hold or roll back. It keeps no state, so it may be asked as often as traffic arrives. */
export function decidePromotion(request: PromotionRequest): PromotionReport {
  const { config, release, from, to, control } = request;
  const live = viewOf(request.live);
  const asGate: GateRequest = {
    config: liveConfig(config, request),
    candidate: live,
    baselines: [],
    digests: {},
    acceptChanges: false,
    acceptHint: "",
    today: dayOf(request.nowMs),
  };
  const seen = live.grades.length > 0;
  const rules = seen ? checkLiveRules(asGate, live) : { checks: [], rules: {} };
  const compared = from ? compareWithControl(request) : { checks: [], comparisons: [] };
  const effects = unknownEffectsOf(live);
  const baseline = selectBaseline({ ...asGate, baselines: control ? [control] : [] });
  const slices = buildSlices(config, live, baseline, new Map(), []);
  const report = conclude({
    version: 1,
    checks: [
      ...checkRelease(request),
      ...(from ? checkLiveEvidence(request, from) : []),
      ...rules.checks,
      ...compared.checks,
      ...(seen ? [checkReconciled(request, effects)] : []),
      ...checkDrill(request),
    ],
    rules: rules.rules,
    slices: reportSlices(slices, live, baseline.runs.length > 0),
    candidate: reportOf(live),
    baselines: baseline.runs.map(reportOf),
    bundle_changes: [],
    tasks: { broken: [], fixed: [], flaky: [], added: [], removed: [], edited: [] },
    weak_paths: [],
    clusters: [],
    suspects: [],
    reproduce: [],
    rerun: false,
    notes: from ? [] : [`${quote(to.name)} is the first stage, so no live traffic is read.`],
    config: { file: config.file, digest: config.digest },
  });
  const decision = DECISIONS[report.verdict];
  const tested = "problem" in release ? undefined : release;
  return {
    decision,
    stage: to.name,
    from_stage: from?.name ?? null,
    ...report,
    headline: headlineOf(request, report),
    release: tested
      ? {
          name: tested.name,
          verdict: tested.verdict,
          bundle: tested.candidate.bundle,
          bundle_digest: tested.candidate.bundle_digest,
        }
      : null,
    canary: compared.comparisons,
    rollback_to: decision === "rollback" ? rollbackTarget(request, report.candidate, report.baselines[0]) : null,
    unknown_effects: effects,
  };
}

function headlineOf({ from, to }: PromotionRequest, { verdict, checks, candidate, baselines }: Report): string {
  const blocking = checks.filter(blocks);
  const main = blocking.find((check) => check.status === verdict);
  if (main) {
    const lead = verdict === "fail" ? `Roll back from ${quote(from!.name)}` : `Hold before ${quote(to.name)}`;
    const others = blocking.length - 1;
    return `${lead}. ${main.reason}${others > 0 ? ` ${counted(others, "more check blocks", "more checks block")}.` : ""}`;
  }
  const opening = `Promote to ${quote(to.name)}. The release passed`;
  if (!from) return `${opening} its evals.`;
  const against = baselines.length > 0 ? "are within the margin of the control" : "were not compared with a control";
  const outcomes = checks.some(({ layer, status }) => layer === "success" && status === "pass");
  const aside = baselines.length > 0 && !outcomes ? " Success is not measured." : "";
  return `${opening}, and ${counted(candidate.trials, "live trial")} in ${quote(from.name)} ${against}.${aside}`;
}
