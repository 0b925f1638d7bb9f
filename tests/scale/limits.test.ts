import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { folderWith } from "../support/run.ts";
import { times, trial } from "../support/trials.ts";
import { zip } from "../support/zip.ts";

const record = JSON.stringify(trial(["user: Hi"]));
const blank = () => Buffer.concat([Buffer.from(`${record}\n`), Buffer.alloc(2 ** 27, " ")]);
const nestedZip = async (depth) => (depth === 0 ? record : zip({ "r.zip": await nestedZip(depth - 1) }));
const aliases = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${times(9, `*a${n}`).join(", ")}]`);
const loops =
  "rules: { r: { kind: forbid, steps: { where: 'args.n.exists(a, args.n.exists(b, args.n.exists(c, a + b + c < 0.0)))' } } }";

test.each([
  [
    "a record of 300 MiB",
    () => ({ "r.jsonl": Buffer.concat([Buffer.from('{"task_id": "'), Buffer.alloc(300 * 2 ** 20, "x")]) }),
    2,
    /over the limit of 256 MiB/,
  ],
  [
    "endless nesting",
    () => ({ "r.jsonl": `${record}\n{"task_id": "t", "x": ${"[".repeat(3e7)}` }),
    2,
    /nested past the limit/,
  ],
  ["a zip bomb", async () => ({ "r.zip": await zip({ "r.jsonl": blank() }) }), 2, /500 times its size/],
  ["a gzip bomb", () => ({ "r.jsonl.gz": gzipSync(blank()) }), 2, /500 times its size/],
  ["zips in zips", async () => ({ "r.zip": await nestedZip(7) }), 2, /more than 4 archives/],
  [
    "a slice for each trial",
    () => ({
      "r.jsonl": times(2100, 0).map((_, n) => ({ task_id: n, success: true })),
      "trajectory-gate.yml": "slices: { s: { group_by: trial.task_id } }",
    }),
    2,
    /limit of 2000 slices/,
  ],
  [
    "aliases of aliases",
    () => ({ "r.jsonl": record, "trajectory-gate.yml": ["a0: &a0 x", ...aliases].join("\n") }),
    3,
    /fewer aliases/,
  ],
  [
    "loops in loops",
    () => ({
      "r.jsonl": [trial([`t ${JSON.stringify({ n: times(5000, 1) })} -> "ok"`])],
      "trajectory-gate.yml": loops,
    }),
    2,
    /loops past the limit/,
  ],
])("%s is refused in a small heap, and leaves nothing behind", async (_, make, code, message) => {
  const files = await make();
  const [cwd, temp] = [folderWith(files), folderWith()];
  const args = ["--max-old-space-size=200", join(inject("dist"), "cli.js"), "check", Object.keys(files)[0]];
  const run = spawnSync(process.execPath, args, { cwd, encoding: "utf8", env: { ...process.env, TMPDIR: temp } });
  expect([run.status, run.stdout + run.stderr, readdirSync(temp)]).toEqual([code, expect.stringMatching(message), []]);
});
