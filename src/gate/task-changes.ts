import type { Config } from "../config/config.ts";
import { unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { Check, TaskChanges } from "../model/report.ts";
import { counted, listed, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { expression } from "../trajectory/expression.ts";
import type { Baseline } from "./baseline.ts";
import { evidenceCheck, needsAcceptance } from "./checks.ts";
import type { Coverage } from "./coverage.ts";
import { type Pair, wasEdited } from "./pairs.ts";
import type { GateRequest } from "./request.ts";
import type { RunView, TaskTrials } from "./run-view.ts";
import { sliceKeyOf } from "./slices.ts";

const passes = (grade: Grade) => grade.verdict === "pass";
const fails = (grade: Grade) => grade.verdict === "fail";
const nameOf = ([first]: readonly Grade[]) => taskName(first!);

export function describeTasks(run: RunView, baseline: Baseline, pairs: ReadonlyMap<string, Pair>): TaskChanges {
  const current = [...run.tasks.values()];
  const before = ([first]: TaskTrials) => baseline.tasks.get(first.task);
  const turned = (from: typeof passes, to: typeof passes) =>
    [...pairs.values()]
      .filter(
        ({ candidate, baselineRuns }) =>
          candidate.length > 0 && candidate.every(to) && baselineRuns.every((r) => r.every(from)),
      )
      .map((pair) => nameOf(pair.candidate));
  return {
    broken: turned(passes, fails),
    fixed: turned(fails, passes),
    flaky: current.filter((trials) => trials.some(passes) && trials.some(fails)).map(nameOf),
    added: baseline.runs.length > 0 ? current.filter((trials) => !before(trials)).map(nameOf) : [],
    removed: [...baseline.tasks].filter(([task]) => !run.tasks.has(task)).map(([, trials]) => nameOf(trials)),
    edited: current.filter((trials) => before(trials) && wasEdited(before(trials)!, trials)).map(nameOf),
  };
}

/** The easiest way to pass is to stop asking the question, so changes to failing tasks need accepting. */
export function checkTaskChanges(
  request: GateRequest,
  run: RunView,
  baseline: Baseline,
  coverage: Coverage,
  tasks: TaskChanges,
): Check[] {
  const missing = new Map(coverage.shortfalls.map((shortfall) => [shortfall.like?.task, shortfall]));
  // Where a list says that a task should run, or a file is damaged, its absence is an accident and coverage reports it.
  const mayBeRemoved = (task: string) =>
    missing.get(task)?.onlyInBaseline && !coverage.tolerated && run.problems.length === 0;
  const guarded = guardedSlices(request.config);
  const loosening: string[] = [];
  const other: string[] = [];
  for (const [task, before] of baseline.tasks) {
    const after = run.tasks.get(task);
    const failing = before.some(fails);
    const name = quote(nameOf(before));
    if (!after) {
      if (!missing.has(task)) (failing ? loosening : other).push(`${name} was removed`);
      else if (failing && mayBeRemoved(task)) loosening.push(`${name} was removed, or did not run`);
    } else if (wasEdited(before, after)) (failing ? loosening : other).push(`${name} was edited`);
    else if (failing || after.some(fails)) {
      const left = escapes(before, after, guarded);
      if (left.length > 0) loosening.push(`${name} was re-tagged out of ${listed(left.map(quote))}`);
    }
  }
  const checks: Check[] = [];
  if (loosening.length > 0) {
    const reason = `This change is loosening the suite: ${counted(loosening.length, "failing task is", "failing tasks are")} gone, edited or re-tagged.`;
    checks.push(needsAcceptance(request, "tasks-loosened", reason, "Restore them and fix the agent.", loosening));
  }
  if (other.length > 0) {
    const reason = `${counted(other.length, "passing task was", "passing tasks were")} removed or edited, and not compared.`;
    checks.push(evidenceCheck("tasks-changed", "warn", reason, { items: other }));
  }
  if (tasks.added.length > 0) {
    const reason = `${counted(tasks.added.length, "task is", "tasks are")} not in the baseline, so only rules and floors apply.`;
    const action = "If they are not new, the baseline lost a shard: run its eval again.";
    checks.push(evidenceCheck("tasks-added", "warn", reason, { items: tasks.added.map(quote), action }));
  }
  return checks;
}

/** The slices that a task would gain by leaving: those picked by tags, apart from plain groups with no limits. */
function guardedSlices(config: Config): (slice: string) => boolean {
  return (slice) => {
    const options = config.slices[sliceKeyOf(slice, config)];
    if (!options || slice.endsWith("=(none)")) return false;
    const { where, group_by: groupBy, critical, thresholds } = options;
    const byTags = [where, groupBy].some((source) => source !== undefined && expression(source, "trial").reads("tags"));
    const hasFloor = Object.values(thresholds).some((limits) =>
      limits.thresholds.some(({ kind }) => kind === "min" || kind === "max"),
    );
    return byTags && (where !== undefined || critical || hasFloor);
  };
}

function escapes(before: TaskTrials, after: TaskTrials, guarded: (slice: string) => boolean): string[] {
  const left = (slice: string) =>
    before.every((g) => g.slices.includes(slice)) && !after.some((g) => g.slices.includes(slice));
  const broken = unique(
    before.flatMap((grade) => grade.findings.filter((f) => f.status === "fail").map((f) => f.rule)),
  );
  return [
    ...before[0].slices.filter((slice) => left(slice) && guarded(slice)),
    ...broken.filter((rule) => after.every((grade) => grade.exempt.includes(rule))),
  ];
}
