import type { Source } from "../define.ts";
import { JsonCursor, type RawValue } from "./cursor.ts";
import { parseJson } from "./text.ts";

/** The parts of a JSON object at the given dotted paths, with each element of a list as a part of its own. */
export async function* partsOf(source: Source, paths: readonly string[]): AsyncGenerator<RawValue & { path: string }> {
  const cursor = new JsonCursor(source);
  async function* walk(prefix: string): AsyncGenerator<RawValue & { path: string }> {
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

/** A source that is one JSON value. It is read to its end, which is where an archive checks it. */
export async function wholeValue(source: Source): Promise<unknown> {
  const cursor = new JsonCursor(source);
  try {
    const value = parseJson((await cursor.value()).bytes);
    await cursor.expectEnd();
    return value;
  } finally {
    await cursor.close();
  }
}
