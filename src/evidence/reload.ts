import type { Recipe } from "../formats/define.ts";
import type { Place, RawRecord, Source } from "../formats/source.ts";
import { RUN_AGAIN, Unreadable } from "../formats/unreadable.ts";
import { entryOf, firstWhere, sumOf } from "../model/collections.ts";
import type { Trial } from "../model/trial.ts";
import type { Disk } from "./disk.ts";

/** Up to this much of the compressed records that are wanted is held in memory. More goes to a temporary file. */
const MOST_HELD_BYTES = 16 * 2 ** 20;

const TRIALS_BETWEEN_PAUSES = 200;

export const changedMeanwhile = () => new Unreadable("changed while it was being read", RUN_AGAIN);

/**
 * Follows recipes, one at a time and in their order. It gives each with the function that makes its trial, which may
 * throw. A record that several recipes share is read once, and dropped after the last of them.
 */
export async function* reload<Item extends { readonly recipe: Recipe }>(
  items: readonly Item[],
  disk: Disk,
): AsyncGenerator<readonly [Item, () => Trial | undefined], void> {
  const { wanted, shared } = placesToRead(items);
  const compressed = await copyOut(
    [...wanted].filter(([source]) => !source.readAt),
    disk,
  );
  wanted.clear();

  function recordAt(place: Place): RawRecord {
    const record = shared.get(place.source)?.get(place.offset);
    const raw = record?.raw ?? {
      place,
      bytes: place.source.readAt?.(place.offset, place.length) ?? compressed.bytesAt(place),
    };
    if (record) record.raw = record.moreUses-- > 0 ? raw : undefined;
    if (raw.bytes.length < place.length) throw changedMeanwhile();
    return raw;
  }

  try {
    for (const [index, item] of items.entries()) {
      yield [item, () => item.recipe.make(item.recipe.places.map(recordAt))];
      // Lets signals and timers in.
      if ((index + 1) % TRIALS_BETWEEN_PAUSES === 0) await new Promise((resume) => setImmediate(resume));
    }
  } finally {
    compressed.discard();
  }
}

/** A record that several recipes use, with its bytes from the first use to the last. */
interface Shared {
  moreUses: number;
  raw: RawRecord | undefined;
}

/**
 * Each source's distinct places in order, and by their offsets those that are shared.
 * There can be a place for each of a million spans, too many for a map of them all.
 */
function placesToRead(items: readonly { readonly recipe: Recipe }[]) {
  const wanted = new Map<Source, Place[]>();
  const shared = new Map<Source, Map<number, Shared>>();
  for (const { recipe } of items)
    for (const place of recipe.places) entryOf(wanted, place.source, () => []).push(place);
  for (const [source, places] of wanted) {
    let distinct = 0;
    for (const place of places.sort((a, b) => a.offset - b.offset)) {
      if (place.offset !== places[distinct - 1]?.offset) places[distinct++] = place;
      else {
        const byOffset = entryOf(shared, source, () => new Map<number, Shared>());
        entryOf(byOffset, place.offset, () => ({ moreUses: 0, raw: undefined })).moreUses++;
      }
    }
    places.length = distinct;
  }
  return { wanted, shared };
}

/** A compressed source can only be read from its start, so the records wanted of it are copied out in one pass. */
async function copyOut(
  sources: readonly (readonly [Source, readonly Place[]])[],
  disk: Disk,
): Promise<{ bytesAt(place: Place): Uint8Array; discard(): void }> {
  /** Where in the copy each source's records start, and where each of them ends. */
  const ranges = new Map<Source, { places: readonly Place[]; start: number; ends: number[] }>();
  async function* wanted(): AsyncGenerator<Uint8Array> {
    let total = 0;
    for (const [source, places] of sources) {
      const ends: number[] = [];
      ranges.set(source, { places, start: total, ends });
      for await (const pieces of piecesAt(source, places)) {
        for (const [index, piece] of pieces) ends[index] = total += piece.length;
        // One write for all that a chunk holds.
        yield Buffer.concat(pieces.map(([, piece]) => piece));
      }
    }
  }
  const size = sumOf(sources, ([, places]) => sumOf(places, (place) => place.length));
  const copy = size > MOST_HELD_BYTES ? await disk.copy(wanted()) : undefined;
  const read = copy === undefined ? await held(wanted(), size) : disk.source("", copy).readAt!;
  return {
    bytesAt(place) {
      const { places, start, ends } = ranges.get(place.source)!;
      const index = firstWhere(0, places.length, (at) => places[at]!.offset >= place.offset);
      const from = ends[index - 1] ?? start;
      return read(from, (ends[index] ?? from) - from);
    },
    discard: () => copy !== undefined && disk.discard(copy),
  };
}

async function held(pieces: AsyncIterable<Uint8Array>, size: number): Promise<NonNullable<Source["readAt"]>> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  for await (const piece of pieces) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return (offset, length) => bytes.subarray(offset, offset + length);
}

/** For each chunk, the pieces of it that are at these places, with the index of each place. They are in order, and do not overlap. */
async function* piecesAt(source: Source, places: readonly Place[]): AsyncGenerator<[index: number, Uint8Array][]> {
  let [next, passed] = [0, 0];
  try {
    for await (const chunk of source.open()) {
      const end = passed + chunk.length;
      const pieces: [number, Uint8Array][] = [];
      for (let place; (place = places[next]) && place.offset < end; next++) {
        pieces.push([next, chunk.subarray(Math.max(0, place.offset - passed), place.offset + place.length - passed)]);
        if (place.offset + place.length > end) break;
      }
      yield pieces;
      if (next === places.length) return;
      passed = end;
    }
  } catch {
    // The scan has reported any damage. A record that comes out short is reported when it is used.
  }
}
