import type { Fields } from "../define.ts";
import { decoded } from "../loose.ts";
import type { FieldMapping } from "../options.ts";

const OUTCOME_WORDS: readonly (readonly [RegExp, boolean])[] = [
  [/^(y|yes|pass(ed)?|success|succeeded|correct|1([.,]0+)?)$/i, true],
  [/^(n|no|fail(ed|ure)?|incorrect|0([.,]0+)?)$/i, false],
];

/** The value at a key or a dotted path. Keys may hold dots, and a step of the path may be JSON text. */
export function lookUp(holder: unknown, path: string): unknown {
  const value = decoded(holder);
  if (typeof value !== "object" || value === null) return undefined;
  const own = (key: string) => (Object.hasOwn(value, key) ? (value as Fields)[key] : undefined);
  let found = own(path);
  for (let dot = -1; found === undefined && (dot = path.indexOf(".", dot + 1)) !== -1;) {
    found = lookUp(own(path.slice(0, dot)), path.slice(dot + 1));
  }
  return found;
}

/** The native fields that a mapping finds. */
export function mapFields(mapping: FieldMapping, find: (path: string) => unknown): Fields {
  const found = Object.entries(mapping).map(([field, where]) => {
    const value = typeof where === "string" ? find(where) : where && mapFields(where, find);
    return [field, value] as const;
  });
  return Object.fromEntries(found.filter(([, value]) => value !== undefined && value !== ""));
}

/** A native record, from one whose outcome may be a word, and whose lists and objects may be JSON text. */
export function asNative(record: Fields): Fields {
  const native = { ...record };
  const { success } = record;
  if (typeof success === "string") native.success = OUTCOME_WORDS.find(([word]) => word.test(success))?.[1] ?? success;
  for (const key of ["messages", "steps", "tags", "scores", "bundle", "usage", "initial_state", "terminal_state"]) {
    if (key in record) native[key] = decoded(record[key]);
  }
  return native;
}

/** A home-grown record as a native one. Undefined when the mapping finds nothing in it. */
export function mapRecord(record: Fields, mapping: FieldMapping): Fields | undefined {
  const mapped = mapFields(mapping, (path) => lookUp(record, path));
  const ids = ["task_id", "trace_id"];
  if (!ids.some((key) => key in mapped || key in record)) return undefined;
  // A field that the mapping places elsewhere means something else under its own name, in a record that it fits.
  const fits = ids.some((key) => key in mapped);
  const kept = Object.entries(record).filter(([key]) => !fits || typeof mapping[key] !== "string");
  const merged: Record<string, unknown> = Object.fromEntries(kept);
  for (const [key, value] of Object.entries(mapped)) {
    const own = decoded(merged[key]);
    const joins = typeof mapping[key] === "object" && typeof own === "object" && !Array.isArray(own);
    merged[key] = joins ? { ...own, ...(value as Fields) } : value;
  }
  return asNative(merged);
}
