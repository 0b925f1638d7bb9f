import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect as expectHere, test as unit } from "vitest";
import { apiOf, parseRemote } from "../../src/github/checkout.ts";
import { laptop, substance } from "./laptop.ts";
import { baselineNames, BUNDLE, config, nameOf, results, TASKS, test, zip } from "./scenario.ts";

const prompt = (version: number) => ({ trials: 4, bundle: { ...BUNDLE, prompt: `1.${version}.0` } });
const FETCH = "trajectory-gate fetch --out base";
const CHECK = "trajectory-gate check results.jsonl --baseline base";

describe("fetch", () => {
  test("gives `check` the baseline and history that the Action uses, and can be run again", async ({
    github,
    expect,
    onTestFinished,
  }) => {
    let last;
    for (const version of [1, 2, 3, 4, 5, 5]) last = await github.land(config(), prompt(version));
    await github.gate(last);
    await github.evaluate(github.repo.addRun({ fork: true }), { failing: TASKS });
    const own = results({ ...prompt(6), failing: ["task-1"] });
    const event = await github.propose({}, {}, { shards: [] });
    github.repo.upload(event.run, "eval-1", await zip({ "results.jsonl": own }));
    const step = await github.gate(event);

    const { cwd, check } = laptop({ github, onTestFinished }, { ...config(), "results.jsonl": own });
    const report = await check(FETCH, FETCH, CHECK);
    expect(substance(report)).toEqual(substance(step.report));
    expect(report.baselines).toEqual(step.report.baselines);
    expect(JSON.parse(readFileSync(join(cwd, "base/history.json"), "utf8")).runs).toHaveLength(6);
    expect((await check(`${CHECK}/baseline --history base/history.json`)).verdict).toBe(report.verdict);
  });

  test("starts from where a clone left main, and finds the repository by its remote", async ({
    github,
    expect,
    onTestFinished,
  }) => {
    const { shell } = laptop({ github, onTestFinished }, config());
    const { log } = await shell(`git init -qb main; git add .; git commit -qm Base; git rev-parse HEAD
      git remote add origin git@github.com:acme/agent.git; git switch -qc change; git commit -qm Unpushed --allow-empty`);
    github.repo.commits.set(log.trim(), { parents: [], files: config() });
    github.repo.branches.set("main", log.trim());
    const run = github.repo.addRun({});
    await github.evaluate(run);
    await github.land({});

    for (const before of ["", "git update-ref refs/remotes/origin/main main;"]) {
      const fetched = await shell(`${before} ${FETCH}; git status --short`, { GITHUB_REPOSITORY: "" });
      expect(fetched).toEqual({ code: 0, log: expect.stringMatching(`^Fetched run ${run.id},.*\nNext: .*\n$`) });
    }
  });

  test("in an adaptive eval job takes what the gate will, though main's run ends in between", async ({
    github,
    expect,
    onTestFinished,
  }) => {
    const files = config({ statistics: { adaptive: true }, evidence: { trials_per_task: 4 } });
    const settled = await github.land(files, prompt(1));
    const late = await github.land({}, prompt(2));
    const event = await github.propose({}, prompt(3));
    late.run.updated_at = github.repo.now();

    const payload = JSON.stringify({ repository: github.repo.data, ...event.payload });
    const { log } = await laptop({ github, onTestFinished }, { ...files, payload }).shell(FETCH, {
      GITHUB_EVENT_NAME: "pull_request",
      GITHUB_EVENT_PATH: "payload",
      GITHUB_RUN_ID: String(event.run.id),
      GITHUB_SHA: event.sha,
      GITHUB_REF: event.ref,
    });
    expect(log).toContain(`Fetched ${nameOf(settled)},`);
    expect(baselineNames(await github.gate(event))).toEqual([nameOf(settled)]);
  });

  test("tells a base that has not adopted the gate from one that has lost its baseline", async ({
    github,
    expect,
    onTestFinished,
  }) => {
    const { shell, check } = laptop({ github, onTestFinished }, { "results.jsonl": results() });
    github.repo.push("main", { "README.md": "An agent." });
    expect((await check(FETCH, CHECK)).verdict).toBe("pass");

    github.repo.push("main", config());
    expect(await shell(FETCH)).toEqual({ code: 2, log: expect.stringContaining("Run the evals on `main`") });
    expect((await check(CHECK)).verdict).toBe("inconclusive");
  });

  test("replaces no file of the user's, and nothing when GitHub refuses", async ({
    github,
    expect,
    onTestFinished,
  }) => {
    const { run } = await github.land();
    github.repo.upload(run, "eval-..\\..\\x", await zip({ "more.jsonl": results({ tasks: ["more"] }) }));
    const { cwd, shell } = laptop({ github, onTestFinished }, { "mine/history.json": "mine" });
    expect((await shell("trajectory-gate fetch --out mine")).code).toBe(3);
    expect(readFileSync(join(cwd, "mine/history.json"), "utf8")).toBe("mine");

    await shell(FETCH);
    const refused = await shell(FETCH, { GH_TOKEN: "revoked" });
    expect(refused).toEqual({ code: 3, log: expect.stringContaining("the token may read") });
    expect(readdirSync(join(cwd, "base")).sort()).toEqual([".gitignore", "baseline", "fetched.json", "history.json"]);
    expect(existsSync(join(cwd, "base/baseline/1-eval-.._.._x.zip"))).toBe(true);
    expect(await shell(FETCH, { GH_TOKEN: "" })).toEqual({ code: 3, log: expect.stringContaining("gh auth login") });
  });
});

unit.for([
  ["https://github.com/acme/agent.git", "https://api.github.com", "GH_TOKEN"],
  ["https://user:password@github.com/acme/agent/", "https://api.github.com", "GH_TOKEN"],
  ["git@github.com:acme/agent.git", "https://api.github.com", "GH_TOKEN"],
  ["ssh://git@ssh.github.com:443/acme/agent", "https://api.github.com", "GH_TOKEN"],
  ["acme@acme.ghe.com:acme/agent.git", "https://api.acme.ghe.com", "GH_TOKEN"],
  ["https://git.example.com:8443/acme/agent", "https://git.example.com:8443/api/v3", "GH_ENTERPRISE_TOKEN"],
])("the remote %s has its API at %s, and its token in %s", ([url, apiUrl, variable]) => {
  const { host, ...repository } = parseRemote(url);
  expectHere(repository).toEqual({ owner: "acme", repo: "agent" });
  expectHere([apiOf(host).apiUrl, apiOf(host).variables[0]]).toEqual([apiUrl, variable]);
});
