// The machine's troubles rather than the input's: a full disk, a lost connection, and what is left on disk.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { test as onGitHub } from "../action/scenario.ts";
import { cli, folderWith } from "../support/run.ts";
import { jsonl, outcomes, times } from "../support/trials.ts";
import { zip } from "../support/zip.ts";

const results = jsonl(outcomes(times(150, 4)));
/** A zip in a zip is the input that has to be put on disk. */
const nested = async (inner: Buffer) => ({
  "r.zip": await zip({ "inner.zip": inner }),
  "sound.jsonl": [{ suite: "other", task_id: "sound", success: true }],
});
const stored = await zip({ "r.jsonl": results }, { compress: false });

/** Runs a shell script in which `gate` is the built CLI. */
function shell(script: string, cwd: string, wrapper: string[] = []) {
  const [file, ...args] = [...wrapper, "sh", "-c", `gate() { "$NODE" "$CLI" "$@"; }; ${script}`];
  const env = { PATH: process.env.PATH, NODE: process.execPath, CLI: join(inject("dist"), "cli.js") };
  return spawnSync(file, args, { cwd, env, encoding: "utf8" });
}

describe.skipIf(!existsSync("/dev/full"))("a full disk is an error, though the results pass", () => {
  test.each(["--json", "--trials"])("for %s", (option) => {
    const run = cli(["check", "r.jsonl", option, "/dev/full"], folderWith({ "r.jsonl": results }));
    expect(run).toMatchObject({ code: 3, stderr: expect.stringMatching(/\/dev\/full.*no space left/) });
  });

  test("for standard output", () => {
    const run = shell("gate check r.jsonl --json - > /dev/full", folderWith({ "r.jsonl": results }));
    expect(run).toMatchObject({ status: 3, stderr: expect.stringContaining("no space left") });
  });
});

// The mount is private to the script, and goes with it.
const PRIVATE_MOUNTS = ["unshare", "--map-root-user", "--mount"];
const canMount = spawnSync(PRIVATE_MOUNTS[0], [...PRIVATE_MOUNTS.slice(1), "true"]).status === 0;

test.skipIf(!canMount)("a full temporary folder is inconclusive, and is emptied again", async () => {
  const script =
    "mkdir tmp && mount -t tmpfs -o size=16k tmpfs tmp && TMPDIR=tmp gate check r.zip sound.jsonl; echo $? $(ls tmp) >&2";
  const { stdout, stderr } = shell(script, folderWith(await nested(stored)), PRIVATE_MOUNTS);
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^Inconclusive.*no space left/), "2\n"]);
});

test.each([
  ["a sound archive", stored, 0],
  ["a damaged archive", stored.subarray(0, -10), 2],
])("%s leaves nothing in the temporary folder", async (_, inner, code) => {
  const [cwd, temporary] = [folderWith(await nested(inner)), folderWith()];
  expect(shell(`TMPDIR="${temporary}" gate check .`, cwd).status).toBe(code);
  expect(readdirSync(temporary)).toEqual([]);
});

onGitHub.for([
  ["the connection is lost", true],
  ["the response ends early", false],
])(
  "a download is inconclusive and removed when %s, even with no digest",
  async ([, isLost], { github, expect, onTestFinished }) => {
    await github.land();
    const event = await github.propose();
    for (const artifact of github.repo.artifacts) artifact.digest = null;
    const storage = createServer(({ url }, response) => {
      const { id, bytes } = github.repo.artifacts.find((artifact) => url.startsWith(`/${artifact.id}?`)) ?? {};
      // The Action's own uploads come here too.
      if (!bytes) return void response.writeHead(404).end();
      const half = bytes.subarray(0, bytes.length >> 1);
      if (id !== event.uploads[0].id) response.end(bytes);
      else if (isLost)
        response.writeHead(200, { "content-length": bytes.length }).write(half, () => response.destroy());
      else response.end(half);
    });
    await once(storage.listen(0, "127.0.0.1"), "listening");
    github.storageUrl = `http://127.0.0.1:${(storage.address() as any).port}`;
    const temporary = mkdtempSync(join(tmpdir(), "trajectory-gate-test-"));
    onTestFinished(() => {
      storage.close().closeAllConnections();
      rmSync(temporary, { recursive: true });
    });

    const step = await github.gate(event, {
      inputs: { baseline: "none" },
      env: { RUNNER_TEMP: temporary, TMPDIR: temporary },
    });
    expect(step).toMatchObject({ code: 2, report: { headline: expect.stringMatching(/^Inconclusive.*eval-1/) } });
    // Later steps read the reports.
    expect(readdirSync(temporary)).toEqual([expect.stringMatching(/^trajectory-gate-report-/)]);
  },
);
