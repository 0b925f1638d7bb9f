import * as z from "zod";
import type { Format, Reader } from "./define.ts";
import { bundle } from "./fields.ts";
import { Unreadable, validate } from "./unreadable.ts";

export const BUNDLE_FILE_VERSION = 1;

const reader: Reader = {
  record(record) {
    if (record.version !== BUNDLE_FILE_VERSION) {
      throw new Unreadable(
        "is a bundle file of an unknown version",
        "Write it with this release, or upgrade the gate.",
      );
    }
    return [{ kind: "bundle", bundle: validate(z.object({ components: bundle() }), record).components }];
  },
};

/** What the `bundle` command writes. It applies to the results in its folder and below. */
export const bundleFile: Format = {
  name: "bundle",
  internal: true,
  markers: [],
  recognises: {
    // A software bill of materials has the same two keys, with a list of components.
    record: (record) =>
      "components" in record && "version" in record && !Array.isArray(record.components) && !("task_id" in record),
  },
  open: () => reader,
};
