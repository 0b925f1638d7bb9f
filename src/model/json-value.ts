import { isRecord } from "./collections.ts";

const STARTS_LIKE_JSON = /^\s*(?:[{["]|(?:-?\d[\d.eE+-]*|true|false|null)\s*$)/;

/** Text parsed when it is JSON; anything else as it is. */
export function parseIfJson(value: unknown): unknown {
  if (typeof value !== "string" || !STARTS_LIKE_JSON.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** The strings and numbers anywhere in a value. */
export function leavesOf(value: unknown, leaves: (string | number)[] = []): (string | number)[] {
  if (typeof value === "string" || typeof value === "number") leaves.push(value);
  else if (typeof value === "object" && value !== null) for (const item of Object.values(value)) leavesOf(item, leaves);
  return leaves;
}

/** The value at a name or a dotted path, such as `address.zip`. A path through a list gives a list. */
export function valueAt(value: unknown, path: string): unknown {
  if (Array.isArray(value)) return value.map((item) => valueAt(item, path));
  if (!isRecord(value)) return undefined;
  if (Object.hasOwn(value, path)) return value[path];
  const dot = path.indexOf(".");
  return dot === -1 ? undefined : valueAt(valueAt(value, path.slice(0, dot)), path.slice(dot + 1));
}
