import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { INPUTS, OUTPUTS } from "../../src/action/inputs.ts";
import { needs } from "./tools.ts";

const examples = globSync(["examples/**/*workflow*.yml", "examples/workflows/*.yml"]);

test.for([...examples, ...globSync(".github/workflows/*.yml")])("%s passes actionlint", (file, context) => {
  needs(context, "actionlint -version");
  const { status, stdout, stderr } = spawnSync("actionlint", [file], { encoding: "utf8" });
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: "" });
});

// actionlint knows the inputs and outputs of popular actions only.
test.for(examples)("%s uses only inputs and outputs that exist", (file) => {
  const text = readFileSync(file, "utf8");
  const steps = Object.values<any>(parse(text).jobs).flatMap((job) => job.steps);
  const gates = steps.filter(({ uses }) => uses?.includes("/trajectory-gate@"));
  expect(gates).not.toEqual([]);
  for (const gate of gates) {
    expect(Object.keys(INPUTS)).toEqual(expect.arrayContaining(Object.keys(gate.with ?? {})));
    const read = [...text.matchAll(new RegExp(`steps\\.${gate.id}\\.outputs\\.([\\w-]+)`, "g"))];
    expect(Object.keys(OUTPUTS)).toEqual(expect.arrayContaining(read.map(([, name]) => name)));
  }
});
