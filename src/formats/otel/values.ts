import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, recordsOf } from "../loose.ts";
import { everyRecordOf } from "../strict.ts";

/** Visits each of the attributes, which are OTLP's list of keys and values, or an object. */
export function eachAttribute(recorded: unknown, visit: (key: string, value: unknown) => void, prefix = ""): void {
  if (!isRecord(recorded)) {
    for (const { key, value } of everyRecordOf(recorded, "span attributes")) visit(String(key), unwrapped(value));
    return;
  }
  for (const key in recorded) {
    const value = recorded[key];
    visit(prefix + key, value);
    // Some dumps nest `a.b` as `{a: {b}}`. An object is kept whole too, since it may be a call's arguments.
    if (isRecord(value) && !key.includes(".")) eachAttribute(value, visit, `${prefix}${key}.`);
  }
}

export function attributeFields(recorded: unknown): Fields {
  const fields: Record<string, unknown> = {};
  eachAttribute(recorded, (key, value) => setOwn(fields, key, value));
  return fields;
}

/** Assigning to `__proto__` would replace the object's prototype. */
export function setOwn(holder: Record<string, unknown>, key: string | number, value: unknown): void {
  if (key !== "__proto__") holder[key] = value;
  else Object.defineProperty(holder, key, { value, enumerable: true, configurable: true });
}

/** OTLP's AnyValue. Jaeger's values are plain. */
function unwrapped(value: unknown): unknown {
  if (!isRecord(value)) return value;
  for (const kind in value) {
    const inner = value[kind];
    if (inner === null) continue;
    if (kind === "stringValue") return inner;
    if (kind.startsWith("int")) return Number.isSafeInteger(Number(inner)) ? Number(inner) : inner;
    if (kind.startsWith("array")) return recordsOf(fieldsOf(inner).values).map(unwrapped);
    return kind.startsWith("kvlist") ? attributeFields(recordsOf(fieldsOf(inner).values)) : inner;
  }
  return undefined;
}
