import type { RawRecord, Source } from "../source.ts";
import { JsonCursor } from "./cursor.ts";
import { Pieces } from "./text.ts";

// Records come in batches, each a range of the file. A batch costs one `await`, and another thread can take it whole.
// Its bytes last only until the next batch is asked for.

const NEWLINE = 10;
const BATCH_BYTES = 1 << 20;
/** Most files are small. */
const FIRST_BATCH_BYTES = 1 << 16;

/** JSON Lines. A damaged line costs only itself. */
export async function* lines(source: Source): AsyncGenerator<RawRecord[]> {
  const pieces = new Pieces();
  let [line, offset] = [1, 0];
  const endLine = (last: Uint8Array): RawRecord => {
    const bytes = pieces.finish(last);
    const place = { source, offset, length: bytes.length, line: line++ };
    offset += bytes.length + 1;
    return { place, bytes };
  };
  for await (const chunk of source.open({ borrow: true })) {
    const batch: RawRecord[] = [];
    let from = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, from)) !== -1; from = end + 1)
      batch.push(endLine(chunk.subarray(from, end)));
    if (batch.length > 0) yield batch;
    pieces.add(chunk.subarray(from));
  }
  yield [endLine(new Uint8Array(0))];
}

/** The elements of JSON arrays, and objects that follow one another however they are laid out. */
export async function* values(source: Source): AsyncGenerator<RawRecord[]> {
  const cursor = new JsonCursor(source, { borrow: true });
  let batch: RawRecord[] = [];
  let [store, used] = [Buffer.allocUnsafe(FIRST_BATCH_BYTES), 0];
  try {
    for (let next; (next = await cursor.peek()) !== "";) {
      for await (const { place, bytes } of next === "[" ? cursor.elements() : [await cursor.value()]) {
        if (used + bytes.length <= store.length) {
          store.set(bytes, used);
          batch.push({ place, bytes: store.subarray(used, (used += bytes.length)) });
          continue;
        }
        // The record that does not fit is still where the cursor found it.
        yield [...batch, { place, bytes }];
        [batch, used] = [[], 0];
        if (store.length < BATCH_BYTES) store = Buffer.allocUnsafe(BATCH_BYTES);
      }
    }
  } catch (error) {
    // What was read before the damage still counts.
    yield batch;
    throw error;
  } finally {
    await cursor.close();
  }
  yield batch;
}
