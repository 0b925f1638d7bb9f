import { closeSync, openSync, readSync } from "node:fs";
import { GateError } from "../model/error.ts";

const HEAD_BYTES = 1 << 16;

/** The beginning of a file that an output would replace. */
export function headOf(file: string): string {
  const head = Buffer.alloc(HEAD_BYTES);
  try {
    const descriptor = openSync(file, "r");
    try {
      return head.toString("utf8", 0, readSync(descriptor, head));
    } finally {
      closeSync(descriptor);
    }
  } catch {
    throw new GateError("usage", "this cannot be read, so it is not replaced. Write to another file.", { file });
  }
}
