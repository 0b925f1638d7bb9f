import { countOf, groupBy } from "../../model/collections.ts";
import { folderOf, counted } from "../../model/text.ts";
import type { Scores, Trial } from "../../model/trial.ts";
import type { Location } from "../../model/error.ts";
import type { Fields, Item, Reader } from "../define.ts";
import { parseJson } from "../json/text.ts";
import { locationOf, type Place, type RawRecord } from "../source.ts";
import { isTrajectory, isTrialResult } from "./shapes.ts";
import { fieldsOf, firstAmount, firstText, linesOf, recordsOf, timeOf, totalOf } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { outcomeOf } from "../outcome.ts";
import { problemFrom, Unreadable } from "../unreadable.ts";
import { agentBundle, readAtif, referencesOf } from "./atif.ts";
import type { AtifFile, Resolve } from "./steps.ts";

/** A trial's folder, from the name of a file that its agent or its verifier left there. */
const TRIAL_FOLDER = /^(|.*?\/)(?:steps\/[^/]+\/)?(?:agent|verifier|artifacts)\//;

/** What the scan notes of a file. The file is read again when its trial is made. */
interface Noted {
  readonly source: Location;
  readonly place: Place;
}

interface NotedTrajectory extends Noted {
  readonly sessionId: string | undefined;
  readonly trajectoryId: string | undefined;
  /** The names of the files that it refers to. */
  readonly refersTo: readonly string[];
}

function nameOfReference(from: Location, path: unknown): string | undefined {
  return typeof path === "string" ? folderOf(from.file) + path.replace(/^\.\/|^\/.*\//, "") : undefined;
}

function noteTrajectory(record: Fields, noted: Noted): NotedTrajectory {
  const refersTo = referencesOf({ record, source: noted.source }).flatMap(
    (path) => nameOfReference(noted.source, path) ?? [],
  );
  return { ...noted, refersTo, sessionId: firstText(record.session_id), trajectoryId: firstText(record.trajectory_id) };
}

/** A trial that is made of the `main` files, and of the trajectories that those refer to. */
function spread(
  main: readonly (Noted | NotedTrajectory)[],
  trajectories: ReadonlyMap<string, NotedTrajectory>,
  trialOfFiles: (main: AtifFile[], resolve: Resolve) => Trial,
): Item {
  const needed = new Set(main);
  for (const file of needed) {
    for (const name of "refersTo" in file ? file.refersTo : [])
      if (trajectories.has(name)) needed.add(trajectories.get(name)!);
  }
  const make = (records: readonly RawRecord[]) => {
    const files = records.map(({ bytes, place }) => ({
      record: fieldsOf(parseJson(bytes)),
      source: locationOf(place),
    }));
    const byName = new Map<string | undefined, AtifFile>(files.map((file) => [file.source.file, file]));
    return trialOfFiles(files.slice(0, main.length), (from, path) => byName.get(nameOfReference(from.source, path)));
  };
  return { kind: "spread", source: main[0]!.source, recipe: { places: [...needed].map(({ place }) => place), make } };
}

export function harborReader(options: ImportOptions): Reader {
  const trajectories: NotedTrajectory[] = [];
  const results: (Noted & { readonly scores: Scores })[] = [];
  const jobs: (Noted & { readonly planned: number })[] = [];
  const trialFolders = new Set<string>();
  /** The folder of the trial that a file was left in. A folder above that one may be named `agent` too. */
  const trialFolderOf = (file: string, above = ""): string | undefined => {
    const [matched, folder] = TRIAL_FOLDER.exec(file.slice(above.length)) ?? [];
    if (matched === undefined) return undefined;
    return trialFolders.has(above + folder) ? above + folder : trialFolderOf(file, above + matched);
  };
  return {
    record(record, { place }) {
      const noted = { place, source: locationOf(place) };
      if (isTrajectory(record)) trajectories.push(noteTrajectory(record, noted));
      else if (isTrialResult(record)) {
        results.push({ ...noted, scores: fieldsOf(fieldsOf(record.verifier_result).rewards) as Scores });
        trialFolders.add(folderOf(noted.source.file));
      } else jobs.push({ ...noted, planned: firstAmount(record.n_total_trials) ?? 0 });
      return [];
    },
    // An agent's own logs repeat its trajectory, in formats that would be read as further trials.
    isWorkingFile: (file) => trialFolderOf(file) !== undefined && !/\/agent\/trajectory[^/]*\.json$/.test(`/${file}`),
    *finish(): Generator<Item> {
      const byName = new Map(trajectories.map((file) => [file.source.file, file]));
      const referred = new Set(trajectories.flatMap((file) => file.refersTo));
      const roots = groupBy(
        trajectories.filter(({ source }) => !referred.has(source.file)),
        ({ source }) => trialFolderOf(source.file),
      );
      for (const result of results) {
        const { scores, source } = result;
        const scorer = options.scorer ?? ("reward" in scores ? "reward" : undefined);
        const { success, doubt } = outcomeOf(scores, { ...options, scorer });
        const files = [result, ...(roots.get(folderOf(source.file)) ?? [])];
        yield spread(files, byName, ([own, ...others], resolve) => ({
          ...trialOf(own!, others, resolve),
          scores,
          success,
        }));
        if (doubt) yield problemFrom(doubt, source);
      }
      for (const [id, files] of groupBy(roots.get(undefined) ?? [], (file) => file.sessionId ?? file.trajectoryId)) {
        for (const file of files) {
          const { source } = file;
          // A session's id need not be unique to one trajectory.
          const traceId = (files.length === 1 ? id : file.trajectoryId) ?? source.file;
          const unnamed = { source, suite: null, taskId: null, traceId, tags: {}, success: null };
          yield spread([file], byName, (main, resolve) => ({ ...readAtif(main, resolve), ...unnamed }));
        }
      }
      for (const job of jobs) {
        const { planned } = job;
        const found = countOf(results, ({ source }) => source.file.startsWith(folderOf(job.source.file)));
        if (found >= planned) continue;
        const cause = `is of a job of ${counted(planned, "trial")}, but its folder has the results of ${found}`;
        yield problemFrom(new Unreadable(cause, "Let the job finish, and upload its whole folder."), job.source);
      }
    },
  };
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
  const exception = fieldsOf(record.exception_info);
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
    usage: usages.some((usage) => usage.n_input_tokens) ? usages.map((counts) => ({ counts })) : traced.usage,
    costUsd: totalOf(usages.map((usage) => usage.cost_usd)) || traced.costUsd,
    durationMs: start === undefined || end === undefined ? traced.durationMs : end - start,
    startedAtMs: start ?? traced.startedAtMs,
    reason: linesOf([exception.exception_type, exception.exception_message]),
    details: { stop_reason: exception.exception_type },
  };
}
