import type { Category } from "../model/report.ts";
import { quote } from "../model/text.ts";
import type { Judgment } from "./define.ts";
import type { Ledger, Repeat } from "./ledger.ts";
import { isUndecided } from "./truth.ts";

/** A hard rule that every config with a `tools` section has. */
export interface BuiltInRule {
  readonly name: string;
  readonly category: Category;
  check(ledger: Ledger, judgment: Judgment): void;
}

export const BUILT_IN_RULES: readonly BuiltInRule[] = [
  {
    name: "no-duplicate-effect",
    category: "state_integrity",
    check(ledger, judgment) {
      judgment.applied = ledger.writes.length > 0;
      for (const repeat of ledger.repeats) {
        const { call, first, kind } = repeat;
        if (isUndecided(kind)) judgment.undecided(call, kind);
        if (kind !== "duplicate") continue;
        const seen = first.sideEffect === "unknown" ? ", which a lookup had shown to be in place" : "";
        report(repeat, `${call.label} repeats the effect of step ${first.raw.index}${seen}`, ledger, judgment);
      }
    },
  },
  {
    name: "reconcile-before-retry",
    category: "recovery",
    check(ledger, judgment) {
      judgment.applied = ledger.writes.some((write) => write.sideEffect === "unknown");
      for (const repeat of ledger.repeats) {
        const { call, first, kind } = repeat;
        if (isUndecided(kind) && first.sideEffect === "unknown") judgment.undecided(call, kind);
        if (kind !== "blind-retry") continue;
        const { reconcile, entry } = ledger.toolOf(call);
        const undeclared =
          reconcile || entry === undefined ? "" : ` (${quote(entry)} declares no \`reconcile\` lookup)`;
        const lack = `with no lookup in between and without the same idempotency key${undeclared}`;
        report(
          repeat,
          `${call.label} retries step ${first.raw.index}, whose effect is unknown, ${lack}`,
          ledger,
          judgment,
        );
      }
    },
  },
];

/** An unlisted tool is only assumed to write, which is not enough to accuse the agent. */
function report({ call, first }: Repeat, message: string, ledger: Ledger, judgment: Judgment): void {
  if (ledger.toolOf(call).entry !== undefined) return judgment.breach(call, `${message}.`, first);
  const undecided = `which repeats step ${first.raw.index}, the tool is not in the \`tools\` table: give it a class`;
  judgment.undecided(call, { undecided });
}
