import type { RawValue } from "../formats/json/cursor.ts";
import { readAlone } from "../evidence/read-source.ts";
import type { Grading } from "./grade-trial.ts";
import type { Draft } from "../model/grade.ts";

/**
 * Grades the records that are whole trials by themselves. Any other, or one that goes wrong, gives undefined:
 * the ordinary reader takes it next, so that no thread has to know about overlays or damage.
 */
export function gradeBatch(
  file: string,
  records: readonly RawValue[],
  grader: Grading,
): ({ format: string; draft: Draft } | undefined)[] {
  return records.map(({ bytes, line }) => {
    try {
      const item = readAlone(bytes, { file, line });
      return item?.kind === "trial" && item.trial.trajectory
        ? { format: item.format, draft: grader.grade(item.trial) }
        : undefined;
    } catch {
      return undefined;
    }
  });
}
