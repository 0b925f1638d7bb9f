import { describe, expect, test } from "vitest";
import { jsonl } from "../support/trials.ts";
import { byteEdits, cuts, inAnyFile, lostContainers, valueEdits } from "./damage.ts";
import { forAll } from "./fuzz.ts";
import { gateBesideSoundResults, recordsIn, SAMPLES } from "./samples.ts";

const isTable = (name: string) => name.endsWith(".csv");

function isWhole(name: string, cut: Buffer, whole: Buffer) {
  if (!isTable(name)) return recordsIn(cut) !== undefined;
  return cut.subarray(0, -1).includes("\n") && [cut.at(-1), whole[cut.length]].includes(10);
}

describe.each(SAMPLES)("$format", ({ files }) => {
  const jsonFiles = Object.fromEntries(Object.entries(files).filter(([name]) => !isTable(name)));

  test("never passes when cut inside a record", async () => {
    const gate = gateBesideSoundResults(files);
    expect((await gate()).verdict).toBe("pass");
    await forAll(8, inAnyFile(files, cuts), async ([name, { bytes }]) => {
      const { verdict } = await gate(name, bytes);
      if (!isWhole(name, bytes, files[name])) expect(verdict).not.toBe("pass");
    });
  });

  test("never passes when changed bytes leave invalid JSON", async () => {
    const gate = gateBesideSoundResults(files);
    await forAll(8, inAnyFile(files, byteEdits), async ([name, { bytes }]) => {
      const { verdict } = await gate(name, bytes);
      if (!isTable(name) && !recordsIn(bytes)) expect(verdict).not.toBe("pass");
    });
  });

  if (Object.keys(jsonFiles).length === 0) return;

  test("gives a report whatever value is changed or deleted, and loses no other file", async () => {
    const gate = gateBesideSoundResults(files);
    const edits = inAnyFile(jsonFiles, (whole) => valueEdits(recordsIn(whole)));
    await forAll(12, edits, async ([name, { value }]) => {
      const { candidate } = await gate(name, jsonl(value));
      expect(candidate.files).toContainEqual(expect.objectContaining({ file: "sound.jsonl", trials: 1 }));
    });
  });

  test("never passes with a trial or a call lost to a value of the wrong type", async () => {
    const gate = gateBesideSoundResults(files);
    const intact = await gate();
    const edits = inAnyFile(jsonFiles, (whole) => lostContainers(recordsIn(whole)));
    await forAll(8, edits, async ([name, { value }]) => {
      const { verdict, candidate, calls } = await gate(name, jsonl(value));
      // A file that has lost what marks its format is other JSON, and the report lists it.
      if (verdict !== "pass" || candidate.ignored.includes(name)) return;
      expect(candidate.trials).toBe(intact.candidate.trials);
      expect(calls).toBeGreaterThanOrEqual(intact.calls);
    });
  });
});

test.each([
  ["Harbor", "job/one__a/agent/trajectory.json", /"tool_calls":\[.*?\]/, '"tool_calls":"get_order"', "tool calls"],
  ["Jaeger", "r.json", /"tags":\[[^\]]*get_order.*?\]/, '"tags":"…"', "span attributes"],
  ["Langfuse", "one/r.json", /\]\},"observations":\[/, "$&null,", "observations"],
])("%s says which list it cannot read", async (format, name, list, damage, what) => {
  const { files } = SAMPLES.find((sample) => sample.format === format);
  const { headline } = await gateBesideSoundResults(files)(name, String(files[name]).replace(list, damage));
  expect(headline).toMatch(new RegExp(`^Inconclusive.*has ${what} that are not a list of objects`));
});

test.each(["-1e13", "1e30"])("a span that starts at %s, which is no date, is refused", async (time) => {
  const { files } = SAMPLES.find(({ format }) => format === "Python's span dump");
  const damaged = String(files["r.txt"]).replaceAll(/(?<="start_time": )".*"/g, time);
  expect((await gateBesideSoundResults(files)("r.txt", damaged)).headline).toMatch(/^Inconclusive.*start time/);
});

test("a table that is cut in its header is not taken for another file", async () => {
  const { files } = SAMPLES.find(({ format }) => format === "CSV");
  expect((await gateBesideSoundResults(files)("r.csv", "task_")).headline).toMatch(/^Inconclusive.*cut off/);
});
