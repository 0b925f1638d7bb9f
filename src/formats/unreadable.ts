import type * as z from "zod";
import { entryOf } from "../model/collections.ts";
import { type Location, messageOf } from "../model/error.ts";
import { quote } from "../model/text.ts";
import type { Problem } from "../model/trial.ts";
import { compiled } from "./compiled.ts";

export const RUN_AGAIN = "Run the eval again, and check that it finishes writing its results before they are uploaded.";
const FIX_RECORD = "Fix the harness that writes this record; `trajectory-gate docs evidence` has the format.";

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

/** Evidence that can be read once the `import` section of the config says how. */
export class NeedsImport extends Unreadable {}

/** Whatever goes wrong while reading is missing evidence, so none of it may crash the gate or be lost. */
export function problemFrom(error: unknown, at: Location): { readonly kind: "problem"; readonly problem: Problem } {
  if (error instanceof Unreadable) {
    const line = error.line ?? at.line;
    return {
      kind: "problem",
      problem: {
        file: at.file,
        line,
        message: error.message,
        action: error.action,
        ...(error instanceof NeedsImport && { needsImport: true }),
      },
    };
  }
  const message = `could not be read: ${quote(messageOf(error))}`;
  return { kind: "problem", problem: { ...at, message, action: RUN_AGAIN } };
}

export function validate<T>(schema: z.ZodType<T>, value: unknown, ...path: string[]): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = [...path, ...(issue?.path ?? [])].join(".");
  const field = name ? quote(name) : "the record";
  const action = name
    ? `Correct ${field} where this record is written; \`trajectory-gate docs evidence\` has the format.`
    : FIX_RECORD;
  throw new Unreadable(`${field} is not valid: ${issue?.message.replace(/^Invalid (input|option): /, "")}`, action);
}

const WORTH_COMPILING = 2000;

/** Validates the fields that a record has. Records have few of many, so a field's schema is built when first needed. */
export function fieldReader<Fields extends Record<string, () => z.ZodType>>(fields: Fields) {
  const schemas = new Map<string, z.ZodType>();
  let records = 0;
  const schemaOf = (key: string) => (records < WORTH_COMPILING ? fields[key]!() : compiled(fields[key]!()));
  return (record: Readonly<Record<string, unknown>>) => {
    if (++records === WORTH_COMPILING) schemas.clear();
    const read: Record<string, unknown> = {};
    for (const key in record) {
      if (record[key] === null || !Object.hasOwn(fields, key)) continue;
      read[key] = validate(
        entryOf(schemas, key, () => schemaOf(key)),
        record[key],
        key,
      );
    }
    return read as { [Key in keyof Fields]?: z.output<ReturnType<Fields[Key]>> };
  };
}
