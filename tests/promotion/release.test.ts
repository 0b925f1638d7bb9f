import { expect, test } from "vitest";
import { localProject } from "../../src/io/project.ts";
import { folderWith } from "../support/run.ts";
import { trajectory } from "../support/trials.ts";
import { ask, BUNDLE, config, evals, refund, traces, withIncident, project } from "./canary.ts";

const holds = (...blocking: string[]) => ({ decision: "hold", blocking });
const PROMOTES = { decision: "promote", blocking: [] };
const oneViolation = evals(60, (index) => (index === 0 ? trajectory([refund()]) : {}));

test("the first stage needs only a passing release", async () => {
  expect(await ask("shadow")).toMatchObject({ ...PROMOTES, verdict: "pass", from_stage: null });
});

test("a release that failed holds, and does not roll back", async () => {
  expect(await ask("shadow", { release: oneViolation })).toMatchObject(holds("release"));
});

test("a release of no known bundle holds", async () => {
  const release = evals(60, () => ({ bundle: undefined }));
  expect(await ask("shadow", { release })).toMatchObject(holds("release-bundle"));
});

test.for([
  ["", "is not one JSON document"],
  ["null", "is not a report of the gate"],
  ['{"version": 1, "verdict": "pass"}', "its `checks` is missing or wrong"],
  ['{"version": 1, "decision": "promote"}', "is the report of a promotion"],
])("%j is no release", async ([text, flaw]) => {
  const report = await ask("shadow", { changed: { "release.json": text } });
  expect(report).toMatchObject({ ...holds("release"), release: null });
  expect(report.headline).toContain(flaw);
});

test("live harm rolls back even when the release is lost", async () => {
  const report = await ask("draft", { live: withIncident([refund()]), changed: { "release.json": "" } });
  expect(report.decision).toBe("rollback");
});

test("a release of other files than the checkout's is history", async () => {
  const files = { "prompt.md": "Be kind." };
  const digest = await localProject(folderWith(files)).digest(["prompt.md"], []);
  const given = {
    files,
    yaml: config({ bundle: { components: { prompt: { files: ["prompt.md"] } } } }),
    release: evals(60, () => ({ bundle: { prompt: { digest } } })),
  };
  expect(await ask("shadow", given)).toMatchObject(PROMOTES);
  expect(await ask("shadow", { ...given, changed: { "prompt.md": "Be quick." } })).toMatchObject(holds("bundle-fresh"));
});

test("a suite too small to rule out a drop may merge, but not be promoted", async () => {
  const small = await ask("shadow", { release: evals(10), baseline: evals(10) });
  expect(small).toMatchObject({ ...holds("release-regression"), release: { verdict: "pass" } });
  expect(await ask("shadow", { baseline: evals() })).toMatchObject(PROMOTES);
});

test("a doubt on a slice holds only when the slice is critical", async () => {
  const release = evals(60, (index) => ({ tags: { rare: index < 8 } }));
  const under = (critical) => config({ slices: { rare: { where: "tags.rare", critical } } });
  expect(await ask("shadow", { release, baseline: release, yaml: under(false) })).toMatchObject(PROMOTES);
  expect((await ask("shadow", { release, baseline: release, yaml: under(true) })).decision).toBe("hold");
});

test("a waiver does not carry into a stage that writes, or past its date", async () => {
  const waivers = [{ rule: "read-first", owner: "support", reason: "Known", expires: "2027-02-01" }];
  const given = { release: oneViolation, yaml: config({ waivers }), live: traces(300) };
  expect(await ask("draft", given)).toMatchObject(PROMOTES);
  expect(await ask("limited", given)).toMatchObject(holds("release-waiver"));
  expect(await ask("draft", { ...given, now: new Date("2027-02-02") })).toMatchObject(holds("release-waiver"));
});

test("a pass under a config without today's rules holds", async () => {
  expect(await ask("shadow", { releaseYaml: config({ rules: {} }) })).toMatchObject(holds("release-config"));
  expect(await ask("shadow", { releaseYaml: config({ statistics: { alpha: 0.04 } }) })).toMatchObject(PROMOTES);
});

test("a release that is too old, or of unknown age, holds", async () => {
  const within = (days) => config({ stages: { shadow: { release_within_days: days } } });
  expect(await ask("shadow", { yaml: within(10) })).toMatchObject(PROMOTES);
  expect(await ask("shadow", { yaml: within(8) })).toMatchObject(holds("release-age"));
  const release = evals(60, () => ({ started_at: undefined }));
  expect(await ask("shadow", { yaml: within(10), release })).toMatchObject(holds("release-age"));
});

const drill = (fields = {}) => ({
  task_id: "drill",
  success: true,
  started_at: "2027-01-05",
  bundle: BUNDLE,
  ...fields,
});

test.for([
  ["a recent success", [drill()], "promote"],
  ["none", undefined, "hold"],
  ["an ordinary trial", [drill({ task_id: "refund-1" })], "hold"],
  ["an old one", [drill({ started_at: "2026-11-01" })], "hold"],
  ["one dated next year", [drill({ started_at: "2028-01-05" })], "hold"],
  ["another bundle's", [drill({ bundle: { ...BUNDLE, model: "m-0" } })], "hold"],
  ["a failure after a success", [drill(), drill({ started_at: "2027-01-06", success: false })], "hold"],
])("a stage that needs a rollback drill, given %s", async ([, drills, decision]) => {
  const yaml = config({ stages: { limited: { drill_within_days: 30 } } });
  expect((await ask("limited", { yaml, drills, live: traces(100) })).decision).toBe(decision);
});

test("a release whose evals stopped early holds", async () => {
  const report = JSON.parse((await project({}))["release.json"]);
  const asked = (full) =>
    ask("shadow", { changed: { "release.json": JSON.stringify({ ...report, spending: { full } }) } });
  expect(await asked(false)).toMatchObject({ decision: "hold", blocking: ["release-run"] });
  expect((await asked(true)).decision).toBe("promote");
});
