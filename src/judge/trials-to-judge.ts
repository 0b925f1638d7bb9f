import { resolve } from "node:path";
import type { Config } from "../config/config.ts";
import { applyOverlays, matchOverlays } from "../evidence/overlays.ts";
import { groupBy } from "../model/collections.ts";
import { overwriteError, formatLocation, GateError } from "../model/error.ts";
import type { Problem, Trial } from "../model/trial.ts";
import { localInput } from "../evidence/evidence.ts";
import { type Found, importOptionsOf, readInputs } from "../evidence/read-inputs.ts";

export interface NamedTrial {
  /** With its overlays applied. */
  readonly trial: Trial;
  /** The fields by which an overlay names it. */
  readonly name: Readonly<Record<string, unknown>>;
}

/** Whether a record is one that `judge` wrote, or an untouched row of its review queue. */
function isOurs({ trajectory, success, details, scores }: Trial): boolean {
  return !trajectory && success === null && (details?.graders !== undefined || scores === undefined);
}

/** Reads the trials in `paths`. An earlier output among them is passed over; anything else is never overwritten. */
export async function readTrialsToJudge(
  paths: readonly string[],
  outputs: readonly string[],
  config: Config,
  cwd: string,
) {
  const written = new Set(outputs.map((output) => resolve(cwd, output)));
  const traced: Trial[] = [];
  const bare: Trial[] = [];
  const problems: Problem[] = [];
  let clash: string | undefined;
  const take = (found: Found) => {
    if (written.has(resolve(cwd, found.file))) {
      const precious = found.kind === "trial" ? !isOurs(found.trial) : !["problem", "ignored"].includes(found.kind);
      if (precious) clash = found.file;
    } else if (found.kind === "trial") (found.trial.trajectory ? traced : bare).push(found.trial);
    else if (found.kind === "problem") problems.push(found.problem);
  };
  await readInputs(localInput(paths).inputs, cwd, take, importOptionsOf(config));
  if (clash !== undefined) throw overwriteError(clash);
  const { overlays, standalone, strays } = matchOverlays(traced, bare);
  const trials = [...traced, ...standalone];
  const names = namesOf(trials);
  const named = trials.map((trial, at): NamedTrial => {
    const { suite, taskId, trial: number, traceId } = names[at]!;
    const name = { suite: suite ?? undefined, task_id: taskId ?? undefined, trial: number, trace_id: traceId };
    return { trial: applyOverlays(trial, overlays.get(trial)), name };
  });
  return { trials: named, problems: [...problems, ...strays] };
}

/** Tries each name as the gate will, so that nothing is paid for that would not find its trial again. */
function namesOf(trials: readonly Trial[]): Trial[] {
  const byTrace = groupBy(trials, (trial) => trial.traceId);
  const names = trials.map((trial) => ({
    ...trial,
    trajectory: undefined,
    success: null,
    scores: {},
    inferredBundle: undefined,
    traceId: trial.taskId === null || byTrace.get(trial.traceId)!.length === 1 ? trial.traceId : undefined,
  }));
  const { overlays } = matchOverlays(trials, names);
  const lost = trials.find((trial, at) => overlays.get(trial)?.length !== 1 || overlays.get(trial)![0] !== names[at]);
  if (!lost) return names;
  throw new GateError(
    "usage",
    `The trial at ${formatLocation(lost.source)} cannot be told from another, so no score could name it. Give each record its own \`trial\` or \`trace_id\`, and remove copies.`,
  );
}
