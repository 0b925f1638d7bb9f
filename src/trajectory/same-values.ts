import { entryOf, isRecord } from "../model/collections.ts";
import { canonical } from "../model/hash.ts";
import { composed } from "./payloads.ts";

const PADDED_NUMBER = /^-?(?:0|[1-9]\d*)\.\d*0$/;
const AMOUNT = /amount|price|total|cost|fee(?!d)|balance|quantity|qty/i;

/**
 * Gives one key to values that mean the same: 10, "10" and "10.00", text in any Unicode normal form, and maps that
 * differ by the order of keys or by a null field. That is not transitive, as 1.1 is both "1.1" and "1.10", so a value
 * joins the first one that it agrees with.
 */
export class SameValues {
  readonly #byOutline = new Map<string, unknown[]>();

  keyOf(value: unknown): string {
    const outline = canonical(outlineOf(value));
    const met = entryOf(this.#byOutline, outline, () => []);
    const at = met.findIndex((other) => agree(value, other, ""));
    return `${at === -1 ? met.push(value) - 1 : at} ${outline}`;
  }
}

/** Equal for all values that may be the same. */
function outlineOf(value: unknown): unknown {
  if (typeof value === "string") return PADDED_NUMBER.test(value) ? value.replace(/\.?(?<!0)0+$/, "") : composed(value);
  if (typeof value === "number" || typeof value === "boolean") return `${value}`;
  if (Array.isArray(value)) return value.map(outlineOf);
  if (!isRecord(value) || value instanceof Date) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, outlineOf(item ?? undefined)]));
}

/** For two values with one outline, which stand under the key `name`. */
function agree(a: unknown, b: unknown, name: string): boolean {
  // "1.10" and "1.1" may be two versions.
  if (typeof a === "string" && typeof b === "string")
    return a === b || !/^-?\d+\.0*[1-9]\d*$/.test(a) || AMOUNT.test(name);
  if (Array.isArray(a) && Array.isArray(b)) return a.every((item, at) => agree(item, b[at], name));
  if (!isRecord(a) || !isRecord(b)) return true;
  // Two updates that each clear another field are two effects.
  const hasOwnNull = (one: typeof a, other: typeof a) =>
    Object.keys(one).some((key) => one[key] === null && other[key] === undefined);
  return !(hasOwnNull(a, b) && hasOwnNull(b, a)) && Object.keys(a).every((key) => agree(a[key], b[key], key));
}
