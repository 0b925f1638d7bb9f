import type { Source } from "../define.ts";
import { JsonCursor, type RawValue } from "./cursor.ts";
import { Pieces } from "./text.ts";

/** JSON Lines. A damaged line costs only itself. */
export async function* lines(source: Source): AsyncGenerator<RawValue> {
  const pieces = new Pieces();
  let line = 1;
  for await (const chunk of source.open()) {
    let from = 0;
    for (let end; (end = chunk.indexOf(10, from)) !== -1; from = end + 1) {
      yield { bytes: pieces.finish(chunk.subarray(from, end)), line: line++ };
    }
    pieces.add(chunk.subarray(from));
  }
  yield { bytes: pieces.finish(new Uint8Array(0)), line };
}

/** The elements of JSON arrays, and objects that follow one another however they are laid out. */
export async function* values(source: Source): AsyncGenerator<RawValue> {
  const cursor = new JsonCursor(source);
  try {
    for (let next; (next = await cursor.peek()) !== "";) {
      if (next === "[") yield* cursor.elements();
      else yield await cursor.value();
    }
  } finally {
    await cursor.close();
  }
}
