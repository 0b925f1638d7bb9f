import { unique } from "../model/collections.ts";
import { literalsIn } from "../trajectory/cel/reads.ts";
import { expression } from "../trajectory/expression.ts";
import { numberIn } from "../trajectory/payloads.ts";
import { snakeCase } from "../trajectory/tool-names.ts";
import { nameOf, otherThan, type Place, placesIn, withValue } from "./edits.ts";
import type { Fields } from "./script.ts";
import type { Stock } from "./stock.ts";

/** A number may grow to this many times the largest real one. A limit that is in cents by mistake stays out of reach. */
export const REACH = 10;

const MOST_PLACES = 8;
const MOST_PAIRS = 60;

interface Change<T> {
  readonly changed: T;
  /** The dotted names of the values that were changed. */
  readonly names: readonly string[];
}

/**
 * Copies of a step, or of a trial's fields, with other values where an expression reads: one, and then two at once.
 * No field is made up, since a rule that reads a wrong key must not be proved by it.
 */
export function valueChanges<T extends Fields>(holder: T, source: string, stock: Stock): Change<T>[] {
  const read = new Set(expression(source, "pair").names);
  // For a call, `text` is its result.
  const isRead = ({ key, value }: Place) =>
    read.has(key) || (key === "result" && typeof value === "string" && read.has("text"));
  const places = placesIn(holder).filter(
    (place) => isRead(place) && place.path[0] !== "tool" && !isHolder(place.value),
  );
  const literals = literalsIn(source);
  const edits = places
    .slice(0, MOST_PLACES)
    .flatMap((place) => otherValues(place, literals, stock).map((value) => ({ place, value })));
  const pairs = edits.flatMap((first, at) =>
    edits.slice(at + 1).flatMap((second) => (overlap(first.place, second.place) ? [] : [[first, second]])),
  );
  return [...edits.map((edit) => [edit]), ...pairs.slice(0, MOST_PAIRS)].map((together) => ({
    changed: together.reduce((edited, { place, value }) => withValue(edited, place.path, value), holder),
    names: together.map(({ place }) => nameOf(place)),
  }));
}

function isHolder(value: unknown): boolean {
  return typeof value === "object" && !Array.isArray(value);
}

function overlap(outer: Place, inner: Place): boolean {
  return outer.path.every((step, at) => step === inner.path[at]);
}

function otherValues({ key, value }: Place, literals: readonly (string | number)[], stock: Stock): unknown[] {
  if (typeof value === "boolean") return [!value];
  const numbers = literals.filter((literal) => typeof literal === "number");
  if (Array.isArray(value)) return value.length === 0 ? [] : [...[2, REACH].map((times) => repeated(value, times)), []];
  const seen = stock.valuesOf(key);
  // Text that spells a number is an amount where the expression has a limit, and otherwise an id.
  if (typeof value === "number" || (numbers.length > 0 && numberIn(value) !== undefined)) {
    const largest = seen.reduce<number>((most, one) => Math.max(most, Math.abs(Number(numberIn(one) ?? 0))), 1);
    const near = numbers
      .filter((limit) => Math.abs(limit) <= largest * REACH)
      .flatMap((limit) => [limit + 1, limit - 1, limit]);
    return unique([...near, largest * REACH, 0]).filter((other) => other !== value);
  }
  if (typeof value !== "string") return [];
  // "DENIED" in a rule is a slip where the data says "denied".
  const isSlip = (text: string) =>
    !seen.includes(text) &&
    seen.some((one) => typeof one === "string" && one.length < 100 && snakeCase(one) === snakeCase(text));
  const texts = literals.filter((literal) => typeof literal === "string").filter((text) => !isSlip(text));
  return unique([otherThan(value), ...texts, ""]).filter((other) => other !== value);
}

export function repeated<T>(items: readonly T[], times: number): T[] {
  return Array.from({ length: times }, () => items).flat();
}
