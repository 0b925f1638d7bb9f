import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { GateError } from "../../src/index.ts";
import { jsonl, trial } from "../support/trials.ts";
import { byteEdits, cuts, valueEdits } from "./damage.ts";
import { forAll, gateOf, INTERNAL_ERROR } from "./fuzz.ts";

const CONFIG = "trajectory-gate.yml";
const example = (path: string) => readFileSync(new URL(`../../examples/${path}`, import.meta.url));

/** A call of each example's riskiest tool, so that its rules and schemas are run as well as read. */
const CALLS = ["create_refund", "book_room", "write_file", "cancel_reservation", "cancel_pending_order"].map(
  (tool) => `${tool} {"order_id": "A1", "amount": 600, "path": "src/a.js"} -> {"status": "ok"}`,
);
const FILES = {
  "results.jsonl": jsonl([trial(["user: Yes.", ...CALLS, "assistant: All tests pass."], { tags: { risk: "high" } })]),
  "tasks.txt": example("refund-agent/tasks.txt"),
  "tools.json": example("coding-agent/tools.json"),
  "refund-policy.md": example("graders/refund-policy.md"),
  "calibration/cases.jsonl": example("graders/calibration/cases.jsonl"),
};

function damages(name: string, whole: Buffer) {
  const raw = [cuts(whole), byteEdits(whole)];
  if (!/\.(yml|json)$/.test(name)) return fc.oneof(...raw);
  const edits = valueEdits(parse(String(whole))).map((edit) => ({ ...edit, bytes: JSON.stringify(edit.value) }));
  return fc.oneof(...raw, { weight: 4, arbitrary: edits });
}

test.each([
  ...["refund-agent", "booking-agent", "coding-agent", "tau-airline", "tau2-retail", "canary", "graders"].map(
    (folder) => [CONFIG, folder],
  ),
  ["tasks.txt", "refund-agent"],
  ["tools.json", "coding-agent"],
  ["calibration/cases.jsonl", "graders"],
])("a damaged %s of %s gives a report, or an error that names a file", async (name, folder) => {
  const files = { ...FILES, [CONFIG]: example(`${folder}/${CONFIG}`) };
  const gate = gateOf(files, { paths: ["results.jsonl"] });
  expect((await gate()).candidate.trials).toBe(1);
  await forAll(20, damages(name, files[name]), async ({ bytes }) => {
    try {
      expect((await gate(name, bytes)).candidate.trials).toBe(1);
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      expect(Object.keys(files).filter((file) => error.message.includes(file))).not.toEqual([]);
      expect(error.message).not.toMatch(INTERNAL_ERROR);
    }
  });
});

test("a tool definition that the validator cannot use is a mistake in the config", async () => {
  const tools = JSON.stringify([{ name: "write_file", input_schema: { required: true } }]);
  const gate = gateOf(
    { ...FILES, "tools.json": tools, [CONFIG]: "tool_definitions: tools.json" },
    { paths: ["results.jsonl"] },
  );
  await expect(gate()).rejects.toThrow(/write_file: this is not a valid JSON Schema/);
});
