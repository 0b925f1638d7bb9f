import type { Recipe } from "../formats/define.ts";
import type { Place, RawRecord, Source } from "../formats/source.ts";
import { RUN_AGAIN, Unreadable } from "../formats/unreadable.ts";
import { groupBy, sumOf } from "../model/collections.ts";
import type { Trial } from "../model/trial.ts";
import type { Disk } from "./disk.ts";

/** Up to this much of the compressed records that are wanted is held in memory. More goes to a temporary file. */
const MOST_HELD_BYTES = 16 * 2 ** 20;

export const changedMeanwhile = () => new Unreadable("changed while it was being read", RUN_AGAIN);

/**
 * Follows recipes, one at a time and in their order. It gives each with the function that makes its trial, which may
 * throw. A record that several recipes share is read once, and dropped after the last of them.
 */
export async function* reload<Item extends { readonly recipe: Recipe }>(
  items: readonly Item[],
  disk: Disk,
): AsyncGenerator<readonly [Item, () => Trial | undefined]> {
  const usesLeft = new Map<Place, number>();
  for (const { recipe } of items)
    for (const place of recipe.places) usesLeft.set(place, (usesLeft.get(place) ?? 0) + 1);
  const compressed = await copyOut(
    [...usesLeft.keys()].filter(({ source }) => !source.readAt),
    disk,
  );
  const shared = new Map<Place, RawRecord>();

  function recordAt(place: Place): RawRecord {
    const raw = shared.get(place) ?? {
      place,
      bytes: place.source.readAt?.(place.offset, place.length) ?? compressed.bytesAt(place),
    };
    const left = usesLeft.get(place)! - 1;
    usesLeft.set(place, left);
    if (left > 0) shared.set(place, raw);
    else shared.delete(place);
    if (raw.bytes.length < place.length) throw changedMeanwhile();
    return raw;
  }

  try {
    for (const item of items) yield [item, () => item.recipe.make(item.recipe.places.map(recordAt))];
  } finally {
    compressed.discard();
  }
}

/** A compressed source can only be read from its start, so the records wanted of it are copied out in one pass. */
async function copyOut(
  places: readonly Place[],
  disk: Disk,
): Promise<{ bytesAt(place: Place): Uint8Array; discard(): void }> {
  const ranges = new Map<Place, { start: number; length: number }>();
  async function* wanted(): AsyncGenerator<Uint8Array> {
    let total = 0;
    for (const [source, own] of groupBy(places, (place) => place.source)) {
      for await (const [place, piece] of piecesAt(source, own)) {
        if (!ranges.has(place)) ranges.set(place, { start: total, length: 0 });
        ranges.get(place)!.length += piece.length;
        total += piece.length;
        yield piece;
      }
    }
  }
  const size = sumOf(places, (place) => place.length);
  const copy = size > MOST_HELD_BYTES ? await disk.copy(wanted()) : undefined;
  const read = copy === undefined ? await held(wanted(), size) : disk.source("", copy).readAt!;
  return {
    bytesAt(place) {
      const { start = 0, length = 0 } = ranges.get(place) ?? {};
      return read(start, length);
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

/** The bytes at each place, in the pieces in which they come. Places do not overlap. */
async function* piecesAt(source: Source, unsorted: readonly Place[]): AsyncGenerator<readonly [Place, Uint8Array]> {
  const places = unsorted.toSorted((a, b) => a.offset - b.offset);
  let [next, passed] = [0, 0];
  try {
    for await (const chunk of source.open()) {
      const end = passed + chunk.length;
      for (let place; (place = places[next]) && place.offset < end; next++) {
        yield [place, chunk.subarray(Math.max(0, place.offset - passed), place.offset + place.length - passed)];
        if (place.offset + place.length > end) break;
      }
      if (next === places.length) return;
      passed = end;
    }
  } catch {
    // The scan has reported any damage. A record that comes out short is reported when it is used.
  }
}
