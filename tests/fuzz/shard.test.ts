import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CONFIG } from "../formats/script.ts";
import { cli, folderWith } from "../support/run.ts";
import { jsonl, trial } from "../support/trials.ts";
import { byteEdits, cuts, valueEdits } from "./damage.ts";
import { forAll } from "./fuzz.ts";
import { gateBesideSoundResults, RECORDS, recordsIn } from "./samples.ts";

const NAME = "grades.jsonl";

async function shardOf(records) {
  const cwd = folderWith({ "r.jsonl": records, "trajectory-gate.yml": JSON.stringify(CONFIG) });
  expect(cli(["shard", "r.jsonl", "--out", NAME], cwd).code).toBe(0);
  const whole = readFileSync(join(cwd, NAME));
  const gate = gateBesideSoundResults({ [NAME]: whole });
  return { whole, gate, intact: await gate() };
}

test("a shard never passes when cut, even between its lines", async () => {
  const { whole, gate, intact } = await shardOf(RECORDS);
  expect(intact.verdict).toBe("pass");
  const lines = String(whole).trimEnd().split("\n");
  for (let kept = 1; kept < lines.length; kept++) {
    expect((await gate(NAME, lines.slice(0, kept).join("\n"))).verdict).toBe("inconclusive");
  }
  await forAll(25, cuts(whole.subarray(0, -1)), async ({ bytes }) => {
    expect((await gate(NAME, bytes)).verdict).toBe("inconclusive");
  });
});

test("no damage makes a shard with a violation pass", async () => {
  const unapproved = trial(['refund {"order": "B7", "amount": 600} -> {"error": "timeout"}'], { trial: 0 });
  const { whole, gate, intact } = await shardOf([RECORDS[0], unapproved]);
  expect(intact.verdict).toBe("fail");
  await forAll(30, byteEdits(whole), async ({ bytes }) => {
    expect((await gate(NAME, bytes)).verdict).not.toBe("pass");
  });
  await forAll(60, valueEdits(recordsIn(whole)), async ({ value }) => {
    expect((await gate(NAME, jsonl(value))).verdict).not.toBe("pass");
  });
});
