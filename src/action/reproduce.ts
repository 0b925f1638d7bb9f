import { type Artifact, nameFilter, newestUploads } from "../github/artifacts.ts";
import { HISTORY_FILE } from "../github/history.ts";
import type { Report } from "../model/report.ts";
import { shellCommand } from "../model/text.ts";
import { reproduceCommands } from "../pipeline/reproduce.ts";
import type { Results } from "../pull-request/change.ts";
import type { Baselines } from "./baselines.ts";
import { configFile } from "./configs.ts";
import { INPUTS, resultsFilter } from "./inputs.ts";
import type { Job } from "./job.ts";

interface Used {
  readonly report: Report;
  readonly results: Results;
  /** Every upload of the gated run. */
  readonly uploads: readonly Artifact[];
  readonly baselines: Baselines;
  /** Whether the label accepted the change. */
  readonly accepted: boolean;
  readonly full: boolean;
  /** The commit whose config blocks the change, when the change's own does not. */
  readonly configSha: string | undefined;
}

const BASE_CONFIG = "base-config.yml";

/** The commands that fetch the same results and gate them, from a checkout of the tested commit. */
export function reproduceOnCheckout(job: Job, used: Used): string[] {
  const { inputs, runId } = job;
  const { report, results, uploads, baselines, accepted, full, configSha } = used;
  // What GitHub withheld cannot be fetched, and `check` would not know to miss it.
  const isWithheld = [results.candidate, results.rerun, baselines.runs[0]].some((run) => run?.problems?.length);
  if (results.absent || (isWithheld && report.verdict !== "fail")) return [];

  const before: string[] = [];
  const download = (id: number, all: readonly Artifact[], folder = `run-${id}`, patterns?: readonly string[]) => {
    const wanted = newestUploads(all, patterns ? nameFilter(patterns) : resultsFilter(inputs));
    before.push(...downloadCommands(job, { id, all, wanted, folder }));
    return [folder];
  };
  const paths = inputs.path.length > 0 ? inputs.path : download(runId, uploads);
  const rerun = results.rerun ? download(runId, uploads, `rerun-${runId}`, inputs["rerun-artifacts"]) : [];

  const { past, sources } = baselines;
  const pooled = sources.filter(({ id }) => report.baselines.some(({ name }) => name === `run ${id}`));
  const isRemembered = (id: number) => past?.kept?.history.runs.some(({ run }) => run === String(id));
  // `check` would pool runs that the Action did not, and cannot rebuild a history. `fetch` does both as the Action does.
  const needsFetch = past?.gap.length || sources.slice(1).some((one) => !pooled.includes(one) && !isRemembered(one.id));
  let runs: readonly (readonly string[])[] = inputs["baseline-path"].length > 0 ? [inputs["baseline-path"]] : [];
  let history;
  if (needsFetch && baselines.sha) {
    const folder = `base-${runId}`;
    before.push(fetchCommand(job, baselines.sha, folder));
    runs = [[folder]];
  } else if (sources.length > 0) {
    runs = sources.filter((one, at) => at === 0 || pooled.includes(one)).map((one) => download(one.id, one.uploads));
    if (past?.kept) {
      const { runId: id, artifact } = past.kept;
      before.push(
        shellCommand(["gh", "run", "download", String(id), "--name", artifact.name, "--dir", `history-${id}`]),
      );
      history = `history-${id}/${HISTORY_FILE}`;
    }
  }
  if (configSha) before.push(`${shellCommand(["git", "show", `${configSha}:${configFile(job)}`])} > ${BASE_CONFIG}`);
  const config = configSha ? BASE_CONFIG : configFile(job);
  const check = reproduceCommands({ paths, baselines: runs, history, full, rerun, config, acceptChanges: accepted });
  return check.length > 0 ? [...before, ...check] : [];
}

function downloadCommands(
  { github, inputs }: Job,
  { id, all, wanted, folder }: { id: number; all: readonly Artifact[]; wanted: readonly Artifact[]; folder: string },
): string[] {
  // Of two uploads with one name, `gh run download` takes the first that is listed, which need not be the newer.
  if (wanted.some((artifact) => all.find(({ name }) => name === artifact.name) !== artifact)) {
    const { owner, repo } = github.repository;
    const save = ({ id: artifact }: Artifact) =>
      `gh api repos/${owner}/${repo}/actions/artifacts/${artifact}/zip > ${folder}/${artifact}.zip`;
    return [`mkdir -p ${folder}`, ...wanted.map(save)];
  }
  // `gh` knows only simple patterns, and can leave nothing out. A lone star could match the gate's own uploads.
  const isSimple = (pattern: string) =>
    /^[\w.-]+\*?$/.test(pattern) && !"trajectory-gate-".startsWith(pattern.slice(0, -1));
  const which =
    inputs["rerun-artifacts"].length === 0 && inputs.artifacts.every(isSimple)
      ? inputs.artifacts.flatMap((pattern) => ["--pattern", pattern])
      : wanted.flatMap(({ name }) => ["--name", name]);
  return [shellCommand(["gh", "run", "download", String(id), ...which, "--dir", folder])];
}

function fetchCommand(job: Job, sha: string, folder: string): string {
  const { inputs, subject } = job;
  const options = [
    ["--out", folder, "--base", subject.baseBranches[0] ?? "", "--commit", sha, "--run", String(job.runId)],
    inputs["rerun-artifacts"].flatMap((one) => ["--rerun-artifacts", one]),
    inputs.name === INPUTS.name.default ? [] : ["--name", inputs.name],
    inputs.config === INPUTS.config.default ? [] : ["--config", inputs.config],
    inputs.artifacts.join() === INPUTS.artifacts.default ? [] : inputs.artifacts.flatMap((one) => ["--artifacts", one]),
  ];
  return shellCommand(["trajectory-gate", "fetch", ...options.flat()]);
}
