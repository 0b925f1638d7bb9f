import type { Fields } from "../formats/define.ts";
import { decoded, firstText } from "../formats/loose.ts";
import { nearestRecipe } from "../formats/messages/nearest-recipe.ts";
import { holdsConversation, native } from "../formats/native/format.ts";
import { isMessage } from "../formats/native/misplaced-messages.ts";
import type { ImportOptions } from "../formats/options.ts";
import { NeedsImport, Unreadable } from "../formats/unreadable.ts";
import { isRecord } from "../model/collections.ts";
import { listed, quote } from "../model/text.ts";
import { snippet } from "../redact/secrets.ts";
import { formatOfRecord } from "./readers.ts";

const NAME_THE_TASK =
  "Give each record a `task_id`, or say which field holds it: `import: { fields: { task_id: <name> } }`. With a file for each task, set `import: { task_id_from: file }`.";
const WRAP_MESSAGES = 'A list of messages is not a trial by itself: write it as `{"task_id": …, "messages": […]}`.';
const MAX_DEPTH = 4;

/** What to make of a record that no format recognises. */
export interface Unrecognised {
  readonly error: Unreadable;
  /** It is plainly a result, or holds some, so its file cannot be ignored. */
  readonly holdsResults: boolean;
  /** It holds only the outcomes of these tasks. If the run has them all, it is a summary of the run. */
  readonly summarises?: readonly string[];
}

export function examine(record: unknown, options: ImportOptions): Unrecognised {
  const isResult =
    isRecord(record) &&
    (Array.isArray(record.messages) || (hasOutcome(record) && ("steps" in record || "trial" in record)));
  const inside = isResult ? [] : [...resultsIn(decoded(record), options, typeof record === "string" ? [""] : [])];
  const recipe = nearestRecipe(record);
  const withRecipe = (action: string) => (recipe ? `${recipe} ${action}` : action);
  if (!inside[0]) {
    const cause = `is not a trial: it has no \`task_id\`, only ${describeKeys(record)}`;
    const error = isMessage(record)
      ? new Unreadable(cause, withRecipe(WRAP_MESSAGES))
      : new NeedsImport(cause, withRecipe(NAME_THE_TASK));
    return {
      error,
      holdsResults: isResult || (isRecord(record) && holdsConversation(record)),
    };
  }
  const key = inside[0].path.filter(Boolean).join(".");
  const action =
    "Write each result as a line of its own, or all as one top-level list. If they are copies, leave the file out.";
  const error = new Unreadable(
    `holds results inside ${key === "" ? "a list or a string" : quote(snippet(key, 60))}, where they are not read`,
    // A framework's own result may hold a trace, which is no reason to unwrap it.
    inside[0].isForeign ? withRecipe(action) : action,
  );
  const tasks = inside.flatMap(({ outcomeOf }) => outcomeOf ?? []);
  return tasks.length === inside.length
    ? { error, holdsResults: false, summarises: tasks }
    : { error, holdsResults: true };
}

/** Values may be private, and are left out. */
function describeKeys(record: unknown): string {
  if (!isRecord(record)) return Array.isArray(record) ? "a list" : "a single value";
  return (
    listed(
      Object.keys(record).map((key) => quote(snippet(key, 30))),
      8,
    ) || "an empty object"
  );
}

function hasOutcome(record: Fields): boolean {
  return "success" in record || "reward" in record;
}

interface Wrapped {
  readonly path: readonly string[];
  /** It is in the format of another tool. */
  readonly isForeign?: true;
  /** The task, of a record that has an outcome and no trajectory. */
  readonly outcomeOf?: string;
}

function* resultsIn(value: unknown, options: ImportOptions, path: readonly string[]): Generator<Wrapped> {
  if (typeof value !== "object" || value === null || path.length > MAX_DEPTH) return;
  if (isRecord(value) && path.length > 0) {
    const format = formatOfRecord(value, options);
    const hasTrajectory = Array.isArray(value.messages) || Array.isArray(value.steps);
    if (format && format !== native && !format.internal) return yield { path, isForeign: true };
    if (hasTrajectory && (format ?? hasOutcome(value))) return yield { path };
    if (format && hasOutcome(value)) return yield { path, outcomeOf: firstText(value.task_id, value.trace_id) };
  }
  for (const [key, inner] of Object.entries(value))
    yield* resultsIn(inner, options, [...path, Array.isArray(value) ? "" : key]);
}
