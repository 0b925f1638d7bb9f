import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { fakeModel, verdict, workspace } from "./fake-model.ts";

const example = new URL("../../examples/graders/", import.meta.url);
const read = (file) => readFileSync(new URL(file, example), "utf8");

test("the example workflow's commands judge, calibrate and gate", async () => {
  const cases = read("calibration/cases.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  // The fake knows the labelled cases by their first words. This tests the wiring, and says nothing of the rubric.
  const bad = cases.filter(({ label }) => label === "fail").map(({ steps }) => steps[0].text);
  const model = await fakeModel((record) => verdict(bad.some((words) => record.includes(words)) ? "fail" : "pass"));
  const { cwd, run } = workspace(model, {});
  for (const folder of ["../refund-agent", "."])
    cpSync(new URL(folder, example), cwd, { recursive: true, filter: (path) => !path.endsWith("results") });
  execFileSync(process.execPath, ["run.mjs", "--trials", "2"], { cwd });
  const script = parse(read("workflow.yml")).jobs.eval.steps.find(({ env }) => env).run;
  const [judge, calibrate] = script
    .trim()
    .split("\n")
    .map((line) => line.split(" ").slice(1));
  const check = async () => {
    const report = JSON.parse((await run("check", "results", "--json", "-")).stdout);
    const calibration = report.checks.find(({ name, slice }) => name === "grader-calibration" && slice === "high-risk");
    return [report.verdict, calibration.reason];
  };

  expect((await run(...judge)).code).toBe(0);
  expect(await check()).toEqual(["inconclusive", expect.stringContaining("no current score for 10 of 10")]);
  expect((await run(...calibrate)).code).toBe(0);
  expect(await check()).toEqual(["pass", expect.stringContaining("passed 0 of 6 trials labelled fail")]);
  for (const format of ["--markdown", "--html"])
    expect((await run("check", "results", format, "-")).stdout).toContain("Kappa is 1.00");

  model.reply = () => verdict("pass");
  await run(...calibrate, "--cache", "another-cache");
  expect(await check()).toEqual(["inconclusive", expect.stringContaining("passed 6 of 6 trials labelled fail")]);
});
