import { expect, test } from "vitest";
import { stringify } from "yaml";
import { INPUTS, OUTPUTS, parseInputs } from "../../src/action/inputs.ts";

const GENERATED = "Generated from src/action/inputs.ts by `npx vitest run -u`.";
const inputs = Object.entries<any>(INPUTS);
const outputs = Object.entries(OUTPUTS);

test("action.yml is current", async () => {
  const metadata = {
    name: "trajectory-gate",
    description: "Decides whether an AI agent may ship, from the trajectories in its eval artifacts.",
    branding: { icon: "shield", color: "blue" },
    inputs: Object.fromEntries(inputs.map(([name, input]) => [name, { ...input, schema: undefined }])),
    outputs: Object.fromEntries(outputs.map(([name, description]) => [name, { description }])),
    runs: { using: "node24", main: "dist/index.js" },
  };
  await expect(`# ${GENERATED}\n${stringify(metadata, { lineWidth: 120 })}`).toMatchFileSnapshot("../../action.yml");
});

const parse = (given) => parseInputs((name) => ({ token: "t", ...given })[name] ?? "");

test("patterns are split at line breaks, and at commas outside braces", () => {
  expect(parse({ artifacts: "a-*, b-{1,2}\n\n c " }).artifacts).toEqual(["a-*", "b-{1,2}", "c"]);
});

test.for([
  [{ advisory: "yes" }, "Use true or false."],
  [{ baseline: "main" }, "Use auto, none or a workflow run's id."],
  [{ "run-id": "12x" }, "Give a workflow run's id."],
  [{ artifacts: "," }, "needs a pattern"],
  [{ baseline: "12", "baseline-path": "old" }, "Keep one."],
])("%o is refused", ([given, advice]) => {
  expect(() => parse(given)).toThrow(advice);
});
