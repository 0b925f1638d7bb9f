import { entryOf } from "../model/collections.ts";
import type { Secret } from "./decoding.ts";

/** A shorter value would match all over a trial, so it is hidden only under its label. */
const SHORTEST = 4;

/** A shorter value must stand alone, or a password of `test` would cut up `latest`. */
const SHORTEST_WITHIN_A_WORD = 8;

/** A long value is looked up by its beginning, so that a part of it is hidden too and the search stays linear. */
const LONGEST_KEY = 96;

/** Lower case, with every character where it was. */
function folded(text: string): string {
  return text.replaceAll("\u0130", "i").toLowerCase();
}

/** Finds known values in a text, in either case, in time that does not grow with how many are known. */
export class Repeats {
  /** By their first characters, the lengths of the keys, longest first. */
  readonly #lengths = new Map<string, number[]>();
  readonly #known = new Map<string, { readonly form: string; readonly value: string }>();

  /** `written` is one way in which `value` may appear. */
  add(written: string, value: string): void {
    const form = folded(written);
    const key = form.slice(0, LONGEST_KEY);
    if (key.length < SHORTEST || this.#known.has(key)) return;
    this.#known.set(key, { form, value });
    const lengths = entryOf(this.#lengths, key.slice(0, SHORTEST), () => []);
    if (lengths.includes(key.length)) return;
    lengths.push(key.length);
    lengths.sort((a, b) => b - a);
  }

  get isEmpty(): boolean {
    return this.#known.size === 0;
  }

  findIn(original: string): Secret[] {
    if (this.isEmpty) return [];
    const text = folded(original);
    const found: Secret[] = [];
    for (let start = 0; start + SHORTEST <= text.length; start++) {
      const secret = this.#at(text, start);
      if (!secret) continue;
      found.push(secret);
      start = secret.end - 1;
    }
    return found;
  }

  #at(text: string, start: number): Secret | undefined {
    for (const length of this.#lengths.get(text.slice(start, start + SHORTEST)) ?? []) {
      const known = this.#known.get(text.slice(start, start + length));
      if (!known) continue;
      let end = Math.min(start + length, text.length);
      while (end < text.length && text[end] === known.form[end - start]) end++;
      // Another value with the same long beginning goes on to the end of its word.
      if (length === LONGEST_KEY) while (/[\w+/=.-]/.test(text[end] ?? "")) end++;
      const inAWord = /[a-z\d]/.test((text[start - 1] ?? "") + (text[end] ?? ""));
      if (end - start >= SHORTEST_WITHIN_A_WORD || !inAWord) return { start, end, value: known.value };
    }
    return undefined;
  }
}
