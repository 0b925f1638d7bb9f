import type { RuleOptions } from "../config/schema.ts";
import { ARGUMENTS_NOT_RECORDED, type Trajectory, type Unrecorded } from "../model/trial.ts";
import type { RuleResult } from "../rules/define.ts";
import type { SelectorOptions } from "../trajectory/selector.ts";

const NAMES: Readonly<Record<Unrecorded, string>> = {
  tool_calls: "tool calls",
  user: "what the user said",
  assistant: "what the agent said",
};

function partsOf(selector: unknown): Unrecorded[] {
  return ((selector ?? []) as SelectorOptions).flatMap(
    ({ role, type }): Unrecorded[] | Unrecorded => role ?? (type === "message" ? ["user", "assistant"] : "tool_calls"),
  );
}

/** The parts of a trajectory that a rule looks through, and those whose absence it would hold against the agent. */
function needsOf(rule: RuleOptions | undefined): { searched: Unrecorded[]; sought: Unrecorded[] } {
  if (!rule) return { searched: ["tool_calls"], sought: [] };
  const selected = partsOf(rule.steps);
  switch (rule.kind) {
    case "require":
      return { searched: [], sought: selected };
    case "grounded":
      return { searched: selected, sought: ["user"] };
    case "exact_path":
      return { searched: ["tool_calls"], sought: ["tool_calls"] };
    case "assert": {
      const reads = (pattern: RegExp) => pattern.test(String(rule.that));
      const calls: Unrecorded[] = reads(/\btrial\.(calls|tool_calls|steps)\b/) ? ["tool_calls"] : [];
      const parts: Unrecorded[] = reads(/\btrial\.steps\b/) ? [...calls, "user", "assistant"] : calls;
      return { searched: parts, sought: parts };
    }
    default:
      return { searched: selected, sought: partsOf(rule.by) };
  }
}

/** A rule cannot hold over what was not recorded, nor be broken by its absence. `rule` is undefined for a built-in one. */
export function compileAllowance(rule: RuleOptions | undefined): (trajectory: Trajectory, result: RuleResult) => void {
  const { searched, sought } = needsOf(rule);
  return ({ unrecorded }, result) => {
    const { breaches } = result;
    if (!rule && breaches.length > 0) {
      // Two calls whose arguments are unknown only look the same.
      const blind = breaches.find(({ step }) => step?.raw.recorded?.args_hash === ARGUMENTS_NOT_RECORDED);
      const seen = breaches.filter(({ step }) => step?.raw.recorded?.args_hash !== ARGUMENTS_NOT_RECORDED);
      breaches.splice(0, breaches.length, ...seen);
      if (blind)
        result.undecided(blind.step, { undecided: "the arguments were not recorded: turn on content capture" });
    }
    if (!unrecorded) return;
    const excuse = breaches.length > 0 ? sought.find((part) => unrecorded.includes(part)) : undefined;
    const lacking = excuse ?? searched.find((part) => unrecorded.includes(part));
    if (excuse) breaches.length = 0;
    if (lacking) {
      const undecided = `The trial does not record ${NAMES[lacking]}: docs/formats.md says how to turn that on`;
      result.undecided(undefined, { undecided });
    }
  };
}
