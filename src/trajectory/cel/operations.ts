import { type BinaryOperator, EvaluationError, Optional, type ParseResult } from "@marcbachmann/cel-js";
import { parseTime } from "../../model/days.ts";
import { messageOf } from "../../model/error.ts";
import { quote } from "../../model/text.ts";
import { DISPUTED_TAG } from "../../model/trial.ts";
import { compilePattern } from "../patterns.ts";
import { composed, insideOf, isPlaceholder, isPythonCall, looksStructured, numberIn, spelledBy } from "../payloads.ts";
import { isLongInteger } from "../../model/json-value.ts";
import { parse } from "./environment.ts";
import { LazyObject } from "./scope.ts";
import { type Frame, isMap, isNumber, Unknown } from "./values.ts";

// Operators and functions on known values. What is not defined here is cel-js's own.

/** CEL's functions take three values at most, the receiver included. */
export type Operation = (frame: Frame, a?: unknown, b?: unknown, c?: unknown) => unknown;

/** Runs `source`, an expression over `a`, `b` and `c`, in cel-js. */
export function standard(source: string): Operation {
  let program: ParseResult | undefined;
  return (frame, a, b, c) => {
    try {
      return (program ??= parse(source, "untyped"))({ a, b, c });
    } catch (error) {
      return failure(frame, error);
    }
  };
}

/** An error's message may quote the trial. */
function failure({ view }: Frame, error: unknown): Unknown {
  return new Unknown(quote(view.snippet(error instanceof EvaluationError ? error.summary : messageOf(error), 120)));
}

const UNREADABLE = new Unknown("it looks inside text that could not be decoded");
const UNNAMED = new Unknown("the names of positional arguments were not recorded");
const HIDDEN = new Unknown("a placeholder stands for a value that it reads");
const DISPUTED = new Unknown("two overlays give different values for a tag that it reads", "disputed-tag");

export const hiddenBy = (placeholder: unknown): Unknown => (placeholder === DISPUTED_TAG ? DISPUTED : HIDDEN);

/** Undefined when it is not there, and unknown when it may be there in a form that cannot be read. */
export function fieldOf(holder: unknown, key: unknown): unknown {
  if (holder instanceof LazyObject) return holder.get(key as string);
  if (holder instanceof Optional) return optionalFieldOf(holder, key);
  if (typeof key === "object") return undefined;
  if (Array.isArray(holder)) {
    if (isNumber(key)) return holder[Number(key)];
    const inItem = holder.some((item) => isMap(item) && Object.hasOwn(item, key as string));
    return inItem ? new Unknown("it asks a list for a field of its items") : undefined;
  }
  if (isMap(holder) && Object.hasOwn(holder, key as string)) return holder[key as string];
  const inside = insideOf(holder);
  if (inside !== undefined) {
    const value = fieldOf(inside, key);
    return value === undefined && isPythonCall(holder) ? UNNAMED : value;
  }
  if (typeof holder !== "string") return undefined;
  return isPlaceholder(holder)
    ? hiddenBy(holder)
    : looksStructured(holder) || hasLabel(holder, `${key as string}`)
      ? UNREADABLE
      : undefined;
}

/** Whether text has the name as YAML, XML or a log would label a value with it. */
function hasLabel(text: string, name: string): boolean {
  const after = text.toLowerCase().split(name.toLowerCase()).slice(1);
  return after.some((rest) => /^[\\"'*]{0,3} ?[:=>]/.test(rest));
}

export function optionalFieldOf(holder: unknown, key: unknown): unknown {
  const value = fieldOf(holder instanceof Optional ? holder.orValue(undefined) : holder, key);
  return value instanceof Unknown ? value : Optional.of(value);
}

const standardEquals = standard("a == b");

/** Behind `==`, `!=` and `in`, and the same at every depth. Text equals the number or boolean that it spells. */
function equals(frame: Frame, a: unknown, b: unknown): unknown {
  if (!frame.readsPlaceholders && (isPlaceholder(a) || isPlaceholder(b))) return hiddenBy(isPlaceholder(a) ? a : b);
  if (a === b) return true;
  if (typeof a === "string" && typeof b === "string") return composed(a) === composed(b);
  if (typeof a !== typeof b && typeof a !== "object" && typeof b !== "object" && !(isNumber(a) && isNumber(b)))
    return equalsAcrossTypes(a, b);
  // Loose equality compares a bigint with a number exactly.
  // oxlint-disable-next-line eqeqeq
  if (isNumber(a) && isNumber(b)) return a == b;
  if (isSpecial(a) || isSpecial(b)) return standardEquals(frame, a, b);
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isMap(a) && isMap(b))) return false;
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length || !keys.every((key) => Object.hasOwn(b, key))) return false;
  const at = (holder: object, key: string) => (holder as Record<string, unknown>)[key];
  return settle(false, keys, (key) => equals(frame, at(a, key), at(b, key)));
}

const MAY_BE_EQUAL = new Unknown("it compares values of different types that may mean the same");

function equalsAcrossTypes(a: unknown, b: unknown): boolean | Unknown {
  const [left, right] = [a, b].map((value) => (isLongInteger(value) ? BigInt(value) : spelledBy(value)));
  // oxlint-disable-next-line eqeqeq
  if (isNumber(left) && isNumber(right) ? left == right : left === right) return true;
  // "017" and 17, 1 and true, or a long id and the number that it was rounded to.
  const loosely = (value: unknown) =>
    typeof value === "string" && /^(?:yes|no|)$/i.test(value.trim())
      ? { yes: 1, no: 0 }[value.toLowerCase()]
      : Number(value);
  const areExact = typeof left === "bigint" && typeof right === "bigint";
  return !areExact && loosely(left) === loosely(right) ? MAY_BE_EQUAL : false;
}

/** A value that JSON does not have, such as a timestamp. */
function isSpecial(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isMap(value);
}

/** "Some" when `decisive` is true, and "every" when it is false. One decisive item outweighs any that are unknown. */
export function settle<T>(decisive: boolean, items: readonly T[], test: (item: T) => unknown): boolean | Unknown {
  let unknown: Unknown | undefined;
  for (const item of items) {
    const truth = asTruth(test(item));
    if (truth === decisive) return decisive;
    if (truth instanceof Unknown) unknown ??= truth;
  }
  return unknown ?? !decisive;
}

export function asTruth(value: unknown): boolean | Unknown {
  if (typeof value === "boolean" || value instanceof Unknown) return value;
  const spelled = spelledBy(value);
  return typeof spelled === "boolean" ? spelled : new Unknown("it is neither true nor false");
}

export function not(value: unknown): unknown {
  const truth = asTruth(value);
  return typeof truth === "boolean" ? !truth : truth;
}

/** Text such as "$90" or "1,200", which as text would come after "$600" and before "900". */
const FORMATTED_AMOUNT = /^-?(?:\p{Sc} ?\d[\d,.]*|\d[\d,.]* ?\p{Sc}|\d{1,3}(?:,\d{3})+(?:\.\d+)?)$/u;
const FORMATTED = new Unknown("it orders an amount that is written with a currency sign or separators");
const SUM_OR_JOIN = new Unknown("`+` may add or join two numbers that are written as text. To add them, use double()");

const isFormattedAmount = (value: unknown) => typeof value === "string" && FORMATTED_AMOUNT.test(value);

function ordering(operator: string, holds: (a: number | bigint, b: number | bigint) => boolean): Operation {
  const otherwise = standard(`a ${operator} b`);
  return (frame, a, b) => {
    const left = numberIn(a);
    const right = numberIn(b);
    if (left !== undefined && right !== undefined) return holds(left, right);
    return isFormattedAmount(a) || isFormattedAmount(b) ? FORMATTED : otherwise(frame, a, b);
  };
}

/** Text that spells a number, as the digits of a long integer do, is that number in arithmetic. */
function arithmetic(operator: string): Operation {
  const apply = standard(`a ${operator} b`);
  const operand = (value: unknown) =>
    typeof value === "string" && numberIn(value) !== undefined ? Number(value) : value;
  return (frame, a, b) => {
    const mayJoin =
      operator === "+" && typeof a === "string" && typeof b === "string" && !(isLongInteger(a) && isLongInteger(b));
    if (!mayJoin) return apply(frame, operand(a), operand(b));
    return numberIn(a) !== undefined && numberIn(b) !== undefined ? SUM_OR_JOIN : apply(frame, a, b);
  };
}

const standardAdd = arithmetic("+");

export const OPERATORS: Readonly<Record<BinaryOperator, Operation>> = {
  "==": equals,
  "!=": (frame, a, b) => not(equals(frame, a, b)),
  in(frame, item, holder) {
    if (Array.isArray(holder)) return settle(true, holder, (other) => equals(frame, item, other));
    if (!isMap(holder)) return new Unknown("`in` needs a list or a map");
    const value = fieldOf(holder, item);
    return value instanceof Unknown ? value : value !== undefined;
  },
  "<": ordering("<", (a, b) => a < b),
  "<=": ordering("<=", (a, b) => a <= b),
  ">": ordering(">", (a, b) => a > b),
  ">=": ordering(">=", (a, b) => a >= b),
  "+": (frame, a, b) => (Array.isArray(a) && Array.isArray(b) ? [...a, ...b] : standardAdd(frame, a, b)),
  "-": arithmetic("-"),
  "*": arithmetic("*"),
  "/": arithmetic("/"),
  "%": arithmetic("%"),
};

/** As for `==`, the Unicode normal form of text does not count. */
function textSearch(method: string): Operation {
  const apply = standard(`a.${method}(b)`);
  const operand = (value: unknown) => (typeof value === "string" ? composed(value) : value);
  return (frame, text, part) => apply(frame, operand(text), operand(part));
}

const [standardSize, standardType] = [standard("size(a)"), standard("type(a)")];

/** By name. `size` and `type` are here since cel-js refuses a list of steps, and a map with the key `constructor`. */
const FUNCTIONS: Readonly<Record<string, Operation>> = {
  dyn: (_, value) => value,
  contains: textSearch("contains"),
  startsWith: textSearch("startsWith"),
  endsWith: textSearch("endsWith"),
  size: (frame, value) =>
    Array.isArray(value) || isMap(value) ? BigInt(Object.keys(value).length) : standardSize(frame, value),
  type: (frame, value) => standardType(frame, Array.isArray(value) ? [] : isMap(value) ? {} : value),
  // cel-js's backtracks without limit.
  matches(frame, text, pattern) {
    if (typeof text !== "string" || typeof pattern !== "string") return new Unknown("matches() needs text");
    try {
      return compilePattern(composed(pattern)).test(composed(text));
    } catch (error) {
      return failure(frame, error);
    }
  },
  // cel-js's refuses Python's microseconds, and reads a time with no zone as local.
  timestamp(_, time) {
    const date = new Date(
      typeof time === "string" ? parseTime(time) : isNumber(time) ? Number(time) * 1000 : Number.NaN,
    );
    return Number.isNaN(date.getTime()) ? new Unknown("timestamp() needs a time in ISO 8601 form") : date;
  },
};

/** `count` includes the receiver of a method. */
export function functionNamed(name: string, count: number, isMethod: boolean): Operation {
  if (Object.hasOwn(FUNCTIONS, name)) return FUNCTIONS[name]!;
  const values = ["a", "b", "c"].slice(0, count);
  return standard(isMethod ? `a.${name}(${values.slice(1).join()})` : `${name}(${values.join()})`);
}
