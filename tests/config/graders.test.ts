import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { configFrom } from "../../src/config/load.ts";
import { fromVersion1, gradeSchema } from "../../src/grade/shards/stored.ts";
import { gate } from "../support/run.ts";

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

test("graders have the versions that they were released with, so stored scores stay fresh", () => {
  expect(config.graders).toMatchObject({
    local: { version: "sha256:a59b01a439cf2eef39491d2f7f5e0d8ea9700204775bd33c4ae4208545b0bf9d" },
    whole: { version: "sha256:8ec1cb2740fcd32bf47e26ff2d2b87b89645c5c05c0a6d70e9e9c1e46b7c53c5" },
  });
});

test("a rule stays as it was written, with its defaults", () => {
  expect(config.rules.r).toEqual({ ...RULE, layer: "policy", severity: "fail" });
});

test("a version 1 shard keeps what its graders and reviewers said", async () => {
  const shard = readFileSync(new URL("fixtures/released-graded-shard.jsonl", import.meta.url), "utf8");
  expect(gradeSchema.parse(fromVersion1(JSON.parse(shard.split("\n")[1]))).assessment).toEqual({
    marks: { own: { status: "pass", version: "1" } },
    review: "approved",
  });

  const verdictAt = async (version) => {
    const record = { task_id: "t", success: true, scores: { own: true }, graders: { own: { version } } };
    const yaml = "graders: { own: {} }\nslices: { all: { thresholds: { scores.own: { max_drop: 0.5 } } } }";
    return (await gate([record], yaml, { baselines: [shard] })).verdict;
  };
  expect([await verdictAt("1"), await verdictAt("2")]).toEqual(["pass", "inconclusive"]);
});
