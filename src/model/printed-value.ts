// Many frameworks record `str(value)` where JSON was meant. The libraries that read such text also repair what was cut
// off, which would turn unknown arguments into known ones, so this reads all of the text or none of it.

const SPACE = /\s*/y;
const TEXT = /[bu]?(?:'([^'\\]*(?:\\.[^'\\]*)*)'|"([^"\\]*(?:\\.[^"\\]*)*)")/sy;
const NUMBER = /-?\d+(?:\.\d*)?(?:e[+-]?\d+)?/iy;
const NAME = /-?[A-Za-z_][\w.]*/y;
const KEYWORD = /([A-Za-z_]\w*)[=:]/y;
const ENUM_MEMBER = /<[\w.]+: /y;
const OPAQUE = /<[^<>]*>/y;
/** How Node prints a date, and what lies deeper than it shows. */
const NODE_VALUE = /\[(?:Object|Array)\]|\d{4}-\d\d-\d\dT[\d:.]+Z/y;
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|U(00(?:0[\da-f]|10)[\da-f]{4})|(.))/gs;

const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };
const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "[": "]", "(": ")" };
const CONSTANTS = new Map<string, boolean | null>([
  ...["True", "true", "np.True_"].map((name) => [name, true] as const),
  ...["False", "false", "np.False_"].map((name) => [name, false] as const),
  ...["None", "null", "undefined", "nan", "inf", "-inf"].map((name) => [name, null] as const),
]);
const MAP_TYPE = /(?:[Dd]ict|Counter|mappingproxy)$/;
const MAX_DEPTH = 100;
const UNREADABLE = Symbol("unreadable");

/** A number, or the digits of an integer that a number would round. */
export function exactNumber(numeral: string): number | string {
  return /^-?\d+$/.test(numeral) && !Number.isSafeInteger(Number(numeral)) ? numeral : Number(numeral);
}

/** A value as Python or Node prints it: a dict, list, tuple, dataclass or Pydantic model. Undefined for other text. */
export function parsePrinted(text: string): unknown {
  const reader = new Reader(text);
  // Pydantic prints a model's fields with nothing around them.
  const value = /^\w+=/.test(text) ? reader.items("", 0) : reader.value(0);
  return value === UNREADABLE || !reader.takes("") ? undefined : value;
}

class Reader {
  readonly #text: string;
  #at = 0;
  /** How many constructors are open inside the value. Their arguments may be names, as `datetime.timezone.utc` is. */
  #constructors = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The empty mark is the end of the text. */
  takes(mark: string): boolean {
    this.#match(SPACE);
    const found = this.#text.charAt(this.#at) === mark;
    if (found) this.#at += mark.length;
    return found;
  }

  value(depth: number): unknown {
    if (depth > MAX_DEPTH) return UNREADABLE;
    this.#match(SPACE);
    const start = this.#at;
    const shown = depth > 0 ? this.#match(NODE_VALUE) : null;
    if (shown) return shown[0];
    const closer = CLOSERS[this.#text.charAt(start)];
    if (closer) {
      this.#at++;
      return this.items(closer, depth);
    }
    const text = this.#match(TEXT);
    if (text) return (text[1] ?? text[2]!).replace(ESCAPE, unescaped);
    const numeral = this.#match(NUMBER);
    if (numeral) return exactNumber(numeral[0]);
    if (this.#match(ENUM_MEMBER)) {
      const value = this.value(depth + 1);
      return this.takes(">") ? value : UNREADABLE;
    }
    const name = this.#match(NAME)?.[0];
    if (name === undefined) return (depth > 0 ? this.#match(OPAQUE)?.[0] : undefined) ?? UNREADABLE;
    if (!this.takes("(")) return CONSTANTS.has(name) ? CONSTANTS.get(name) : this.#constructors > 0 ? name : UNREADABLE;
    if (depth > 0) this.#constructors++;
    const inside = this.items(")", depth);
    if (depth > 0) this.#constructors--;
    if (!Array.isArray(inside)) return inside;
    const map = MAP_TYPE.test(name) ? mapOf(inside.at(-1) ?? []) : undefined;
    if (map) return map;
    if (name === "Decimal") return exactNumber(String(inside[0]));
    // `UUID('…')` stands for its argument. A date or an exception stays as it was printed.
    return inside.length === 1 && !/(Error|Exception)$/.test(name) && depth > 0
      ? inside[0]
      : this.#text.slice(start, this.#at);
  }

  /** A map when every item has a key, and otherwise a list. */
  items(closer: string, depth: number): unknown {
    const entries: [key: unknown, value: unknown][] = [];
    while (!this.takes(closer)) {
      if (entries.length > 0 && !this.takes(",") && closer !== "") return UNREADABLE;
      if (this.takes(closer)) break;
      let key: unknown = this.#match(KEYWORD)?.[1];
      let value = this.value(depth + 1);
      if (value !== UNREADABLE && key === undefined && this.takes(":")) [key, value] = [value, this.value(depth + 1)];
      if (value === UNREADABLE || (closer === "" && key === undefined)) return UNREADABLE;
      entries.push([key, value]);
    }
    const isMap = entries.length === 0 ? closer === "}" : entries.every(([key]) => key !== undefined);
    return isMap ? Object.fromEntries(entries as [string, unknown][]) : entries.map(([, value]) => value);
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }
}

/** What `OrderedDict(…)` and its like hold: a map, or before Python 3.12 a list of pairs. */
function mapOf(content: unknown): object | undefined {
  if (!Array.isArray(content)) return typeof content === "object" && content !== null ? content : undefined;
  const isPairs = content.every((pair): pair is [string, unknown] => Array.isArray(pair) && pair.length === 2);
  return isPairs ? Object.fromEntries(content) : undefined;
}

function unescaped(_: string, byte?: string, unit?: string, point?: string, other = ""): string {
  const code = byte ?? unit ?? point;
  return code === undefined ? (ESCAPED[other] ?? other) : String.fromCodePoint(Number.parseInt(code, 16));
}
