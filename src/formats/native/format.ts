import type { Fields, Format, MappingWatcher, Reader } from "../define.ts";
import { isAiSdkStep } from "../messages/dialects/ai-sdk.ts";
import type { FieldMapping, ImportOptions } from "../options.ts";
import { withReward } from "../outcome.ts";
import { locationOf } from "../source.ts";
import { mapRecord } from "./mapping.ts";
import { readTrial, TRIAL_FIELDS } from "./record.ts";
import { refuseMisplacedRejection } from "./review.ts";

const EVIDENCE = ["messages", "steps", "success", "reward", "scores"];

/** The gate's own record of a trial, and a harness's own records under `import.fields`. */
export const native: Format = {
  name: "native",
  markers: [],
  recognises: {
    record: (record, options) => isTrial(mapped(record, options.fields)) || isNamedByPlace(record, options),
  },
  selfContained: true,
  open: nativeReader,
};

function mapped(record: Fields, mapping: FieldMapping | undefined): Fields {
  return (mapping && mapRecord(record, mapping)) ?? record;
}

/** Whether a record is a line of `--trials` or a JSON report, which an earlier run may have left among the results. */
export function isOwnOutput(record: Fields): boolean {
  return (
    "verdict" in record &&
    (("findings" in record && "measures" in record) || ("checks" in record && "layers" in record))
  );
}

function isTrial(record: Fields): boolean {
  const hasEvidence = EVIDENCE.some((key) => key in record);
  if (!("task_id" in record)) return "trace_id" in record && (hasEvidence || "tags" in record || "review" in record);
  const isLogLine = !hasEvidence && ("msg" in record || "message" in record) && !("trial" in record);
  return !isLogLine && !isOwnOutput(record);
}

/** Whether a record holds a framework's messages where a trial has them. */
export function holdsConversation({ messages, steps }: Fields): boolean {
  return Array.isArray(messages) || (Array.isArray(steps) && isAiSdkStep(steps[0]));
}

/** A framework's result, saved whole in a file or folder that is named after its task. */
function isNamedByPlace(record: Fields, { task_id_from, fields }: ImportOptions): boolean {
  if (!task_id_from) return false;
  const native = mapped(record, fields);
  return native.task_id == null && native.trace_id == null && holdsConversation(native);
}

function nativeReader(options: ImportOptions, watcher?: MappingWatcher): Reader {
  return {
    record(given, { place }) {
      let fields = mapped(given, options.fields);
      if (isNamedByPlace(given, options)) fields = { ...fields, trace_id: `${place.source.name}@${place.offset}` };
      const trial = withReward(readTrial(fields, locationOf(place)), fields, options.pass_mark);
      if (!trial.trajectory) {
        for (const key in fields)
          if (!Object.hasOwn(TRIAL_FIELDS, key))
            refuseMisplacedRejection(
              trial,
              { [key]: fields[key] },
              "Name that field `review`, or move it into `tags`.",
            );
      }
      watcher?.(given, fields, trial.source);
      return [{ kind: "trial", trial }];
    },
  };
}
