import type { Place, Source } from "../source.ts";

/** An entry's numbers: its source, its offset in two halves, its length, its line, and the entry before it in its list. */
const WIDTH = 6;
const ENTRIES_IN_CHUNK = 4096;
const HALF = 2 ** 32;

/** The list with no places. */
export const NO_PLACES = 0;

/**
 * Lists of places, each known by the number of its last entry.
 * A run can have a record for each of millions of spans, and as objects their places would take three times the memory.
 */
export class PlaceLists {
  readonly #sources: Source[] = [];
  readonly #chunks: Uint32Array[] = [];
  #latest = NO_PLACES;

  /** Gives the list with one more place. The shorter list stays as it was. */
  add(list: number, { source, offset, length, line = 0 }: Place): number {
    if (this.#sources.at(-1) !== source) this.#sources.push(source);
    const entry = ++this.#latest;
    const chunk = (this.#chunks[Math.floor(entry / ENTRIES_IN_CHUNK)] ??= new Uint32Array(WIDTH * ENTRIES_IN_CHUNK));
    const numbers = [this.#sources.length - 1, Math.floor(offset / HALF), offset % HALF, length, line, list];
    const first = (entry % ENTRIES_IN_CHUNK) * WIDTH;
    for (let at = 0; at < WIDTH; at++) chunk[first + at] = numbers[at]!;
    return entry;
  }

  placesOf(list: number): Place[] {
    const places: Place[] = [];
    for (let entry = list; entry !== NO_PLACES;) {
      const chunk = this.#chunks[Math.floor(entry / ENTRIES_IN_CHUNK)]!;
      const at = (entry % ENTRIES_IN_CHUNK) * WIDTH;
      const offset = chunk[at + 1]! * HALF + chunk[at + 2]!;
      places.push({
        source: this.#sources[chunk[at]!]!,
        offset,
        length: chunk[at + 3]!,
        line: chunk[at + 4] || undefined,
      });
      entry = chunk[at + 5]!;
    }
    return places.reverse();
  }
}
