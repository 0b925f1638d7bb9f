import type { RawRecord, Source } from "../source.ts";
import { JsonCursor } from "./cursor.ts";
import { Pieces } from "./text.ts";

/** The parts of a JSON object at the given dotted paths, with each element of a list as a part of its own. */
export async function* partsOf(source: Source, paths: readonly string[]): AsyncGenerator<RawRecord & { path: string }> {
  const cursor = new JsonCursor(source);
  async function* walk(prefix: string): AsyncGenerator<RawRecord & { path: string }> {
    for await (const key of cursor.keys()) {
      const path = prefix + key;
      const next = await cursor.peek();
      if (next === "{" && paths.some((wanted) => wanted.startsWith(`${path}.`))) yield* walk(`${path}.`);
      else if (!paths.includes(path)) await cursor.skip();
      else if (next !== "[") yield { path, ...(await cursor.value()) };
      else for await (const element of cursor.elements()) yield { path, ...element };
    }
  }
  try {
    yield* walk("");
    await cursor.expectEnd();
  } finally {
    await cursor.close();
  }
}

/** A source that is one record. It is read to its end, which is where an archive checks it. */
export async function wholeRecord(source: Source): Promise<RawRecord> {
  const pieces = new Pieces();
  for await (const chunk of source.open()) pieces.add(chunk);
  const bytes = pieces.finish(new Uint8Array(0));
  return { bytes, place: { source, offset: 0, length: bytes.length, line: undefined } };
}
