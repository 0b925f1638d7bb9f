import type { Waiver } from "../config/schema.ts";
import { unique } from "../model/collections.ts";
import { DAY_MS, dayOf } from "../model/days.ts";
import type { Grade } from "../model/grade.ts";
import type { Check } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { isNamed } from "./checks.ts";
import { isHeldOut } from "./held-out.ts";
import type { GateRequest } from "./request.ts";

const WARNING_DAYS = 7;
const SUGGESTED_DAYS = 30;

/** Which of a rule's violations its waivers cover, and what a reader should know of each waiver. */
export function applyWaivers(
  request: GateRequest,
  rule: string,
  violations: readonly Grade[],
  inBaseline: readonly Grade[],
) {
  const waived = new Set<Grade>();
  const checks: Check[] = [];
  const waivers = request.config.waivers
    .map((waiver, index) => ({ waiver, index }))
    .filter(({ waiver }) => waiver.rule === rule);
  // Narrow waivers first, so that a general allowance is not spent on what they cover.
  waivers.sort((a, b) => (a.waiver.tasks?.length ?? Number.MAX_VALUE) - (b.waiver.tasks?.length ?? Number.MAX_VALUE));
  for (const { waiver, index } of waivers) {
    const names = waiver.tasks && new Set(waiver.tasks);
    const inScope = (grade: Grade) => !names || isNamed(grade, names);
    const daysLeft = (Date.parse(waiver.expires) - Date.parse(request.today)) / DAY_MS;
    const allowance = waiver.up_to === "baseline" ? inBaseline.filter(inScope).length : (waiver.up_to ?? Infinity);
    const open = violations.filter((grade) => inScope(grade) && !waived.has(grade));
    const covered = daysLeft < 0 ? [] : open.slice(0, allowance * (request.rerun ? 2 : 1));
    for (const grade of covered) waived.add(grade);
    const location = request.config.locate(["waivers", index]);
    checks.push({
      layer: "policy",
      slice: null,
      name: "waiver",
      location,
      ...standing(waiver, daysLeft, covered.length, open.length),
    });
  }
  return { waived, checks };
}

function standing(
  waiver: Waiver,
  daysLeft: number,
  covered: number,
  open: number,
): Pick<Check, "status" | "reason" | "action"> {
  const subject = `The waiver of ${quote(waiver.rule)} (${quote(waiver.owner)}: ${quote(waiver.reason)})`;
  const renew = "Fix what it covers, or have its owner renew it.";
  if (daysLeft < 0)
    return {
      status: "warn",
      reason: `${subject} expired on ${waiver.expires}.`,
      action: open > 0 ? renew : "Remove it.",
    };
  if (open === 0)
    return { status: "warn", reason: `${subject} is unused: nothing breaks the rule there.`, action: "Remove it." };
  const share = covered < open ? `${covered} of ${counted(open, "trial")}` : counted(covered, "trial");
  const reason = `${subject} covers ${share}, and expires on ${waiver.expires}.`;
  return daysLeft <= WARNING_DAYS ? { status: "warn", reason, action: renew } : { status: "pass", reason };
}

/** A line for the config's `waivers`, with the owner and reason left to fill in. */
export function waiverToPaste(rule: string, violations: readonly Grade[], today: string): string {
  const tasks = unique(violations.map(taskName));
  const expires = dayOf(Date.parse(today) + SUGGESTED_DAYS * DAY_MS);
  const plain = (name: string) =>
    /^[a-z][\w./-]*$/i.test(name) && !/^(true|false|null)$/i.test(name) ? name : JSON.stringify(name);
  const scope = tasks.length <= 10 && !violations.some(isHeldOut) ? ` tasks: [${tasks.map(plain).join(", ")}],` : "";
  return `- { rule: ${plain(rule)},${scope} up_to: ${violations.length}, owner: "WHO", reason: "WHY", expires: ${expires} }`;
}
