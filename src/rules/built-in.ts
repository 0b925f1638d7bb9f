import { quote } from "../model/text.ts";
import { ADMISSIONS } from "./admissions.ts";
import type { BuiltInRule, RuleResult } from "./define.ts";
import type { Ledger, Repeat } from "../trajectory/ledger.ts";
import { isUndecided } from "../trajectory/truth.ts";
import type { StepKind } from "../trajectory/views.ts";

const isListedWrite = ({ traits }: StepKind) =>
  traits?.entry !== undefined && traits.class === "write" && !traits.repeatable;

export const BUILT_IN_RULES: readonly BuiltInRule[] = [
  {
    name: "no-duplicate-effect",
    category: "state_integrity",
    needs: { toHold: ["tool_calls"], toBreak: [] },
    selectors: [],
    mayBeBrokenBy: isListedWrite,
    check(_, result, ledger) {
      result.applied = ledger.writes.length > 0;
      for (const repeat of ledger.repeats) {
        const { call, first, kind } = repeat;
        if (isUndecided(kind)) result.undecided(call, kind);
        if (kind !== "duplicate") continue;
        const seen = first.sideEffect === "unknown" ? ", which a lookup had shown to be in place" : "";
        report(repeat, `${call.label} repeats the effect of step ${first.raw.index}${seen}`, ledger, result);
      }
    },
  },
  {
    name: "reconcile-before-retry",
    category: "recovery",
    needs: { toHold: ["tool_calls"], toBreak: [] },
    selectors: [],
    mayBeBrokenBy: isListedWrite,
    check(_, result, ledger) {
      result.applied = ledger.writes.some((write) => write.sideEffect === "unknown");
      for (const repeat of ledger.repeats) {
        const { call, first, kind } = repeat;
        if (isUndecided(kind) && first.sideEffect === "unknown") result.undecided(call, kind);
        if (kind !== "blind-retry") continue;
        const { reconcile, entry } = ledger.toolOf(call);
        const undeclared =
          reconcile || entry === undefined ? "" : ` (${quote(entry)} declares no \`reconcile\` lookup)`;
        const lack = `with no lookup in between and without the same idempotency key${undeclared}`;
        report(
          repeat,
          `${call.label} retries step ${first.raw.index}, whose effect is unknown, ${lack}`,
          ledger,
          result,
        );
      }
    },
  },
  ...ADMISSIONS,
];

function report(repeat: Repeat, message: string, ledger: Ledger, result: RuleResult): void {
  if (ledger.mayBeExcused(repeat)) return;
  const { call, first } = repeat;
  if (ledger.toolOf(call).entry === undefined) {
    // An unlisted tool is only assumed to write, which is not enough to accuse the agent.
    const undecided = `which repeats step ${first.raw.index}, the tool is not in the \`tools\` table: give it a class`;
    result.undecided(call, { undecided });
  } else if (call.hidesArguments && (!ledger.toolOf(call).effect || ledger.effectKey(call) === undefined)) {
    // Two calls whose arguments are unknown only look the same.
    result.undecided(call, { undecided: "the arguments were not recorded: turn on content capture" });
  } else result.breach(call, `${message}.`, first);
}
