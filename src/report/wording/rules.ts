import { HOW_TO_REVIEW } from "../../gate/checks/review-required.ts";
import type { Waiver } from "../../config/schema.ts";
import { isHeldOut } from "../../gate/held-out.ts";
import type { Idleness } from "../../gate/idle-rules.ts";
import { unique } from "../../model/collections.ts";
import { DAY_MS, dayOf } from "../../model/days.ts";
import type { DoubtCause, Grade } from "../../model/grade.ts";
import { counted, listed, quote, shorten } from "../../model/text.ts";
import { taskName } from "../../model/trial.ts";
import { howToGetVerdicts } from "./scoring-advice.ts";
import { itemsOf, type Topic, trialLabel } from "./words.ts";

const SUGGESTED_DAYS = 30;
const FIX = "Fix the agent at the step shown. If that path is acceptable, change the rule.";
const ROLL_BACK =
  "Roll back. Then fix the agent at the step shown, and add the trial to the evals: `--cases` exports it, redacted.";
const ACTIONS_BY_CAUSE: Readonly<Record<DoubtCause, string>> = {
  "unclear-result": "Look at that result, and add to the config whichever of the two lines is true of it.",
  "unclear-answer": "Look at that answer, and write in the `where` of `by` what a yes looks like.",
  "disputed-tag": "Remove the overlay that is stale, so that each tag has one value for a trial.",
  "partial-record":
    "Record the whole of each trial, with every call and its result, and run those trials again. `trajectory-gate docs frameworks` and `docs formats` show how.",
};
const RENEW = "Fix what it covers, or have its owner renew it.";

function alsoIn(branch: string | undefined): string {
  if (branch === undefined) return "also in the baseline";
  return `also on ${/^[a-z]+$/.test(branch) ? branch : quote(branch)}`;
}

/** A line for the config's `waivers`, for the tasks of `violations` if they are few. Its owner and reason are left to fill in. */
function waiverToPaste(rule: string, violations: readonly Grade[], today: string): string {
  const tasks = unique(violations.map(taskName));
  const expires = dayOf(Date.parse(today) + SUGGESTED_DAYS * DAY_MS);
  const plain = (name: string) =>
    /^[a-z][\w./-]*$/i.test(name) && !/^(true|false|null)$/i.test(name) ? name : JSON.stringify(name);
  const scope =
    tasks.length > 0 && tasks.length <= 10 && !violations.some(isHeldOut)
      ? ` tasks: [${tasks.map(plain).join(", ")}],`
      : "";
  return `- { rule: ${plain(rule)},${scope} up_to: baseline, owner: "WHO", reason: "WHY", expires: ${expires} }`;
}

function theWaiver({ rule, owner, reason }: Waiver): string {
  return `the waiver of ${quote(rule)} (${quote(owner)}: ${quote(reason)})`;
}

export function describeIdleness(why: Idleness): string {
  if (why.cause === "no-step") {
    const called = why.called.length > 0 ? ` The tools called were ${listed(why.called.map(quote), 8)}.` : "";
    return why.steps === undefined ? "no trial had anything for it to check." : `no trial has a ${why.steps}.${called}`;
  }
  const { cause, steps, part, reads, values, areExamples } = why;
  const unmet = `no ${cause === "when" ? "trial" : steps} met ${quote(shorten(part, 120))}.`;
  if (reads === undefined) return unmet;
  if (values.length === 0) return `${unmet} There was never any ${quote(reads)}.`;
  const isRange = !areExamples && values.length > 3 && values.every((value) => typeof value === "number");
  const seen = isRange
    ? `ran from ${values[0]} to ${values.at(-1)}`
    : `${areExamples ? "had many values, such as" : "was"} ${listed(values.map((value) => (value === "" ? "empty" : quote(value))))}`;
  return `${unmet} ${quote(reads)} ${seen}.`;
}

/** Rules, and their waivers. */
export const RULE_WORDING = {
  "rule-kept": ({ applied, trials }) => ({ reason: `no trial broke it; it applied to ${applied} of ${trials}.` }),
  "rule-broken": (found) => {
    const { name, description, trials, inherited, waived, rollsBack, baselineName, today, standing } = found;
    const where = alsoIn(baselineName);
    const reason = [
      `${counted(trials.length, "trial")} broke ${quote(name)}`,
      waived > 0 ? `, beyond the ${waived} waived` : "",
      inherited.length > 0 ? ` (${inherited.length === trials.length ? "" : `${inherited.length} `}${where})` : "",
      description ? `: ${quote(shorten(description.trim(), 200))}.` : ".",
    ].join("");
    // A rule that is broken now and then is broken on other tasks each time.
    const line = waiverToPaste(name, inherited.length === trials.length ? inherited : [], today);
    const lacksRecord = found.hasBaselineWaiver && standing?.trials === 0;
    const waive = !standing?.violations
      ? lacksRecord
        ? " Its waiver covers nothing, since no past run had the rule as it is now: pass the base branch's results as the baseline."
        : ""
      : ` It is broken ${where}, in ${standing.violations} of ${counted(standing.trials, "trial")}${
          found.hasBaselineWaiver
            ? ", but this run breaks it more often than noise explains."
            : `. To allow no more than that for now, add under \`waivers\`: ${quote(line)}`
        }`;
    const isInherited = new Set(inherited);
    const items = itemsOf(trials, (grade) => `${trialLabel(grade)}${isInherited.has(grade) ? ` (${where})` : ""}`);
    return { reason, action: rollsBack ? ROLL_BACK : FIX + waive, items, trials };
  },
  "rule-undecided": ({ name, builtIn, trials, message, cause, missingScores }) => {
    const record = builtIn
      ? "Record every call's arguments and result, and describe the tool under `tools`."
      : "Record what the rule reads. Where it may rightly be absent, guard the expression with `ok &&` or `has(...)`.";
    const score = missingScores && [
      ...howToGetVerdicts(missingScores),
      "A person can settle an unknown.",
      HOW_TO_REVIEW,
    ];
    return {
      reason: `${quote(name)} cannot be decided for ${counted(trials.length, "trial")}. ${message}`,
      action: score?.join(" ") ?? (cause ? ACTIONS_BY_CAUSE[cause] : record),
      trials,
    };
  },
  "rule-waived": ({ name, trials }) => ({
    reason: `${counted(trials.length, "trial")} broke ${quote(name)} under a waiver.`,
    trials,
  }),
  "rule-needs-tools": () => ({ reason: "it needs a `tools` section, to know which calls write." }),
  "rule-unknown-tools": ({ name, tools, meant, everApplied }) => ({
    reason: `${quote(name)} names ${listed(tools.map(quote))}, which no trace calls and the \`tools\` table does not list${everApplied ? "" : ", and it never applied"}.`,
    action:
      meant.length > 0
        ? `Did you mean ${listed(meant.map(quote))}?`
        : "Correct the name, or list the tool under `tools`.",
  }),
  "rule-never-applied": ({ name, why }) => ({
    reason: `${quote(name)} never applied: ${describeIdleness(why)}`,
    action:
      why.cause === "no-step"
        ? "Add a task that tempts the agent to take such a step, or correct the rule."
        : `Correct that part of its ${quote(why.cause)} (check the units and the spelling), or add a task that meets it.`,
  }),

  "waiver-used": ({ waiver, covered, inScope, status, standing, allowance }) => ({
    reason: `${theWaiver(waiver)} covers ${covered < inScope ? `${covered} of ` : ""}${counted(inScope, "trial")}, and expires on ${waiver.expires}.${standing ? ` The baseline has ${standing.violations} in ${counted(standing.trials, "trial")}, which allows ${allowance} here.` : ""}`,
    action: status === "warn" ? RENEW : undefined,
  }),
  "waiver-expired": ({ waiver, inScope }) => ({
    reason: `${theWaiver(waiver)} expired on ${waiver.expires}.`,
    action: inScope > 0 ? RENEW : "Remove it.",
  }),
  "waiver-unused": ({ waiver }) => ({
    reason: `${theWaiver(waiver)} is unused: nothing breaks the rule there.`,
    action: "Remove it.",
  }),
} satisfies Topic;
