import { countOf, groupBy } from "../../model/collections.ts";
import { folderOf, counted } from "../../model/text.ts";
import type { Scores, Trial } from "../../model/trial.ts";
import type { Item, Reader } from "../define.ts";
import { harbor, isTrajectory, isTrialResult } from "./format.ts";
import { fieldsOf, firstAmount, firstText, recordsOf, timeOf, totalOf } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { outcomeOf } from "../outcome.ts";
import { problemFrom, Unreadable } from "../unreadable.ts";
import { agentBundle, type AtifFile, readAtif, referencesOf, type Resolve } from "./atif.ts";

/** A trial's folder, from the name of a file that its agent or its verifier left there. */
const TRIAL_FOLDER = /^(|.*?\/)(?:steps\/[^/]+\/)?(?:agent|verifier|artifacts)\//;

export function harborReader(options: ImportOptions): Reader {
  const [trajectories, results, jobs]: [AtifFile[], AtifFile[], AtifFile[]] = [[], [], []];
  const trialFolders = new Set<string>();
  /** The folder of the trial that a file was left in. A folder above that one may be named `agent` too. */
  const trialFolderOf = (file: string, above = ""): string | undefined => {
    const [matched, folder] = TRIAL_FOLDER.exec(file.slice(above.length)) ?? [];
    if (matched === undefined) return undefined;
    return trialFolders.has(above + folder) ? above + folder : trialFolderOf(file, above + matched);
  };
  return {
    record(record, source) {
      (isTrajectory(record) ? trajectories : isTrialResult(record) ? results : jobs).push({ record, source });
      if (isTrialResult(record)) trialFolders.add(folderOf(source.file));
      return [];
    },
    // An agent's own logs repeat its trajectory, in formats that would be read as further trials.
    isWorkingFile: (file) => trialFolderOf(file) !== undefined && !/\/agent\/trajectory[^/]*\.json$/.test(`/${file}`),
    *finish(): Generator<Item> {
      const byName = new Map(trajectories.map((file) => [file.source.file, file]));
      const resolve: Resolve = (from, path) =>
        typeof path === "string"
          ? byName.get(folderOf(from.source.file) + path.replace(/^\.\/|^\/.*\//, ""))
          : undefined;
      const referred = new Set(trajectories.flatMap((file) => referencesOf(file).map((path) => resolve(file, path))));
      const roots = groupBy(
        trajectories.filter((file) => !referred.has(file)),
        ({ source }) => trialFolderOf(source.file),
      );

      for (const result of results) {
        yield* attempt(result, function* () {
          const scores = fieldsOf(fieldsOf(result.record.verifier_result).rewards) as Scores;
          const scorer = options.scorer ?? ("reward" in scores ? "reward" : undefined);
          const { success, doubt } = outcomeOf(scores, { ...options, scorer });
          yield { ...trialOf(result, roots.get(folderOf(result.source.file)) ?? [], resolve), scores, success };
          if (doubt) throw doubt;
        });
      }
      const alone = roots.get(undefined) ?? [];
      const idOf = ({ record }: AtifFile) => firstText(record.session_id, record.trajectory_id);
      for (const [id, files] of groupBy(alone, idOf)) {
        for (const file of files) {
          const { source } = file;
          // A session's id need not be unique to one trajectory.
          const traceId = (files.length === 1 ? id : firstText(file.record.trajectory_id)) ?? source.file;
          yield* attempt(file, () => [
            { ...readAtif([file], resolve), source, suite: null, taskId: null, traceId, tags: {}, success: null },
          ]);
        }
      }
      for (const job of jobs) {
        const planned = firstAmount(job.record.n_total_trials) ?? 0;
        const found = countOf(results, ({ source }) => source.file.startsWith(folderOf(job.source.file)));
        if (found >= planned) continue;
        const cause = `is of a job of ${counted(planned, "trial")}, but its folder has the results of ${found}`;
        yield problemFrom(new Unreadable(cause, "Let the job finish, and upload its whole folder."), job.source);
      }
    },
  };
}

function* attempt({ source }: AtifFile, read: () => Iterable<Trial>): Generator<Item> {
  try {
    for (const trial of read()) yield { kind: "trial", format: harbor.name, trial };
  } catch (error) {
    yield problemFrom(error, source);
  }
}

function trialOf({ record, source }: AtifFile, roots: readonly AtifFile[], resolve: Resolve): Omit<Trial, "success"> {
  // A task of several steps has a trajectory and a usage for each.
  const stages = recordsOf(record.step_results);
  const stageOf = (root: AtifFile) =>
    stages.findIndex((stage) => root.source.file.includes(`steps/${firstText(stage.step_name)}/`));
  const traced = readAtif(
    roots.toSorted((a, b) => stageOf(a) - stageOf(b)),
    resolve,
  );
  const usages = (record.agent_result == null ? stages : [record]).map((part) => fieldsOf(part.agent_result));
  const agent = fieldsOf(record.agent_info);
  const timing = fieldsOf(record.agent_execution ?? record);
  const [start, end] = [timeOf(timing.started_at), timeOf(timing.finished_at)];
  return {
    source,
    suite: firstText(record.source) ?? null,
    taskId: firstText(record.task_name) ?? null,
    traceId: firstText(record.trial_name),
    taskVersion: firstText(record.task_checksum),
    tags: {},
    inferredBundle: { ...traced.inferredBundle, ...agentBundle(agent, fieldsOf(agent.model_info).name) },
    trajectory: traced.trajectory,
    tokens: totalOf(usages.flatMap((usage) => [usage.n_input_tokens, usage.n_output_tokens])) || traced.tokens,
    costUsd: totalOf(usages.map((usage) => usage.cost_usd)) || traced.costUsd,
    durationMs: start === undefined || end === undefined ? traced.durationMs : end - start,
    startedAtMs: start ?? traced.startedAtMs,
    details: { stop_reason: fieldsOf(record.exception_info).exception_type },
  };
}
