import type { Config } from "../config/config.ts";
import { Evidence, localInput, type RunInput } from "../evidence/evidence.ts";
import { matchOverlays } from "../evidence/overlays.ts";
import { groupBy } from "../model/collections.ts";
import { overwriteError, formatLocation, GateError } from "../model/error.ts";
import { traceKey } from "../model/identity.ts";
import type { Trial } from "../model/trial.ts";
import { publicName } from "../redact/outputs.ts";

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

/** Reads the trials in `paths`. `outputs` are files that exist and are to be replaced: only our own may be. */
export async function readTrialsToJudge(
  paths: readonly string[],
  outputs: readonly string[],
  config: Config,
  cwd: string,
) {
  async function trialsOf(input: RunInput) {
    const evidence = new Evidence(input, cwd);
    const trials: Trial[] = [];
    const contents = await evidence
      .trials(config.import, (trial) => trials.push(trial))
      .finally(() => evidence.close());
    return { ...contents, trials };
  }

  for (const output of outputs) {
    const { trials, bundleFiles } = await trialsOf(localInput([output]));
    if (bundleFiles.length > 0 || !trials.every(isOurs)) throw overwriteError(output);
  }
  const { trials, problems } = await trialsOf({ ...localInput(paths), except: outputs });
  const shown = (name: string | null | undefined) => (name == null ? undefined : publicName(name));
  const named = namesOf(trials).map(({ suite, taskId, trial: number, traceId }, at): NamedTrial => {
    const name = { suite: shown(suite), task_id: shown(taskId), trial: number, trace_id: shown(traceId) };
    return { trial: trials[at]!, name };
  });
  return { trials: named, problems };
}

/** Tries each name as the gate will, so that nothing is paid for that would not find its trial again. */
function namesOf(trials: readonly Trial[]): Trial[] {
  const byTrace = groupBy(trials, traceKey);
  const names = trials.map((trial) => ({
    ...trial,
    trajectory: undefined,
    success: null,
    scores: {},
    inferredBundle: undefined,
    traceId: trial.taskId === null || byTrace.get(traceKey(trial))!.length === 1 ? trial.traceId : undefined,
  }));
  const { overlaysAt } = matchOverlays(trials, names);
  const lost = trials.find((_, at) => overlaysAt(at).length !== 1 || overlaysAt(at)[0] !== names[at]);
  if (!lost) return names;
  throw new GateError(
    "usage",
    `The trial at ${formatLocation(lost.source)} cannot be told from another, so no score could name it. Give each record its own \`trial\` or \`trace_id\`, and remove copies.`,
  );
}
