import { tasksRunIn } from "../../history/past-run.ts";
import { groupBy } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { nearest } from "../../model/text.ts";
import { taskKey, taskName } from "../../model/trial.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { isHeldOut } from "../held-out.ts";
import type { TaskId } from "../renamed.ts";
import { defineCheck } from "./define.ts";

/** Each name that went is compared with each that came, so past this many only their traces are. */
const MOST_COMPARED = 200;

/** Tasks that went while others came may only have new ids. Unsaid, that reads as a crashed shard. */
export const checkRenames = defineCheck({ serves: "merge" }, (context: CheckContext) => {
  const renames = likelyRenames(context).map(([old, now]) => [taskName(old), taskName(now)] as const);
  return renames.length > 0 ? [finding("tasks-renamed", "warn", { name: "tasks-renamed", renames })] : [];
});

/** Each task that went, with a trial of the new task that seems to be the same one. */
export function likelyRenames({ scored, baseline, rememberedTasks, history }: CheckContext) {
  const before: readonly TaskId[] = [
    ...[...baseline.tasks.values()].map(([first]) => first),
    ...rememberedTasks.filter(({ hidden }) => !hidden),
  ];
  const keyOf = ({ suite, taskId }: TaskId) => taskKey(suite, taskId);
  const gone = before.filter((task) => !scored.tasks.has(keyOf(task)) && !isHeldOut(task));
  if (gone.length === 0) return [];
  const known = new Set(before.map(keyOf));
  // A task that once ran beside those that went is none of them: the newest run only lost it.
  const goneKeys = new Set(gone.map(keyOf));
  for (const run of history?.runs ?? []) {
    const ran = tasksRunIn(run).map(keyOf);
    if (ran.some((task) => goneKeys.has(task))) for (const task of ran) known.add(task);
  }
  const added = [...scored.tasks].flatMap(([task, [first]]) => (known.has(task) || isHeldOut(first) ? [] : first));
  const addedBySuite = groupBy(added, ({ suite }) => suite);

  return [...groupBy(gone, ({ suite }) => suite)].flatMap(([suite, went]) => {
    const came = new Map((addedBySuite.get(suite) ?? []).map((grade) => [grade.taskId, grade]));
    const bySign = groupBy(came.values(), signOf);
    const isOnlyPair = went.length === 1 && came.size === 1;
    return went.flatMap((old) => {
      const like = baseline.tasks.get(keyOf(old))?.[0];
      const twins = like && signOf(like) ? bySign.get(signOf(like)) : undefined;
      const byName = () =>
        went.length > MOST_COMPARED || came.size > MOST_COMPARED
          ? undefined
          : ([...came.keys()].find((id) => isPartOf(old.taskId, id) || isPartOf(id, old.taskId)) ??
            nearest(old.taskId, came.keys()));
      const taskId = isOnlyPair ? [...came.keys()][0] : twins?.length === 1 ? twins[0].taskId : byName();
      const now = taskId === undefined ? undefined : came.get(taskId);
      return now && came.delete(now.taskId) ? [[old, now] as const] : [];
    });
  });
}

function signOf({ taskVersion, fingerprint }: Grade): string | null {
  return taskVersion ?? fingerprint;
}

/** As `refund-1` is of `v2/refund-1`, and not of `refund-12`. */
function isPartOf(part: string, whole: string): boolean {
  const words = (id: string) => `-${id.replace(/[^\p{L}\d]+/gu, "-")}-`;
  return words(whole).includes(words(part));
}
