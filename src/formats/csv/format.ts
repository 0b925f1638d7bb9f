// What is read from a CSV file:
// - Header: It needs `task_id` or `trace_id`, in any case, and may stand under a title. The separator is a comma,
//   semicolon, tab or `|`.
// - Columns: Native fields, `tags.<name>`, `scores.<name>` and `bundle.<name>`. Any other is a tag, except `why`,
//   `graders_said`, `source` and `notes`.
// - Cells: An empty cell, `NA` or `NaN` is unknown. With semicolons, `0,5` is a half. The text is UTF-8.
// - A row with a task, but no trial or outcome: It applies to every trial of that task.
// - Reviews: Only the column `review` is one. A rejection under another heading, such as `Reviewed`, is refused.
// - A row that matches no trial: It is reported with its line, and the evidence is inconclusive. A row with a task and
//   an outcome may instead be a trial of its own.
import type { Format } from "../define.ts";
import type { ImportOptions } from "../options.ts";
import { NeedsImport, RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { tableLayoutOf } from "./header.ts";

/** A table of results or of overlays, in which a row is a native record. */
export const csv: Format = {
  name: "csv",
  markers: [],
  recognises: { text: isTable },
  open: async (options, watcher) => (await import("./read.ts")).csvReader(options, watcher),
};

function isTable(name: string, start: string, { fields }: ImportOptions): boolean {
  if (/\.(md|html|py|[cm]?[jt]s|ya?ml)$/i.test(name)) return false;
  if (tableLayoutOf(start, fields)) return true;
  if (!/\.[ct]sv(\.\w+)?$/i.test(name)) return false;
  if (/^.*(^|[,;\t"])(success|reward)([,;\t"]|$)/im.test(start.split("\n", 1)[0]!)) {
    const action = "Name that column `task_id`, or say which it is: `import: { fields: { task_id: <column> } }`.";
    throw new NeedsImport("has outcomes, but no `task_id` or `trace_id` column", action);
  }
  if (/[\r\n]/.test(start)) return false;
  throw new Unreadable("is cut off in its first line", `${RUN_AGAIN} If it is no result file, leave it out.`);
}
