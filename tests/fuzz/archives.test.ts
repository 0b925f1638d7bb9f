import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { jsonl } from "../support/trials.ts";
import { zip } from "../support/zip.ts";
import { byteEdits, cuts, inAnyFile, valueEdits } from "./damage.ts";
import { forAll } from "./fuzz.ts";
import { evalEntries } from "./many-trials.ts";
import { gateBesideSoundResults, RECORDS, SCRIPT, TASKS } from "./samples.ts";

const halves = { "a.jsonl": jsonl(RECORDS.slice(0, 2)), "b.jsonl": jsonl(RECORDS.slice(2)) };
const log = evalEntries(SCRIPT, TASKS);
// With today's date in it, one seed would not always give the same bytes.
const zipped = (files, options = {}) => zip(files, { mtime: new Date("2027-01-02"), ...options });

describe.each([
  ["gzip", "r.jsonl.gz", gzipSync(jsonl(RECORDS))],
  ["a zip", "r.zip", await zipped(halves)],
  ["a zip without compression", "r.zip", await zipped(halves, { compress: false })],
  ["a Zip64", "r.zip", await zipped(halves, { forceZip64Format: true })],
  [
    "gzip in a zip in a zip",
    "r.zip",
    await zipped({ "in.zip": await zipped({ "r.jsonl.gz": gzipSync(jsonl(RECORDS)) }) }),
  ],
  ["an Inspect .eval", "r.eval", await zipped(log)],
])("%s", (_, name, whole) => {
  test("never passes when cut", async () => {
    const gate = gateBesideSoundResults({ [name]: whole });
    await forAll(15, cuts(whole), async ({ bytes }) => {
      expect((await gate(name, bytes)).verdict).toBe("inconclusive");
    });
  });

  test("passes with changed bytes only if every trial is as it was", async () => {
    const gate = gateBesideSoundResults({ [name]: whole });
    const intact = await gate();
    expect(intact.verdict).toBe("pass");
    await forAll(20, byteEdits(whole), async ({ bytes }) => {
      const { verdict, candidate } = await gate(name, bytes);
      if (verdict === "pass") expect(candidate.digest).toBe(intact.candidate.digest);
    });
  });
});

describe("a sound Inspect .eval", () => {
  const entries = Object.fromEntries(Object.entries(log).map(([name, text]) => [name, Buffer.from(text)]));

  test("never passes with an entry that was cut", async () => {
    const gate = gateBesideSoundResults({ "r.eval": await zipped(log) });
    await forAll(15, inAnyFile(entries, cuts), async ([name, { bytes }]) => {
      expect((await gate("r.eval", await zipped({ ...log, [name]: bytes }))).verdict).toBe("inconclusive");
    });
  });

  test("passes with a changed value only if it has every sample", async () => {
    const gate = gateBesideSoundResults({ "r.eval": await zipped(log) });
    const edits = inAnyFile(entries, (whole) => valueEdits(JSON.parse(String(whole))));
    await forAll(20, edits, async ([name, { value }]) => {
      const { verdict, candidate } = await gate("r.eval", await zipped({ ...log, [name]: JSON.stringify(value) }));
      if (verdict === "pass") expect(candidate.trials).toBe(TASKS.length + 1);
    });
  });
});
