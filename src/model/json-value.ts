import { isRecord } from "./collections.ts";
import { exactNumber } from "./printed-value.ts";

const STARTS_LIKE_JSON = /^\s*(?:[{["]|(?:-?\d[\d.eE+-]*|true|false|null)\s*$)/;

/** Text parsed when it is JSON; anything else as it is. An integer that a number would round is kept as its digits. */
export function parseIfJson(value: unknown): unknown {
  if (typeof value !== "string" || !STARTS_LIKE_JSON.test(value)) return value;
  try {
    const parsed: unknown = JSON.parse(value);
    return mayHoldLongInteger(value) ? parseExactly(value) : parsed;
  } catch {
    return value;
  }
}

/** The shortest integer that a number can round has this many digits. */
const LONG = 16;
// With the digits spelt out, V8 skips through the text several characters at a time.
const LONG_INTEGER = new RegExp(`${"\\d".repeat(LONG)}(?<=(?:^|[\\s:,[-])\\d{${LONG}})`);

function mayHoldLongInteger(json: string): boolean {
  return LONG_INTEGER.test(json);
}

// Strings are matched so that they are passed over.
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** For valid JSON. Each integer that a number would round becomes the text of its digits. */
export function parseExactly(json: string): unknown {
  const quoted = (token: string) => (token.length >= LONG && exactNumber(token) === token ? `"${token}"` : token);
  return JSON.parse(json.replace(STRING_OR_NUMBER, quoted));
}

export function isLongInteger(value: unknown): value is string {
  return typeof value === "string" && value.length >= LONG && exactNumber(value) === value;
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

/** A copy in which `change` has replaced everything that is no list or map. */
export function mapLeaves(value: unknown, change: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  if (!isRecord(value) || value instanceof Date) return change(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change)]));
}

/** The value at a name or a dotted path, such as `address.zip`. A path through a list gives a list. */
export function valueAt(value: unknown, path: string, open?: (holder: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => valueAt(item, path, open));
  if (isRecord(value) && Object.hasOwn(value, path)) return value[path];
  const dot = path.indexOf(".");
  if (dot !== -1 && isRecord(value))
    return valueAt(valueAt(value, path.slice(0, dot), open), path.slice(dot + 1), open);
  const inside = open?.(value);
  return inside === undefined ? undefined : valueAt(inside, path, open);
}
