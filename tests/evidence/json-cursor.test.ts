import fc from "fast-check";
import { expect, test } from "vitest";
import { values } from "../../src/formats/json/records.ts";
import { parseJson } from "../../src/formats/json/text.ts";

async function split(text, chunkBytes) {
  const bytes = Buffer.from(text);
  const open = () =>
    Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, i) =>
      bytes.subarray(i * chunkBytes, (i + 1) * chunkBytes),
    );
  const found = [];
  for await (const batch of values({ name: "x", open })) {
    for (const { place, ...raw } of batch) {
      expect(bytes.subarray(place.offset, place.offset + place.length).equals(raw.bytes)).toBe(true);
      found.push(parseJson(raw.bytes));
    }
  }
  return found;
}

const document = fc
  .tuple(fc.array(fc.jsonValue({ stringUnit: "binary" })), fc.constantFrom(0, 2, "\t"))
  .map(([list, gap]) => JSON.stringify(list, null, gap));
const chunkBytes = fc.integer({ min: 1, max: 40 });
const seeded = { seed: 1, numRuns: 300 };

test("splitting an array agrees with JSON.parse, wherever the chunks end", async () => {
  await fc.assert(
    fc.asyncProperty(document, chunkBytes, async (text, size) => {
      expect(await split(text, size)).toEqual(JSON.parse(text));
    }),
    seeded,
  );
});

test("an array that is cut off anywhere is refused", async () => {
  const property = fc.asyncProperty(document, chunkBytes, fc.nat(), async (text, size, at) => {
    await expect(split(text.slice(0, 1 + (at % (text.length - 1))), size)).rejects.toThrow();
  });
  await fc.assert(property, seeded);
});

test("an array with a character changed is refused, or is what JSON.parse makes of it", async () => {
  const property = fc.asyncProperty(
    document,
    chunkBytes,
    fc.nat(),
    fc.constantFrom('"', "\\", ",", "{", "}", "[", "", "x"),
    async (text, size, at, put) => {
      const index = 1 + (at % (text.length - 1));
      const changed = Buffer.from(text.slice(0, index) + put + text.slice(index + 1)).toString();
      const found = await split(changed, size).catch(() => undefined);
      if (found) expect(found).toEqual(JSON.parse(changed));
      else expect(() => JSON.parse(changed)).toThrow();
    },
  );
  await fc.assert(property, seeded);
});
