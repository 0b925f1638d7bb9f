import { expect, test } from "vitest";
import { gradingInputs } from "../../src/config/grading-inputs.ts";
import { configFrom } from "../../src/config/load.ts";
import { localProject } from "../../src/io/project.ts";
import { canonical } from "../../src/model/hash.ts";
import { folderWith } from "../support/run.ts";

const RULE = { kind: "forbid", steps: { tool: "rm" } };
const SCHEMA = { properties: { description: { type: "string" } } };
const WORDED = { description: "Pays.", properties: { description: { type: "string", description: "Why." } } };

async function inputsOf({ definition = SCHEMA, ...sections }: any) {
  const folder = folderWith({ "tools.json": JSON.stringify([{ name: "pay", parameters: definition }]) });
  const config = {
    tool_definitions: "tools.json",
    rules: { r: RULE },
    tools: { pay: { schema: SCHEMA } },
    ...sections,
  };
  return canonical(gradingInputs(await configFrom(localProject(folder), config)));
}

test.each([
  { rules: { r: { ...RULE, description: "Never." } } },
  { tools: { pay: { schema: WORDED } } },
  { definition: WORDED },
  { slices: { all: { thresholds: { valid_success_rate: { min: 0.5 } } } } },
  { statistics: { alpha: 0.1 } },
  { waivers: [{ rule: "r", owner: "o", reason: "r", expires: "2027-03-01" }] },
])("%j changes no grade", async (change) => expect(await inputsOf(change)).toBe(await inputsOf({})));

test.each([
  { rules: { r: { ...RULE, severity: "warn" } } },
  { definition: { properties: { description: { type: "number" } } } },
  { slices: { gold: { where: "tags.gold" } } },
  { graders: { own: { threshold: 3 } } },
  { path: { references: [["pay"]] } },
  { redact: "email" },
])("%j may change a grade", async (change) => expect(await inputsOf(change)).not.toBe(await inputsOf({})));
