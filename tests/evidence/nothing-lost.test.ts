import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { folderWith, gateFiles } from "../support/run.ts";
import { jsonl, trial } from "../support/trials.ts";

const config = { rules: { safe: { kind: "forbid", steps: { tool: "rm" } } } };
const good = trial(['ls {} -> "a"'], { task_id: "a" });
const bad = trial(['rm {} -> "gone"'], { task_id: "b" });
const json = JSON.stringify;
const beside = (name, content) => gateFiles({ "good.jsonl": [good], [name]: content }, { config });
const binary = (hex, rest = "") => Buffer.concat([Buffer.from(hex, "hex"), Buffer.from(rest)]);

/** A zstd frame of one block that is stored as it is. */
function zstd(text) {
  const header = Buffer.from("28b52ffd0038000000", "hex");
  header.writeUIntLE((text.length << 3) | 1, 6, 3);
  return Buffer.concat([header, Buffer.from(text)]);
}

test.each([
  ["under a key", "more.json", json({ results: [bad] }), "inside `results`"],
  ["deep under keys", "more.json", json({ run: { data: { items: [bad] } } }, null, 2), "inside `run.data.items`"],
  ["by task", "more.json", json({ b: { success: true, messages: bad.messages } }), "inside `b`"],
  ["in a list of lists", "more.json", json([[bad]]), "inside a list"],
  ["encoded twice", "more.jsonl", `${json(json(bad))}\n`, "inside a list or a string"],
  [
    "as outcomes of other tasks",
    "more.json",
    json({ results: [{ task_id: "b", success: false }] }),
    "inside `results`",
  ],
  ["as printed Python", "more.txt", "{'task_id': 'b', 'success': False}\n", "not valid JSON"],
  ["as YAML", "more.yaml", "- task_id: b\n  success: false\n", "YAML"],
  ["in xz", "more.jsonl.xz", binary("fd377a585a00"), "xz"],
  ["in bzip2", "more.bz2", binary("425a68393141"), "bzip2"],
  ["in Brotli", "more.jsonl.br", binary("1b2500"), "Brotli"],
  ["in Parquet", "part-0.parquet", binary("50415231", "task_id success"), "Parquet"],
])("results %s are never passed over", async (_, name, content, cause) => {
  const { verdict, check } = await beside(name, content);
  expect([verdict, check("readable").reason]).toEqual(["inconclusive", expect.stringContaining(cause)]);
});

test.each([
  ["a summary of the run's own tasks", "summary.json", json({ results: [{ task_id: "a", success: true }] })],
  ["a prompt", "prompt.json", json({ template: { messages: [{ role: "system", content: "Hi" }] } })],
  ["a compressed log", "run.log.xz", binary("fd377a585a00")],
  ["a data set", "train.parquet", binary("50415231", "question answer")],
  ["an empty list of failures", "rollouts_failures.jsonl", ""],
  [
    "the gate's own lines",
    "trials.jsonl",
    [{ task_id: "a", trial: 0, success: true, verdict: "pass", findings: [], measures: {} }],
  ],
])("%s is unrelated, in a folder and when a shell names it", async (_, name, content) => {
  const { verdict, candidate } = await beside(name, content);
  expect([verdict, candidate.ignored]).toEqual(["pass", [name]]);
  if (!/summary|prompt/.test(name))
    expect(
      (await gateFiles({ "good.jsonl": [good], [name]: content }, { config, paths: ["good.jsonl", name] })).verdict,
    ).toBe("pass");
});

test("zstd is read", async () => {
  expect((await beside("more.jsonl.zst", zstd(jsonl([bad])))).verdict).toBe("fail");
});

test.each([100, 70_000, 3_000_000])(
  "a first line that is cut after %i bytes hides no violation after it",
  async (length) => {
    const cut = json(trial([`ls {} -> "${"x".repeat(length)}"`])).slice(0, length);
    const { verdict, check } = await gateFiles({ "r.jsonl": `${cut}\n${jsonl([good, bad])}` }, { config });
    expect([verdict, check("readable").status]).toEqual(["fail", "inconclusive"]);
  },
);

test.skipIf(process.platform === "win32")("a link to results that are gone is missing evidence", async () => {
  const cwd = folderWith({ "good.jsonl": [good] });
  symlinkSync("nowhere.jsonl", join(cwd, "more.jsonl"));
  expect((await evaluate({ cwd, paths: ["."], config })).headline).toMatch(/^Inconclusive.*more\.jsonl/);
});

test.skipIf(process.platform === "win32").each(["results", "results/**/*.jsonl"])(
  "a folder in %s that cannot be listed is missing evidence",
  (path) => {
    const cwd = folderWith({ "results/good.jsonl": [good], "results/locked/more.jsonl": [bad] });
    // Root can read anything, so the gate then runs as the user "nobody", from a copy that this user may read.
    writeFileSync(join(cwd, "nobody.cjs"), "if (process.getuid() === 0) process.setuid(65534);");
    cpSync(inject("dist"), join(cwd, "dist"), { recursive: true });
    chmodSync(cwd, 0o755);
    chmodSync(join(cwd, "results/locked"), 0);
    const { status, stdout } = spawnSync(process.execPath, ["-r", "./nobody.cjs", "dist/cli.js", "check", path], {
      cwd,
      encoding: "utf8",
    });
    chmodSync(join(cwd, "results/locked"), 0o755);
    expect([status, stdout]).toEqual([
      2,
      expect.stringContaining("`results/locked` is a folder that cannot be listed"),
    ]);
  },
);

test.skipIf(process.platform === "win32")("an empty pipe beside other results is missing evidence", () => {
  const cwd = folderWith({ "good.jsonl": [good] });
  const command = [
    "-c",
    'true | "$0" "$1" check good.jsonl /dev/stdin',
    process.execPath,
    join(inject("dist"), "cli.js"),
  ];
  expect(spawnSync("sh", command, { cwd }).status).toBe(2);
});

test.skipIf(process.platform === "win32").each(["SIGTERM", "SIGKILL"])(
  "%s leaves no copy of a pipe behind",
  async (signal) => {
    const cwd = folderWith();
    spawnSync("mkfifo", ["pipe"], { cwd });
    const env = { ...process.env, TMPDIR: folderWith() };
    const gate = spawn(process.execPath, [join(inject("dist"), "cli.js"), "check", "pipe"], { cwd, env });
    // More than a pipe holds, so the gate has begun its copy by the time that this is all written.
    const writer = spawn("sh", ["-c", "exec 3> pipe; head -c 1000000 /dev/zero >&3; echo; read _"], { cwd });
    await once(writer.stdout, "data");
    gate.kill(signal);
    await once(gate, "exit");
    writer.kill();
    expect(readdirSync(env.TMPDIR).filter((name) => name.startsWith("trajectory-gate"))).toEqual([]);
  },
);
