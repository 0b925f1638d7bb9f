import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { inject, onTestFinished } from "vitest";
import { folderWith } from "../support/run.ts";

export const HARNESS = [process.execPath, resolve("tests/run/harness.mjs")];

export const tasks = (count) => Array.from({ length: count }, (_, at) => `t${at}`);

/** A folder with a config, in which the built CLI runs the fake harness. Three tasks of two trials, unless changed. */
export function project({ evidence = {}, ...config }: any = {}, files = {}) {
  const cwd = folderWith({
    "trajectory-gate.yml": JSON.stringify({
      version: 1,
      evidence: { tasks: tasks(3), trials_per_task: 2, ...evidence },
      rules: { "no-wipe": { kind: "forbid", steps: { tool: "wipe" } } },
      ...config,
    }),
    ...files,
  });
  const path = (name) => join(cwd, name);

  function start(args, habits = {}) {
    const env = { ...process.env, HABITS: JSON.stringify(habits) };
    const child = spawn(process.execPath, [join(inject("dist"), "cli.js"), ...args], { cwd, env });
    onTestFinished(() => void child.kill());
    const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).then(
      ([[code], stdout, stderr]) => ({ code, stderr, stdout, report: stdout[0] === "{" && JSON.parse(stdout) }),
    );
    return { child, ended };
  }
  const startRun = (habits = {}, options = [], command = HARNESS) =>
    start(["run", "--out", "out", "--json", "-", ...options, "--", ...command], habits);
  const log = () =>
    existsSync(path("calls.log"))
      ? readFileSync(path("calls.log"), "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];
  const calls = () => log().filter(({ plan }) => plan);
  return {
    cwd,
    path,
    log,
    calls,
    startRun,
    cli: (...args) => start(args).ended,
    run: (...args: Parameters<typeof startRun>) => startRun(...args).ended,
    /** For each call, its plan as `task#trial`. */
    plans: () => calls().map(({ plan }) => plan.map(({ task_id, trial }) => `${task_id}#${trial}`).join(" ")),
  };
}
