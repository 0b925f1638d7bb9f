import { groupBy } from "../model/collections.ts";
import { runsThatUploaded } from "./artifacts.ts";
import { historyKeyOf } from "./own-artifacts.ts";
import { usable, type BaseRun, type BaseRuns, type Wanted } from "./base-runs.ts";
import { getRun } from "./runs.ts";

/** Each costs a request. */
const MOST_WORKFLOWS = 8;
const MOST_UPLOADERS = 3;

/** How sure it is that a run holds this gate's evals, and not another agent's under a matching name. */
type Likeness = "certain" | "likely" | "doubtful" | "none";

/**
 * The workflow that runs this gate's evals on the base branch, where pull requests have another: `pr.yml` and
 * `main.yml` often call one reusable workflow. To replace `rival`, a run of its own workflow, it must be certain.
 */
export async function findOtherWorkflow(
  past: BaseRuns,
  wanted: Wanted,
  rival: BaseRun | undefined,
): Promise<number | undefined> {
  const seen = new Map<Likeness, number>();
  for (const entry of await runsToLookInto(past, wanted, rival)) {
    const likeness = await likenessOf(past, wanted, entry);
    if (likeness === "certain") return entry.run.workflowId;
    if (!seen.has(likeness)) seen.set(likeness, entry.run.workflowId);
  }
  if (rival) return undefined;
  // A checkout has no run to compare with, and no verdict rests on what it fetches.
  return seen.get("likely") ?? (past.lineage.current ? undefined : seen.get("doubtful"));
}

/** One run of each other workflow, the most promising first. */
async function runsToLookInto(past: BaseRuns, wanted: Wanted, rival: BaseRun | undefined): Promise<BaseRun[]> {
  const { github, lineage } = past;
  const [name] = await wanted.knownNames();
  const [latest, uploaders] = await Promise.all([
    past.list(undefined),
    rival ? ([] as number[]) : runsThatUploaded(github, name, lineage.branches, wanted.matches),
  ]);
  // In a busy repository, a nightly run is not among the latest.
  const unlisted = uploaders.filter((id) => id !== lineage.current?.id && !latest.some(({ run }) => run.id === id));
  const older = await Promise.all(unlisted.slice(0, MOST_UPLOADERS).map((id) => getRun(github, id)));
  const others = (await past.rank([...latest.map(({ run }) => run), ...older])).filter(
    ({ run, distance }) => run.workflowId !== lineage.current?.workflowId && (!rival || distance < rival.distance),
  );
  const promise = (entry: BaseRun) =>
    4 * Number(uploaders.includes(entry.run.id)) + 2 * Number(sharesJobs(past, entry)) + Number(usable(entry));
  const byWorkflow = groupBy(
    others.sort((a, b) => promise(b) - promise(a)),
    ({ run }) => run.workflowId,
  );
  return [...byWorkflow.values()].map(([best]) => best).slice(0, MOST_WORKFLOWS);
}

async function likenessOf(past: BaseRuns, { matches, knownNames, key }: Wanted, entry: BaseRun): Promise<Likeness> {
  const names = (await past.uploadsOf(entry)).map(({ name }) => name);
  const gates = names.flatMap((name) => historyKeyOf(name) ?? []);
  if (gates.includes(key)) return "certain";
  if (!names.some((name) => matches(name))) return "none";
  if (gates.length > 0) return "doubtful";
  const known = await knownNames();
  const sharesName = known.length === 0 || known.some((name) => names.includes(name));
  if (sharesName && sharesJobs(past, entry)) return "certain";
  return sharesName || sharesJobs(past, entry) ? "likely" : "doubtful";
}

/** Whether the two runs call one reusable workflow, or one calls the other's. */
function sharesJobs({ lineage: { current } }: BaseRuns, { run }: BaseRun): boolean {
  if (!current) return false;
  const isCalled = (file: string, calls: readonly string[]) => calls.some((called) => called.endsWith(`/${file}`));
  return (
    run.calls.some((called) => current.calls.includes(called)) ||
    isCalled(run.file, current.calls) ||
    isCalled(current.file, run.calls)
  );
}
