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
