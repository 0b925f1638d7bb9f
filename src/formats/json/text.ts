import { parseExactly } from "../../model/json-value.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";

/** A Node string ends near 512 MB, and parsing needs several times a record's size. */
const MAX_RECORD_BYTES = 256 * 2 ** 20;

const utf8 = new TextDecoder("utf-8", { fatal: true });

// Strings are matched so that they are passed over.
const PYTHON_NUMBERS = /"[^"\\]*(?:\\.[^"\\]*)*"|-?Infinity|NaN/g;

const NO_BYTES = new Uint8Array(0);

/** Collects a record that spans chunks. Its buffer is used again, since one for each long record would pile up until a full collection. */
export class Pieces {
  #bytes: Uint8Array = NO_BYTES;
  #length = 0;

  /** Copies the piece, which may then be overwritten. */
  add(piece: Uint8Array): void {
    const length = this.#length + piece.length;
    if (length > MAX_RECORD_BYTES) {
      throw new Unreadable("has a record over the limit of 256 MiB", "Write one trial a record, or trim its results.");
    }
    if (length > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(length, 2 * this.#bytes.length));
      larger.set(this.#bytes.subarray(0, this.#length));
      this.#bytes = larger;
    }
    this.#bytes.set(piece, this.#length);
    this.#length = length;
  }

  /** Everything added so far, then `last`. It lasts until the next `add`. */
  finish(last: Uint8Array): Uint8Array {
    if (this.#length === 0) return last;
    this.add(last);
    const whole = this.#bytes.subarray(0, this.#length);
    this.#length = 0;
    return whole;
  }
}

/** Undefined for white space alone. Python's bare NaN and Infinity become null, which is to say unknown. */
export function parseJson(bytes: Uint8Array, parse: (text: string) => unknown = parseRecord): unknown {
  if (bytes.length > SMALL_RECORD_BYTES) limitNesting(bytes);
  let text: string;
  try {
    text = utf8.decode(bytes);
  } catch {
    throw new Unreadable("is not valid UTF-8, or is cut off inside a character", "Save the whole file as UTF-8.");
  }
  try {
    return parse(text);
  } catch {
    if (text.trim() === "") return undefined;
  }
  try {
    return parse(text.replace(PYTHON_NUMBERS, (token) => (token.startsWith('"') ? token : "null")));
  } catch {
    const cutOff = /^\s*[{[]/.test(text) && !/[}\]],?\s*$/.test(text);
    throw new Unreadable(
      cutOff ? "is cut off: the JSON ends in the middle of a record" : "is not valid JSON",
      RUN_AGAIN,
    );
  }
}

/** The keys under which formats keep what rules compare. Elsewhere a long integer is a time or a span's id. */
const COMPARED =
  /^(?:args|arguments|(?:tool_)?(?:inputs?|outputs?)|parameters|result|response|content|json|state|tags|tenant|user|(?:initial|terminal)_state)$/;

const rounded = new WeakSet<object>();

/** Whether a record from `parseJson` has a number that was too large to be exact, outside its arguments and results. */
export function wasRounded(record: object): boolean {
  return rounded.has(record);
}

/** In arguments and results, an integer that a number would round is kept as its digits. */
function parseRecord(text: string): unknown {
  const record: unknown = JSON.parse(text);
  if (typeof record !== "object" || record === null || !holdsLargeNumber(record, 0)) return record;
  let exact: unknown;
  const path: string[] = [];
  const restore = (holder: Record<string, unknown>, isCompared: boolean) => {
    for (const key of Object.keys(holder)) {
      const value = holder[key];
      if (typeof value === "object" && value !== null && path.length < MAX_NESTING) {
        path.push(key);
        restore(value as typeof holder, isCompared || COMPARED.test(key));
        path.pop();
      } else if (isLargeNumber(value) && (isCompared || COMPARED.test(key))) {
        const digits = [...path, key].reduce(
          (at, name) => Reflect.get(at as object, name),
          (exact ??= parseExactly(text)),
        );
        Reflect.set(holder, key, digits);
      } else if (isLargeNumber(value)) rounded.add(record);
    }
  };
  restore(record as Record<string, unknown>, false);
  return record;
}

function isLargeNumber(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

/** Every record goes through this. It is quicker than a search of the text, where times and ids look like long numbers. */
function holdsLargeNumber(value: unknown, depth: number): boolean {
  if (typeof value !== "object") return isLargeNumber(value);
  if (depth > MAX_NESTING) return false;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) if (holdsLargeNumber(value[at], depth + 1)) return true;
    return false;
  }
  for (const key in value) {
    const inner = (value as Record<string, unknown>)[key];
    if (typeof inner !== "string" && holdsLargeNumber(inner, depth + 1)) return true;
  }
  return false;
}

/** Deep nesting takes thirty times its size to parse. In a small record that is no danger, and grading refuses it. */
const SMALL_RECORD_BYTES = 8 * 2 ** 20;
const MAX_NESTING = 1000;

function endOfString(bytes: Uint8Array, start: number): number {
  let at = start;
  for (const { length } = bytes; at < length; at++) {
    const byte = bytes[at]!;
    if (byte === 34) break;
    if (byte === 92) at++;
  }
  return at;
}

function limitNesting(bytes: Uint8Array): void {
  for (let at = 0, depth = 0; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (byte === 34) at = endOfString(bytes, at + 1);
    // With that bit set, a square bracket is a brace.
    else if ((byte | 32) === 125) depth--;
    else if ((byte | 32) === 123 && ++depth > MAX_NESTING)
      throw new Unreadable("is nested past the limit of 1,000 levels", "Flatten the tool's result.");
  }
}
