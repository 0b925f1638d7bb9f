import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { folderWith } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const CONFIG =
  "tools: { get: read }\nrules: { looked: { kind: precede, steps: { tool: pay }, by: { tool: [get, rare] } } }";
const filler = `user: ${"word ".repeat(4000)}`;

/** 40 MB, with an overlay, a damaged line and a tool of its own far enough in to fall to a worker. */
function files() {
  const lines = Array.from({ length: 2000 }, (_, n) =>
    JSON.stringify(
      trial([filler, ...(n % 7 ? [`${n > 1500 ? "rare" : "get"} {} -> "x"`] : []), `pay {"n": ${n}} -> "ok"`], {
        task_id: n >> 1,
        trace_id: `t${n}`,
        cost_usd: n / 7,
      }),
    ),
  );
  lines.splice(1700, 0, '{"trace_id": "t1900", "scores": {"tone": 1}}', '{"task_id": oops}');
  return { "run/r.jsonl": lines.join("\n"), "trajectory-gate.yml": CONFIG };
}

/** Runs in every thread. It holds the main one back until a worker has started, and counts or ends the worker's batches. */
const PRELOAD = `const threads = require("node:worker_threads");
if (threads.isMainThread) {
  const Worker = threads.Worker;
  threads.Worker = class extends Worker {
    constructor(...args) {
      const started = new Int32Array(new SharedArrayBuffer(4));
      threads.setEnvironmentData("started", started);
      super(...args);
      Atomics.wait(started, 0, 0, 30000);
    }
    postMessage(...args) {
      process.stderr.write("batch\\n");
      super.postMessage(...args);
    }
  };
} else {
  const post = threads.parentPort.postMessage;
  threads.parentPort.postMessage = function (message) {
    if (message !== "ready" && process.env.DIE) process.exit(1);
    post.call(this, message);
    Atomics.store(threads.getEnvironmentData("started"), 0, 1);
    Atomics.notify(threads.getEnvironmentData("started"), 0);
  };
}`;

function check(cwd, threads, env = {}) {
  const args = [
    "--require",
    "./preload.cjs",
    join(inject("dist"), "cli.js"),
    "check",
    "run",
    "--json",
    "-",
    "--threads",
    threads,
  ];
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
  return { json: stdout, batches: stderr.match(/^batch$/gm)?.length ?? 0 };
}

test("workers give the report of one thread, byte for byte, and a dead one is missing evidence", () => {
  const cwd = folderWith({ ...files(), "preload.cjs": PRELOAD });
  const [one, three] = [check(cwd, "1"), check(cwd, "3")];
  expect([one.batches, three.batches > 0]).toEqual([0, true]);
  expect(three.json).toBe(one.json);
  expect(JSON.parse(one.json)).toMatchObject({
    candidate: { trials: 2000 },
    rules: { looked: { violations: 286 } },
    layers: { evidence: "inconclusive" },
  });

  const [readable] = JSON.parse(check(cwd, "2", { DIE: "1" }).json).checks;
  expect(readable).toMatchObject({
    status: "inconclusive",
    reason: expect.stringContaining("a worker thread stopped"),
  });
});

test("a large run takes its pass mark and its overlays, and drops an overlay that only seemed to name a trial", () => {
  const records = Array.from({ length: 2000 }, (_, n) =>
    trial([filler], { task_id: n >> 1, trial: n & 1, success: undefined, reward: n % 4 ? 0.8 : 0.2 }),
  );
  const overlays = records.map(({ task_id, trial: number }, n) => ({
    ...(n === 1901 && { suite: "another" }),
    task_id,
    trial: number,
    tags: { late: n >= 1500 },
  }));
  const cwd = folderWith({
    "run/results.jsonl": records,
    "run/tags.jsonl": overlays,
    "trajectory-gate.yml": "import: { pass_mark: 0.5 }\nslices: { late: { group_by: tags.late } }",
    "preload.cjs": PRELOAD,
  });
  const [one, two] = [check(cwd, "1"), check(cwd, "2")];
  expect([two.batches > 0, two.json]).toEqual([true, one.json]);
  expect(JSON.parse(one.json).slices).toMatchObject({
    all: { candidate: { metrics: { task_success_rate: { numerator: 1500, denominator: 2000 } } } },
    "late=true": { candidate: { trials: 499 } },
    "late=(none)": { candidate: { trials: 1 } },
  });
});
