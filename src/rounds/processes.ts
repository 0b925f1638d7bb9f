import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import crossSpawn from "cross-spawn";
import { GateError, messageOf } from "../model/error.ts";
import { quote } from "../model/text.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const IS_WINDOWS = process.platform === "win32";

/** How long a command has to save its work. GitHub kills a cancelled step after ten seconds. */
const GRACE_MS = 3000;
/** How long what a command left running has to end by itself, and then again after SIGTERM. */
const LEFTOVER_MS = 500;
const POLL_MS = 20;

/** Keeps the last line that it was sent, and kills those groups when its input closes. So even SIGKILL leaves none. */
const WATCHDOG = 'while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done';

/** This process was told to stop, and its children have ended. */
export class Interrupted extends Error {
  readonly signal: NodeJS.Signals;

  constructor(signal: NodeJS.Signals) {
    super(`Stopped by ${signal}.`);
    this.signal = signal;
  }
}

/** Runs a command without a shell, and gives its exit code, or the signal that ended it. */
export type Execute = (command: readonly string[], env: NodeJS.ProcessEnv) => Promise<number | NodeJS.Signals>;

/** Lets `use` run commands. None of them, and nothing that they started, outlives it. */
export async function withProcesses<T>(use: (execute: Execute) => Promise<T>): Promise<T> {
  // Each command leads a process group, which is how its own children are reached.
  const groups = new Set<number>();
  const leaders = new Set<number>();
  const watchdog = IS_WINDOWS ? undefined : startWatchdog();
  const tellWatchdog = () => watchdog?.stdin?.write(`${[...groups].join(" ")}\n`);
  let stopping: Promise<void> | undefined;
  let interrupted: Interrupted | undefined;

  async function stopAll(signal: NodeJS.Signals): Promise<void> {
    if (IS_WINDOWS) {
      for (const pid of leaders) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
      return;
    }
    const all = [...new Set([...groups, ...groupsBelow(leaders)])];
    for (const group of all) groups.add(group);
    tellWatchdog();
    for (const group of all) send(group, signal);
    await until(() => leaders.size === 0, GRACE_MS);
    await endGroups(all);
    groups.clear();
    tellWatchdog();
  }

  function onSignal(signal: NodeJS.Signals): void {
    interrupted ??= new Interrupted(signal);
    stopping ??= stopAll(signal);
  }

  const execute: Execute = async (command, env) => {
    if (stopping) throw interrupted ?? new Error("the round has ended");
    const child = await start(command, env, (pid) => {
      leaders.add(pid);
      groups.add(pid);
      tellWatchdog();
    });
    leaders.delete(child.pid);
    if (!stopping && !IS_WINDOWS) {
      await endGroups([child.pid]);
      groups.delete(child.pid);
      tellWatchdog();
    }
    if (interrupted) throw interrupted;
    return child.ending;
  };

  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    const result = await use(execute);
    if (interrupted) throw interrupted;
    return result;
  } finally {
    await (stopping ??= stopAll("SIGTERM"));
    for (const signal of SIGNALS) process.off(signal, onSignal);
    watchdog?.stdin?.end();
  }
}

async function start([program, ...args]: readonly string[], env: NodeJS.ProcessEnv, onStart: (pid: number) => void) {
  try {
    // Standard output is kept for the report. On Windows, `cross-spawn` finds and runs a `.cmd` file such as npx.
    const child = crossSpawn(program!, args, { env, stdio: ["ignore", 2, 2], detached: !IS_WINDOWS });
    if (child.pid !== undefined) onStart(child.pid);
    const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals | null];
    return { pid: child.pid!, ending: code ?? signal! };
  } catch (error) {
    const advice = "Check its name. No shell is used, so give one if you need it: -- sh -c '<command>'";
    throw new GateError("usage", `${quote(program!)} cannot be started (${messageOf(error)}). ${advice}`);
  }
}

/** Without a shell to run it, only a SIGKILL of this process goes unanswered. */
function startWatchdog(): ChildProcess {
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG], { stdio: ["pipe", "ignore", "ignore"], detached: true });
  watchdog.on("error", () => {}).unref();
  watchdog.stdin?.on("error", () => {});
  return watchdog;
}

/** The groups of all that descend from these processes. A browser, for one, is usually started in a group of its own. */
function groupsBelow(roots: ReadonlySet<number>): number[] {
  if (roots.size === 0) return [];
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], { encoding: "utf8" });
  const table = (stdout ?? "").split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const below = new Set(roots);
  for (const parent of below) for (const [pid, ppid] of table) if (ppid === parent) below.add(pid!);
  return table.flatMap(([pid, , group]) => (below.has(pid!) && below.has(group!) ? group! : []));
}

async function endGroups(groups: readonly number[]): Promise<void> {
  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    if (await until(() => !groups.some((group) => send(group, 0)), LEFTOVER_MS)) return;
    for (const group of groups) send(group, signal);
  }
}

/** False when the group has ended. */
function send(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

async function until(holds: () => boolean, mostMs: number): Promise<boolean> {
  const deadline = Date.now() + mostMs;
  while (!holds() && Date.now() < deadline) await setTimeout(POLL_MS);
  return holds();
}
