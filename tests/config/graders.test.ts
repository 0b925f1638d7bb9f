import { expect, test } from "vitest";
import { configFrom } from "../../src/config/load.ts";

const GRADER = { model: "m", rubric: "builtin:plan-relevant" };
const RULE = { kind: "graded", grader: "local" };

const config = await configFrom(
  { read: async () => undefined },
  {
    tools: { pay: "write" },
    redact: "email",
    graders: { local: { ...GRADER, steps: { class: "write", where: "args.n > 1" } }, whole: GRADER },
    rules: { r: RULE },
  },
);

test("graders have the versions that release 0.2.0 gave them, so stored scores stay fresh", () => {
  expect(config.graders).toMatchObject({
    local: { version: "sha256:a59b01a439cf2eef39491d2f7f5e0d8ea9700204775bd33c4ae4208545b0bf9d" },
    whole: { version: "sha256:8ec1cb2740fcd32bf47e26ff2d2b87b89645c5c05c0a6d70e9e9c1e46b7c53c5" },
  });
});

test("a rule stays as it was written, with its defaults", () => {
  expect(config.rules.r).toEqual({ ...RULE, layer: "policy", severity: "fail" });
});
