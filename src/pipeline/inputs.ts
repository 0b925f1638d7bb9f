import { localInput, type RunInput } from "../evidence/evidence.ts";
import { dayOf } from "../model/days.ts";
import type { Checkout } from "./checkout.ts";
import { openFetched } from "./fetched.ts";
import type { EvaluateOptions } from "./options.ts";
import { reproduceCommands } from "./reproduce.ts";
import type { Runs } from "./sources.ts";

/** What `evaluate`'s options ask for: the runs to grade, the gate's settings, and the command that asks the same. */
export async function inputsFor({ cwd, project, config }: Checkout, options: EvaluateOptions) {
  const { paths, rerun = [], acceptChanges = false, commit, onHistory } = options;
  const fetched = openFetched(cwd, options.baselines?.flat() ?? []);
  const historyFile = options.history ?? fetched?.history;
  const history =
    historyFile === undefined ? undefined : await (await import("./history.ts")).readHistory(cwd, historyFile);
  const full =
    options.full === true || fetched?.full === true || (onHistory !== undefined && config.statistics.adaptive === true);
  // One run named twice is not twice the evidence.
  const distinct = new Map(options.baselines?.map((run) => [JSON.stringify([run].flat().sort()), [run].flat()]));
  const baselines = [...distinct.values()];
  const runs: Runs<RunInput> = {
    candidate: localInput(paths),
    baselines: fetched?.baselines ?? baselines.map((run) => ({ ...localInput(run), baseline: true })),
    rerun: rerun.length > 0 ? localInput(rerun) : undefined,
  };
  const settings = {
    ...fetched?.settings,
    project,
    commit,
    history,
    full,
    acceptChanges,
    acceptHint: "To accept the change, pass `--accept-changes`.",
    today: dayOf((options.now ?? new Date()).getTime()),
  };
  const given = { paths, baselines, rerun, acceptChanges, history: options.history, commit, full };
  const reproduce = typeof options.config === "object" ? [] : reproduceCommands({ ...given, config: options.config });
  return { runs, settings, reproduce, isFetched: fetched !== undefined };
}
