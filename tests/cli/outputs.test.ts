import { spawnSync } from "node:child_process";
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, inject, test } from "vitest";
import { refuseToOverwrite } from "../../src/cli/outputs.ts";
import { writeOutputs } from "../../src/io/output.ts";
import { openCheckout } from "../../src/pipeline/checkout.ts";
import { cli, folderWith } from "../support/run.ts";
import { jsonl, trial } from "../support/trials.ts";

const run = (task_id: string) => [trial(['ls {} -> "ok"'], { task_id })];

function project(more = {}) {
  return folderWith({
    "results/a.jsonl": run("a"),
    "results/b.jsonl": run("b"),
    "base/a.jsonl": run("a"),
    "tasks.txt": "a\nb\n",
    "prompts/system.md": "Be kind.\n",
    "trajectory-gate.yml": "evidence: { tasks: tasks.txt }",
    "bundle.yml": "bundle: { components: { prompt: { files: [prompts] } } }",
    ...more,
  });
}

function contents(cwd: string) {
  const files = readdirSync(cwd, { recursive: true }).filter((name) => statSync(join(cwd, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(cwd, name), "latin1")]));
}

/** Runs a shell script in which `gate` is the built CLI. */
function shell(script: string, cwd: string, env = {}) {
  const given = { ...process.env, ...env, NODE: process.execPath, CLI: join(inject("dist"), "cli.js") };
  return spawnSync("sh", ["-c", `gate() { "$NODE" "$CLI" "$@"; }; ${script}`], { cwd, env: given, encoding: "utf8" });
}

describe("an output is refused", () => {
  test.each([
    "check --trials results/*",
    "check results --baseline base --html base/a.jsonl",
    "check results --rerun again.txt --json again.txt",
    "check results --markdown tasks.txt",
    "promote --stage first --release release.json --cases results/*",
    "shard --out results/*",
    "bundle --set model=m --out trajectory-gate.yml",
    "bundle --config bundle.yml --out prompts/system.md",
  ])("in `%s`, and nothing is written", (command) => {
    const cwd = project({ "again.txt": "words" });
    const before = contents(cwd);
    expect(shell(`gate ${command}`, cwd)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("would be overwritten"),
    });
    expect(contents(cwd)).toEqual(before);
  });

  test("before any results are read", () => {
    // Nothing ever writes to the pipe, so a gate that opened it would be stopped by `timeout`.
    const script = 'mkfifo pipe; timeout 20 "$NODE" "$CLI" check pipe --json results/a.jsonl';
    expect(shell(script, project()).status).toBe(3);
  });

  const refuse = async (cwd: string, targets: Record<string, string>, paths = ["results"]) =>
    refuseToOverwrite(Object.fromEntries(Object.entries(targets).map(([kind, file]) => [kind, `${cwd}/${file}`])), {
      checkout: await openCheckout(undefined, cwd),
      paths: paths.map((path) => join(cwd, path)),
    });

  test.each(["symbolic", "hard", "folder/notes.txt", "base/.././results/notes.txt", "config"])(
    "over an input under the name %s",
    async (target) => {
      const cwd = project({ "results/notes.txt": "words" });
      symlinkSync("results/notes.txt", join(cwd, "symbolic"));
      linkSync(join(cwd, "results/notes.txt"), join(cwd, "hard"));
      symlinkSync("results", join(cwd, "folder"));
      symlinkSync("tasks.txt", join(cwd, "config"));
      await expect(refuse(cwd, { report: target })).rejects.toThrow("is one of the inputs");
    },
  );

  test.each([
    ["compressed results", "x.gz", gzipSync(jsonl(run("x")))],
    ["results that are cut off", "x.jsonl", jsonl(run("x")).slice(0, 40)],
    ["a table", "x.csv", "task_id,success\nx,true\n"],
    ["an overlay", "x.jsonl", [{ task_id: "x", scores: { tone: true } }]],
    ["a bundle file", "bundle.json", '{"version": 1, "components": {"model": {"version": "m"}}}'],
  ])("over %s that nobody named", async (_, name, content) => {
    await expect(refuse(project({ [name]: content }), { report: name })).rejects.toThrow("holds results");
  });

  test("over a shard that is among the inputs, but not over one that is elsewhere", async () => {
    const cwd = project();
    cli(["shard", "results", "--out", "grades/1.jsonl"], cwd);
    await refuse(cwd, { shard: "grades/1.jsonl" });
    await expect(refuse(cwd, { shard: "grades/1.jsonl" }, ["grades"])).rejects.toThrow("is one of the inputs");
    await expect(refuse(cwd, { trials: "grades/1.jsonl" })).rejects.toThrow("holds results");
  });

  test("when another goes to the same new file", async () => {
    const cwd = project();
    symlinkSync("new.json", join(cwd, "link"));
    await expect(refuse(cwd, { report: "new.json", trials: "link" })).rejects.toThrow("Two outputs");
  });

  test.each(["", "old\n", '{"old": true}'])("but not over an unrelated file that holds %j", async (text) => {
    await expect(refuse(project({ "old.json": text }), { report: "old.json" })).resolves.toBeUndefined();
  });
});

describe("an output", () => {
  test("replaces an earlier one of its kind, even among the results", () => {
    const outputs =
      "--json results/r.json --trials results/t.jsonl --markdown results/r.md --html results/r.html --junit results/r.xml";
    const once = `gate bundle --set model=$model --out results/bundle.json && gate check results ${outputs}`;
    const cwd = project();
    const { stdout, stderr } = shell(`for model in m-1 m-2; do ${once}; done`, cwd);
    expect(stdout + stderr).toMatch(/^Passed[^]*\nPassed/);
    expect(JSON.parse(contents(cwd)["results/r.json"]).candidate.bundle).toEqual({ model: { version: "m-2" } });
  });

  test("goes to /dev/stdout, /dev/null and a pipe", () => {
    const cwd = project({ log: "kept\n" });
    const outputs = "--trials /dev/stdout --json pipe --html /dev/null --junit /dev/null";
    const script = `mkfifo pipe; cat pipe > got.json & gate check results ${outputs} >> log && wait`;
    expect(shell(script, cwd).status).toBe(0);
    expect(JSON.parse(contents(cwd)["got.json"]).verdict).toBe("pass");
    expect(contents(cwd).log).toMatch(/^kept\n(\{"suite".*\n){2}Passed/);
    expect(lstatSync(join(cwd, "pipe")).isFIFO()).toBe(true);
  });

  test("is written through a link, and keeps the file's permissions", async () => {
    const cwd = folderWith({ private: "old" });
    chmodSync(join(cwd, "private"), 0o600);
    symlinkSync("private", join(cwd, "link"));
    symlinkSync("out/new", join(cwd, "dangling"));
    await writeOutputs(["link", "dangling"].map((name) => ({ target: join(cwd, name), pieces: ["new"] })));
    expect(contents(cwd)).toEqual({ private: "new", link: "new", "out/new": "new", dangling: "new" });
    expect(statSync(join(cwd, "private")).mode & 0o777).toBe(0o600);
  });

  test("that does not fit leaves every earlier one as it was", () => {
    const cwd = project({ "t.txt": "old", "r.html": "old" });
    const before = contents(cwd);
    const step = shell("ulimit -f 8; gate check results --trials t.txt --html r.html", cwd);
    expect(step).toMatchObject({ status: 3, stderr: expect.stringContaining("r.html: this cannot be written") });
    expect(contents(cwd)).toEqual(before);
  });

  test.each(["SIGINT", "SIGTERM"])("that %s interrupts leaves nothing behind", (signal) => {
    const interrupt = `const fs = require("node:fs"), write = fs.writeFileSync;
      fs.writeFileSync = (...args) => (write(...args), process.kill(process.pid, "${signal}"));`;
    const cwd = project({ "r.json": "old", "interrupt.cjs": interrupt });
    const before = contents(cwd);
    expect(shell('exec "$NODE" -r ./interrupt.cjs "$CLI" check results --json r.json', cwd).signal).toBe(signal);
    expect(contents(cwd)).toEqual(before);
  });
});
