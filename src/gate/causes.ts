import { DEFAULT_METRIC } from "../config/thresholds.ts";
import { findMetric } from "../metrics/lookup.ts";
import { countOf, entryOf } from "../model/collections.ts";
import { blocks, compareStatus } from "../model/report.ts";
import { taskName } from "../model/trial.ts";
import type { GateFinding } from "./checks/list.ts";
import { countsByTask, worsenedTasks } from "./compare/thresholds.ts";
import { rememberedOf } from "./compare/with-history.ts";
import type { CheckContext } from "./context.ts";
import type { CheckFinding } from "./finding.ts";

/** Marks each finding that only repeats another. It keeps its status, so the verdict never depends on this. */
export function withCauses(findings: readonly GateFinding[], context: CheckContext): GateFinding[] {
  const open = findings.filter((found) => blocks(found) || found.status === "warn");
  const causes = new Map([...sameRegression(open, context), ...sameGap(open, context)]);
  return findings.map((found) => {
    const cause = causes.get(found);
    return cause ? { ...found, follows: { slice: cause.slice, name: cause.name, kind: cause.kind } } : found;
  });
}

type Link = readonly [follower: GateFinding, cause: GateFinding];

/** Of the findings about one regression, the earliest of these kinds tells the most. */
const TELLING: readonly string[] = [
  "rule-broken",
  "metric-compared",
  "broken-tasks",
  "limit-missed",
  "no-valid-success",
];
const isAboutSuccess = ({ name, threshold }: CheckFinding) =>
  /^(valid_success_rate|task_success_rate|pass\^\d+)$/.test(name) &&
  (threshold?.kind === "max_drop" || threshold?.kind === "min");

/** Two findings are of one regression when most of the tasks behind the one are behind the other. */
function sameRegression(
  open: readonly GateFinding[],
  { slices, rules, remembered: pairing, scored }: CheckContext,
): Link[] {
  const worsened = new Map<string, string[]>();
  const byName = new Map(slices.map((slice) => [slice.name, slice]));
  const worseIn = (name: string) =>
    entryOf(worsened, name, () => {
      const slice = byName.get(name)!;
      const counts = countsByTask({
        metric: findMetric(DEFAULT_METRIC)!,
        slice,
        remembered: rememberedOf(pairing, slice, scored),
      });
      return worsenedTasks(counts, true).map(({ task }) => task);
    });
  const dropped = new Set(open.filter((found) => found.comparison && isAboutSuccess(found)).map(({ slice }) => slice));
  const tasksBehind = (found: GateFinding): readonly string[] => {
    if (found.kind === "rule-broken")
      return rules.find(({ rule }) => rule.name === found.name && rule.hard)?.unwaived.map(taskName) ?? [];
    if (found.kind === "broken-tasks") return found.tasks;
    const slice = found.slice ?? "all";
    // A floor that is missed with no drop was missed before, and is a finding of its own.
    return dropped.has(slice) && (isAboutSuccess(found) || found.kind === "no-valid-success") ? worseIn(slice) : [];
  };
  const ranked = open
    .filter(({ kind }) => TELLING.includes(kind))
    .sort((a, b) => compareStatus(a.status, b.status) || TELLING.indexOf(a.kind) - TELLING.indexOf(b.kind));
  const leaders: { found: GateFinding; tasks: ReadonlySet<string> }[] = [];
  return ranked.flatMap((found): Link[] => {
    const tasks = tasksBehind(found);
    if (tasks.length === 0) return [];
    const leader = leaders.find((other) => 2 * countOf(tasks, (task) => other.tasks.has(task)) > tasks.length);
    // Each broken rule needs its own fix.
    if (leader && found.kind !== "rule-broken") return [[found, leader.found]];
    leaders.push({ found, tasks: new Set(tasks) });
    return [];
  });
}

/** What cannot be told when no trial has a verdict. */
const NEED_TRIALS: readonly string[] = ["metric-unmeasured", "metric-without-success", "slice-tasks", "slice-faults"];

/** Evidence that is lacking in one way leaves many checks open. */
function sameGap(open: readonly GateFinding[], { candidate, coverage }: CheckContext): Link[] {
  const undecided = open.filter(({ status }) => status === "inconclusive");
  const [first, ...rest] = undecided;
  if (first?.kind === "unreadable" && candidate.grades.length === 0) {
    const faults = new Set(first.problems.map(({ message }) => message));
    const follows = (found: GateFinding) =>
      found.kind === "unreadable"
        ? found.problems.every(({ message }) => faults.has(message))
        : found.kind === "trials-missing" || found.kind === "tasks-lost";
    return rest.filter(follows).map((found) => [found, first]);
  }
  const firstWith = new Map<string, GateFinding>();
  const gap = undecided.find(({ kind }) => kind === "outcomes-missing" || kind === "rule-undecided");
  return undecided.flatMap((found): Link[] => {
    const cause =
      found.kind === "rule-undecided"
        ? entryOf(firstWith, `${found.trials.length} ${found.message}`, () => found)
        : coverage.decided === 0 && NEED_TRIALS.includes(found.kind)
          ? gap
          : undefined;
    return cause && cause !== found ? [[found, cause]] : [];
  });
}
