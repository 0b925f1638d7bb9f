import type { LiveFacts } from "../model/grade.ts";
import { canonical, digestOf } from "../model/hash.ts";
import type { Ledger } from "../trajectory/ledger.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";
import { describeStep } from "./excerpt.ts";

/** After the record's own `user`, the first of these tags that is set ties its trials together. */
const GROUPING_TAGS = ["user", "user_id", "conversation", "conversation_id", "session", "session_id"];

export function liveFactsOf({ trial }: TrialView, ledger: Ledger): LiveFacts {
  const { details, tags } = trial;
  const group = [details?.user, ...GROUPING_TAGS.map((tag) => tags[tag])].find((id) => id != null && id !== "");
  const open = tags.reconciled === true ? [] : ledger.writes.filter((write) => isOpen(write, ledger));
  return {
    // Only equality matters, and an id may be an e-mail address.
    group: group === undefined ? undefined : digestOf(canonical(group)),
    unknownEffects: open.map((write) => ({
      step: write.raw.index,
      tool: write.raw.tool ?? "",
      text: describeStep(write, 200),
    })),
  };
}

/** A lookup or an undoing settles a write. So does a later attempt under the same key, which stands in its place. */
function isOpen(write: StepView, ledger: Ledger): boolean {
  if (write.sideEffect !== "unknown") return false;
  const standing = ledger.stateOf(write);
  if (standing !== "unknown" && typeof standing === "string") return false;
  return !ledger.writes.some(
    (later) =>
      write.precedes(later) &&
      later.kind.identity === write.kind.identity &&
      (later.sideEffect === "definitely_applied" || later.sideEffect === "unknown") &&
      ledger.sameRequest(write, later),
  );
}
