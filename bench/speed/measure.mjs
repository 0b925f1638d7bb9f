import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { inspect, isDeepStrictEqual } from "node:util";
import which from "which";

/** It counts every thread, and unlike a probe inside the child it adds nothing to Node's start. */
const GNU_TIME = which.sync("gtime", { nothrow: true }) ?? which.sync("time", { nothrow: true });
if (!GNU_TIME) throw new Error("The benchmark needs GNU time: `apt-get install time`, or `brew install gnu-time`.");

/** Runs Node on `args`. A figure counts only if `observe`, given the output and exit code, returns `expected`. */
async function measureOnce({ args, cwd, env, observe, expected }) {
  const started = performance.now();
  // Only the given variables: one such as NODE_EXTRA_CA_CERTS would slow every start, and flatter the ratios.
  const child = spawn(GNU_TIME, ["-f", "\n%U %S %M", process.execPath, ...args], { cwd, env: { ...env } });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  const wall = (performance.now() - started) / 1000;
  let observed;
  try {
    observed = observe(stdout, code);
  } catch (error) {
    observed = error;
  }
  if (!isDeepStrictEqual(observed, expected)) {
    const difference = `gave ${inspect(observed)}, not ${inspect(expected)}`;
    throw new Error(`node ${args.join(" ")} ${difference}\n${(stderr + stdout).slice(0, 3000)}`);
  }
  const [user, system, kibibytes] = stderr.trimEnd().split("\n").at(-1).split(" ").map(Number);
  return { wall, cpu: user + system, peak: kibibytes / 1024 };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each command's median seconds and MiB. They take turns, so that a busy spell of the machine slows them alike. */
export async function compare(commands, rounds) {
  const runs = commands.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, command] of commands.entries()) runs[index].push(await measureOnce(command));
  }
  return runs.map((own) => {
    const of = (key) => median(own.map((run) => run[key]));
    return { wall: of("wall"), cpu: of("cpu"), peak: of("peak") };
  });
}
