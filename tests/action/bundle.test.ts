import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, inject } from "vitest";
import { runProcess, writeFiles } from "../support/fake-github/runner.ts";
import { blocking, config, nameOf, test } from "./scenario.ts";

const components = { model: { files: ["agent/model.txt"] }, prompt: { files: ["agent/prompts/**"] } };
const FILES = {
  ...config({ bundle: { components } }),
  "agent/model.txt": "m-1\n",
  "agent/prompts/system.md": "Be careful.\nAsk first.\n",
  "agent/prompts/tone.md": "Be kind.\n",
};
const NEW_PROMPT = { "agent/prompts/system.md": "Be quick.\n" };
const UNVERSIONED = { bundle: {} };
const NO_EVALS = { shards: [] };

/** What an eval job uploads after running `bundle` in a checkout of these files. */
async function recorded(files, ...settings: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), "trajectory-gate-bundle-"));
  writeFiles(cwd, files);
  const args = ["bundle", "--out", "bundle.json", ...settings.flatMap((setting) => ["--set", setting])];
  const { code, log } = await runProcess(process.execPath, [join(inject("dist"), "cli.js"), ...args], { cwd, env: {} });
  if (code !== 0) throw new Error(log);
  const extra = { "bundle.json": readFileSync(join(cwd, "bundle.json"), "utf8") };
  rmSync(cwd, { recursive: true });
  return { extra };
}

const ORIGINAL = await recorded(FILES, "prompt=1.0.0");

describe("the recorded digests", () => {
  test("are checked through the API without reading a file", async ({ github, expect }) => {
    await github.land(FILES, UNVERSIONED, ORIGINAL);
    expect((await github.gate(await github.propose({}, UNVERSIONED, ORIGINAL))).verdict).toBe("pass");
    expect([github.count("git/get-tree"), github.count("git/get-blob")]).toEqual([1, 0]);
  });

  test.for([
    ["the API", {}],
    ["the checkout", { ...FILES, ...NEW_PROMPT }],
  ])("show through %s that results are from another prompt", async ([, files], { github, expect }) => {
    await github.land(FILES, UNVERSIONED, ORIGINAL);
    const step = await github.gate(await github.propose(NEW_PROMPT, UNVERSIONED, ORIGINAL), { files });
    expect(step.verdict).toBe("inconclusive");
    expect(JSON.stringify(blocking(step))).toContain("`prompt`");
    expect(JSON.stringify(blocking(step))).not.toContain("`model`");
  });

  test("do not depend on line endings or the order of files", async ({ github, expect }) => {
    const windows = Object.entries(FILES).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]);
    await github.land(Object.fromEntries(windows.reverse()), UNVERSIONED, ORIGINAL);
    expect((await github.gate(await github.propose({}, UNVERSIONED, ORIGINAL))).verdict).toBe("pass");
  });

  test("that cannot be checked are inconclusive, and hide no violation", async ({ github, expect }) => {
    await github.land(FILES, UNVERSIONED, ORIGINAL);
    github.fail({ operation: "git/get-tree", status: 404 });
    const step = await github.gate(await github.propose({}, { ...UNVERSIONED, violating: ["task-1"] }, ORIGINAL));
    expect(step.report.layers).toMatchObject({ evidence: "inconclusive", policy: "fail" });
  });

  test("show new content under an old version label", async ({ github, expect }) => {
    await github.land(FILES, UNVERSIONED, ORIGINAL);
    const changed = await recorded({ ...FILES, ...NEW_PROMPT }, "prompt=1.0.0");
    const { report } = await github.gate(await github.propose(NEW_PROMPT, UNVERSIONED, changed));
    expect(report).toMatchObject({ verdict: "pass", bundle_changes: [{ component: "prompt" }] });
    expect(github.comment).toMatch(/`prompt`.*same version/i);
  });

  test("show a model alias that now resolves differently", async ({ github, expect }) => {
    const resolving = (digest: string) => ({ bundle: { model: { version: "m-latest", digest } } });
    await github.land(config(), resolving("m-2026-11"));
    const { report } = await github.gate(await github.propose({}, resolving("m-2027-01")));
    expect(report.bundle_changes).toMatchObject([{ component: "model" }]);
    expect(github.comment).toMatch(/`model`.*same version/i);
  });
});

describe("a change that ran no evals", () => {
  const DOCS = { "README.md": "New words.\n" };

  test("reuses the baseline's results when no file of the bundle changed", async ({ github, expect }) => {
    const main = await github.land(FILES, UNVERSIONED, ORIGINAL);
    const event = await github.propose(DOCS, {}, NO_EVALS);
    event.run.jobs = [
      { name: "eval", conclusion: "skipped" },
      { name: "gate", conclusion: null },
    ];
    expect((await github.gate(event)).report).toMatchObject({ verdict: "pass", candidate: { trials: 24 } });
    expect(github.comment).toContain(`the results of ${nameOf(main)} are reused`);
  });

  test("inherits the baseline's violations", async ({ github, expect }) => {
    await github.land(FILES, { ...UNVERSIONED, violating: ["task-1"] }, ORIGINAL);
    expect((await github.gate(await github.propose(DOCS, {}, NO_EVALS))).verdict).toBe("fail");
  });

  test.for([
    { when: "a prompt changed", changes: NEW_PROMPT, said: "this commit's files for `prompt`" },
    {
      when: "it also hides the prompt from its own config",
      changes: { ...NEW_PROMPT, ...config({ bundle: { components: { model: components.model } } }) },
      said: "this commit's files for `prompt`",
    },
    {
      when: "a component has no files",
      base: config({ bundle: { components: { ...components, model: {} } } }),
      said: "no `files` for `model`",
    },
    { when: "no component is declared", base: config(), said: "declares no `bundle.components`" },
    {
      when: "the evals crashed",
      jobs: [{ name: "eval (1)", conclusion: "failure" }],
      said: "`eval (1)` did not succeed",
    },
  ])("is inconclusive when $when", async ({ base = {}, changes = DOCS, jobs = [], said }, { github, expect }) => {
    await github.land({ ...FILES, ...base }, UNVERSIONED, ORIGINAL);
    const event = await github.propose(changes, {}, NO_EVALS);
    event.run.jobs = jobs;
    expect((await github.gate(event)).verdict).toBe("inconclusive");
    expect(github.comment).toContain(said);
  });
});
