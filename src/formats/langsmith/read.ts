import type { Fields, Reader } from "../define.ts";
import { decoded, fieldsOf, firstAmount, firstText } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { outcomeOf } from "../outcome.ts";
import { labelsOf, withLabels } from "../spans/labels.ts";
import type { AddPart } from "../spans/contents.ts";
import { traceReader } from "../spans/traces.ts";
import { everyRecordOf } from "../strict.ts";
import { listedRuns } from "./shapes.ts";
import { ancestorsOf, metadataOf, spanOf } from "./run.ts";

/** Feedback measures all sorts of things, so only these keys are the outcome unless one is chosen. */
const OUTCOME_KEYS = ["success", "correct", "correctness", "pass", "passed"];

export function langSmithReader(options: ImportOptions): Reader {
  function partsOf(record: Fields, add: AddPart): void {
    const runs = everyRecordOf(listedRuns(record) ?? [record], "runs");
    // The list grows as it is walked, so runs may nest to any depth.
    const pending = runs.map((run) => ({ run, parentId: undefined as string | undefined, inherited: "" }));
    for (const { run, parentId, inherited } of pending) {
      if (run.session_name === "evaluators") continue;
      const { outermost, innermost } = ancestorsOf(run);
      const id = String(run.id ?? run.run_id);
      const parent = innermost ?? parentId;
      const traceId = firstText(run.trace_id, inherited, outermost) ?? id;
      const read = () => {
        const span = spanOf(run, id, parent);
        return parent === undefined ? { span, labels: labelsOfRoot(run, options), ids: idsOf(run) } : { span };
      };
      add({ traceId, read });
      for (const child of everyRecordOf(run.child_runs, "child runs"))
        pending.push({ run: child, parentId: id, inherited: traceId });
    }
  }

  const { allow_missing_spans: allowLostSpans, pass_mark: passMark } = options;
  return traceReader(partsOf, { allowLostSpans, passMark, listingOf: () => "runs" });
}

function idsOf(run: Fields) {
  const { user_id, thread_id, session_id, conversation_id } = metadataOf(run);
  return { user: firstText(user_id), session_id: firstText(run.thread_id, thread_id, session_id, conversation_id) };
}

function labelsOfRoot(run: Fields, { attributes, scorer, pass_mark }: ImportOptions): Fields {
  const feedback = Object.entries(fieldsOf(decoded(run.feedback_stats)));
  const scores = Object.fromEntries(feedback.map(([key, stats]) => [key, firstAmount(fieldsOf(stats).avg) ?? null]));
  const key = scorer ?? OUTCOME_KEYS.find((name) => name in scores);
  const { success } = key === undefined ? { success: null } : outcomeOf(scores, { scorer: key, pass_mark });
  const tags = [decoded(run.tags) ?? []].flat().flatMap((tag) => firstText(tag) ?? []);
  const { task_id, trial, success: stated } = run;
  const own = Object.entries({ task_id, trial, success: stated }).filter(([, value]) => value != null);
  const known = {
    task_id: firstText(run.reference_example_id),
    success: success ?? undefined,
    scores: feedback.length > 0 ? scores : undefined,
    tags: Object.fromEntries(tags.map((tag) => [tag, true])),
  };
  return withLabels(
    Object.fromEntries(Object.entries(known).filter(([, value]) => value !== undefined)),
    labelsOf({ ...metadataOf(run), name: run.name, ...Object.fromEntries(own) }, attributes),
  );
}
