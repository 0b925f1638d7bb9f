import type * as z from "zod";
import { type Location, messageOf } from "../model/error.ts";
import { quote } from "../model/text.ts";
import type { Item } from "./define.ts";

export const RUN_AGAIN = "Run the eval again, and check that it finishes writing its results before they are uploaded.";
const FIX_RECORD = "Fix the harness that writes this record; docs/evidence.md has the format.";

/** Evidence that makes no sense. The message never quotes the file, which may hold secrets. */
export class Unreadable extends Error {
  readonly action: string;
  readonly line: number | undefined;

  constructor(message: string, action = FIX_RECORD, line?: number) {
    super(message);
    this.action = action;
    this.line = line;
  }
}

/** Whatever goes wrong while reading is missing evidence, so none of it may crash the gate or be lost. */
export function problemFrom(error: unknown, at: Location): Item {
  if (error instanceof Unreadable) {
    const line = error.line ?? at.line;
    return { kind: "problem", problem: { file: at.file, line, message: error.message, action: error.action } };
  }
  const message = `could not be read: ${quote(messageOf(error))}`;
  return { kind: "problem", problem: { ...at, message, action: RUN_AGAIN } };
}

export function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.length ? quote(issue.path.join(".")) : "the record";
  throw new Unreadable(`${field} is not valid: ${issue?.message.replace(/^Invalid (input|option): /, "")}`);
}
