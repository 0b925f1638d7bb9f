import { entryOf, firstWhere } from "../model/collections.ts";

// Finds values in text as whole words, whatever their case, accents and punctuation.

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
/** Scripts that put no spaces between words are matched a character at a time. */
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, "gu");
const ASCII_WORD = /[a-z\d]+/g;
const NUMERAL = /(?<![A-Za-z\d.])\d+(?:[,.'\u00a0\u202f]\d+)*/g;
const THOUSANDS = /^\d{1,3}(?:[,'\u00a0\u202f]\d{2,3})*[,'\u00a0\u202f]\d{3}(?:\.\d+)?$/;
/** What may stand inside one id, name or telephone number. */
const JOINER = /^[^,;:"\n]{1,3}$/;
/** In an email address every mark counts: `bob@x.com` is neither `jim.bob@x.com` nor `bob@x.com.example.org`. */
const ADDRESS = /(?<![\w+-]\.?)[\w+-]+(?:\.[\w+-]+)*@[\w-]+(?:\.[\w-]+)+/g;

/** Underscores around an address are Markdown's. */
const addressesIn = (text: string) => (text.match(ADDRESS) ?? []).map((found) => found.replace(/^_{1,3}|_{1,3}$/g, ""));

const isAscii = (text: string) => !/[\u0080-\uffff]/.test(text);

function fold(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  // Through upper case, so that "ß" and "ss" meet.
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ");
}

const wordPattern = (text: string) => (isAscii(text) ? ASCII_WORD : WORD);

export function hasWords(value: string): boolean {
  return /[\p{L}\p{N}]/u.test(value);
}

/** The usual case, and far cheaper than `Sought`: the text has the value letter for letter, as a word of its own. */
export function hasVerbatim(text: string, value: string): boolean {
  const at = text.indexOf(value);
  const isEdge = (index: number, beyond: number) =>
    /^[ \t\r\n"[\](){}]?$/.test(text.charAt(index)) || (text[index] === "'" && !/\d/.test(text.charAt(beyond)));
  const end = at + value.length;
  return (
    at !== -1 && isEdge(at - 1, at - 2) && (isEdge(end, end + 1) || /^[.,!?](?: |$)/.test(text.slice(end, end + 2)))
  );
}

type Value = string | number;

const FEW_VALUES = 20;

/** Values that are looked for together, in one pass over each text. */
export class Sought {
  /** By their letters and digits alone, and with the places at which their own words end. */
  readonly #byLetters = new Map<string, { value: Value; ends: Set<number> }[]>();
  readonly #byNumber = new Map<number, Value[]>();
  readonly #byAddress = new Map<string, Value[]>();
  readonly #sorted: string[];
  readonly #splitsLists: boolean;

  /** With `splitsLists`, a numeral that may as well be a list, as "101,102" may, is read as both. */
  constructor(values: Iterable<Value>, splitsLists = false) {
    this.#splitsLists = splitsLists;
    for (const value of values) {
      if (typeof value === "number" || /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/.test(value)) {
        const number = Math.abs(Number(value));
        this.#byNumber.set(number, [...(this.#byNumber.get(number) ?? []), value]);
      }
      // The digits of a short number are often a part of another, as 5 is of 12.5.
      if (typeof value === "number" && !(Number.isInteger(value) && value >= 1e5)) continue;
      const text = fold(String(value));
      if (text.includes("@") && addressesIn(text)[0] === text) {
        entryOf(this.#byAddress, text, () => []).push(value);
        continue;
      }
      const words = text.match(wordPattern(text)) ?? [];
      let length = 0;
      const ends = new Set(words.map((word) => (length += word.length)));
      const letters = words.join("");
      this.#byLetters.set(letters, [...(this.#byLetters.get(letters) ?? []), { value, ends }]);
    }
    this.#sorted = [...this.#byLetters.keys()].sort();
  }

  /** Those that the text mentions. */
  in(raw: string): Set<Value> {
    const found = new Set<Value>();
    if (this.#byNumber.size > 0) {
      for (const numeral of (isAscii(raw) ? raw : raw.normalize("NFKC")).matchAll(NUMERAL))
        for (const number of readingsOf(numeral[0], this.#isOneNumber(numeral)))
          for (const value of this.#byNumber.get(number) ?? []) found.add(value);
    }
    if (this.#byAddress.size > 0) {
      for (const address of addressesIn(fold(raw)))
        for (const value of this.#byAddress.get(address) ?? []) found.add(value);
    }
    if (this.#sorted.length === 0) return found;
    const text = fold(raw);
    // Most texts lack the letters altogether, and that is far quicker to find out than where their words are.
    const run =
      this.#sorted.length > FEW_VALUES
        ? undefined
        : text.replace(isAscii(text) ? /[^a-z\d]+/g : /[^\p{L}\p{N}\p{M}]+/gu, "");
    if (run !== undefined && !this.#sorted.some((letters) => run.includes(letters))) return found;
    const words = [...text.matchAll(wordPattern(text))];
    const separators = this.#separatorsIn(text);
    for (let first = 0; first < words.length; first++) {
      if (separators.has(words[first]!.index - 1)) continue;
      let letters = "";
      for (let last = first; last < words.length && this.#startsOne((letters += words[last]![0])); last++) {
        if (separators.has(words[last]!.index + words[last]![0].length)) continue;
        for (const { value, ends } of this.#byLetters.get(letters) ?? [])
          if (joins(text, words.slice(first, last + 1), ends)) found.add(value);
      }
    }
    return found;
  }

  /** Whether a numeral's marks separate thousands. In `[1,200]` and in a row of CSV they separate items. */
  #isOneNumber({ 0: numeral, index, input }: RegExpExecArray): boolean {
    if (!THOUSANDS.test(numeral)) return false;
    const [before, after] = [input.slice(Math.max(0, index - 2), index), input.slice(index + numeral.length)];
    if (/\p{Sc} ?$/u.test(before) || /^ ?\p{Sc}/u.test(after)) return true;
    if (/[[,]$/.test(before) || /^(?:\]|,[\w-])/.test(after)) return false;
    const isWholeRow = before.endsWith("\n") && /^(?:[\r\n]|$)/.test(after);
    return !(this.#splitsLists && (isWholeRow || /^[1-9]\d\d(?:,[1-9]\d\d)+$/.test(numeral)));
  }

  /** The places of the marks between thousands. No value begins or ends at one. */
  #separatorsIn(text: string): Set<number> {
    const places = new Set<number>();
    for (const numeral of /\d[,']\d{3}/.test(text) ? text.matchAll(NUMERAL) : []) {
      if (!this.#isOneNumber(numeral)) continue;
      for (const mark of numeral[0].matchAll(/[,']/g)) places.add(numeral.index + mark.index);
    }
    return places;
  }

  #startsOne(letters: string): boolean {
    const sorted = this.#sorted;
    return sorted[firstWhere(0, sorted.length, (at) => sorted[at]! >= letters)]?.startsWith(letters) === true;
  }
}

/** Whether the words make one value. Where the value has no break of its own, "A-17" is "A17" but "1, 7" is not "17". */
function joins(text: string, words: readonly RegExpExecArray[], ends: ReadonlySet<number>): boolean {
  const letters = words.map(([word]) => word).join("");
  const isShortNumber = /^\d{1,5}$/.test(letters);
  let length = 0;
  const fits = words.slice(0, -1).every(({ 0: word, index }, at) => {
    const between = text.slice(index + word.length, words[at + 1]!.index);
    return ends.has((length += word.length)) || (!isShortNumber && JOINER.test(between));
  });
  return fits && (!isShortNumber || ends.size === words.length);
}

/** "12,50" may be two numbers, and in much of the world it is 12.5. */
function readingsOf(numeral: string, isOneNumber: boolean): number[] {
  if (/^\d+$/.test(numeral)) return [Number(numeral)];
  const readings = isOneNumber ? [] : numeral.split(",");
  if (THOUSANDS.test(numeral)) readings.push(numeral.replace(/[^\d.]/g, ""));
  if (/^\d+(?:\.\d{3})*,\d{1,2}$/.test(numeral)) readings.push(numeral.replaceAll(".", "").replace(",", "."));
  return readings.map(Number);
}
