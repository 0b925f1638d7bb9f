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

test("the reference page is current", async () => {
  const page = `# The Action

<!-- ${GENERATED} -->

Inputs say where the results are and where the verdict goes. What may ship is decided by the config file alone.
[Setting up](setup.md) has the workflow, permissions and events.

## Inputs

| Input | Default | Meaning |
|---|---|---|
${inputs.map(([name, input]) => `| \`${name}\` | ${input.default ? `\`${input.default}\`` : ""} | ${input.description} |`).join("\n")}

## Outputs

Outputs are set whatever the verdict. A later step needs \`if: always()\` to read them after a block.

| Output | Meaning |
|---|---|
${outputs.map(([name, description]) => `| \`${name}\` | ${description} |`).join("\n")}

## Results

| Verdict | Step's exit code | Commit status | Check run |
|---|---|---|---|
| \`pass\` | 0 | success | success |
| \`fail\` | 1 | failure | failure |
| \`inconclusive\` | 2 | failure | failure |
| \`error\`: a mistake in the config or the inputs | 3 | error | failure |
| Any but \`pass\`, with \`advisory\` | 0 | success | neutral |

With \`stage\`, the step exits 0 for \`promote\`, 2 for \`hold\` and 4 for \`rollback\`, and the status is named
\`<name>/<stage>\`. [Promotion](promotion.md) has the workflow.

An input with an invalid value always fails the step, and nothing is posted.

The job summary and the log always carry the report. A comment, status or check run that cannot be posted is a warning
that names the permission to add; it never changes the verdict.
`;
  await expect(page).toMatchFileSnapshot("../../docs/action.md");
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
