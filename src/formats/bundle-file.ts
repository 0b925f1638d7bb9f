import * as z from "zod";
import type { RecordFormat } from "./define.ts";
import { bundle } from "./fields.ts";
import { Unreadable, validate } from "./unreadable.ts";

export const BUNDLE_FILE_VERSION = 1;

/** What the `bundle` command writes. It applies to the results in its folder and below. */
export const bundleFile: RecordFormat = {
  layout: "records",
  // A software bill of materials has the same two keys, with a list of components.
  recognises: (record) => "version" in record && "components" in record && isComponentTable(record),
  read(record) {
    if (record.version !== BUNDLE_FILE_VERSION) {
      throw new Unreadable(
        "is a bundle file of an unknown version",
        "Write it with this release, or upgrade the gate.",
      );
    }
    return { kind: "bundle", bundle: validate(z.object({ components: bundle() }), record).components };
  },
};

function isComponentTable(record: Readonly<Record<string, unknown>>): boolean {
  return !Array.isArray(record.components) && !("task_id" in record);
}
