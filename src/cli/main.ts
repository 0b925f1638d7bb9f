#!/usr/bin/env node
import manifest from "../../package.json" with { type: "json" };
import { limitHeapGrowth } from "../io/heap.ts";
import { GateError } from "../model/error.ts";
import { EXIT_CODES } from "../model/report.ts";
import { printable, suggestion } from "../model/text.ts";
import type { Command } from "./command.ts";

/** Each is loaded when it is asked for, so that none pays for the others. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["check", async () => (await import("./check.ts")).check],
  ["run", async () => (await import("./run.ts")).run],
  ["bundle", async () => (await import("./bundle.ts")).bundle],
  ["fetch", async () => (await import("./fetch.ts")).fetch],
  ["promote", async () => (await import("./promote.ts")).promote],
  ["shard", async () => (await import("./shard.ts")).shard],
  ["judge", async () => (await import("./judge.ts")).judge],
  ["explain", async () => (await import("./explain.ts")).explain],
  ["test", async () => (await import("./test.ts")).test],
  ["init", async () => (await import("./init.ts")).init],
  ["docs", async () => (await import("./docs.ts")).docs],
]);

const HELP = `Usage: trajectory-gate <command> [options]

Decides whether an AI agent may ship, from the trajectories of its evals.

  check <path>...       Gate eval results, against a baseline if there is one
  run --out <folder>    Call your harness for only the trials that the verdict needs, and check them
  explain <path>...     Print one trajectory, with its findings in place
  test [<path>...]      Test the rules on their examples, and on mutants of these results
  init <path>...        Draft a config and a workflow from eval results
  bundle --out <file>   Record the versions and digests of this checkout
  fetch --out <folder>  Download the baseline and history that the Action would use
  shard <path>...       Grade one part of a run into a small file that check merges
  judge <path>...       Run the model graders, and write their scores as an overlay
  promote --stage <s>   Decide whether a release may move on to a canary stage
  docs [<page>]         Print a page of the manual. Start with "docs walkthrough"

Run "trajectory-gate <command> --help" for its options.
`;

const isHelp = (arg: string) => arg === "--help" || arg === "-h";

async function main([name, ...args]: string[]): Promise<number> {
  const print = (text: string) => (process.stdout.write(text), 0);
  if (name === undefined) return (process.stderr.write(HELP), EXIT_CODES.error);
  if (name === "--version" || name === "-v") return print(`${manifest.version}\n`);
  if (isHelp(name) || name === "help") return print((await COMMANDS.get(args[0] ?? "")?.())?.help ?? HELP);
  const command = await COMMANDS.get(name)?.();
  if (!command) throw new GateError("usage", `Unknown command "${name}". ${suggestion(name, [...COMMANDS.keys()])}`);
  // What follows "--" is not ours: it may be another program's command line.
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return own.some(isHelp) ? print(command.help) : command.run(args);
}

function failIfUnwritten(error: NodeJS.ErrnoException | null): void {
  // A reader that stops early, as `head` does, changes no verdict.
  if (!error || error.code === "EPIPE") return;
  process.stderr.write(`Standard output cannot be written (${error.message}).\n`);
  process.exit(EXIT_CODES.error);
}
process.stdout.on("error", failIfUnwritten);

async function reportCrash(error: unknown): Promise<number> {
  const { redactAll } = await import("../redact/outputs.ts");
  const { sourceStack } = await import("../io/crash.ts");
  // Anything but a GateError is our bug, and keeps its stack. Exit code 1 would read as a verdict.
  const text = error instanceof GateError ? error.message : `Internal error: ${sourceStack(error)}`;
  process.stderr.write(`${redactAll(text).split("\n").map(printable).join("\n")}\n`);
  return EXIT_CODES.error;
}

/** Left to itself, Node would first wait for the compiler to finish optimising code that will never run again. */
function exitWhenWritten(code: number): void {
  failIfUnwritten(process.stdout.errored);
  process.exitCode = code;
  if (process.stdout.writableLength + process.stderr.writableLength === 0) process.exit();
}

limitHeapGrowth();
void main(process.argv.slice(2)).catch(reportCrash).then(exitWhenWritten);
