// Ties tests that state no task to the run's other trials, by name. Such a test never becomes a trial beside them.
import { groupBy, unique } from "../../model/collections.ts";
import { taskIdOf } from "../../model/identity.ts";
import { counted, quote } from "../../model/text.ts";
import type { Trial } from "../../model/trial.ts";
import { snippet } from "../../redact/secrets.ts";
import type { Item, Known } from "../define.ts";
import { linesOf } from "../loose.ts";
import { problemFrom, Unreadable } from "../unreadable.ts";
import type { TestCase } from "./cases.ts";

type ItemOf = (one: TestCase, more: Partial<Trial>) => Item;

const PARAMETERS = /\[(.*)\]$/s;

/** Adds to `used` each report that bears on the run. */
export function* overlaysByName(
  cases: readonly TestCase[],
  labelled: ReadonlySet<TestCase>,
  others: readonly Known[],
  itemOf: ItemOf,
  used: Set<string>,
): Generator<Item> {
  const trialsOf = groupBy(others, taskIdOf);
  const byTask = groupBy(cases, (one) => namesOf(one).find((name) => trialsOf.has(name)));
  const ofEval = [...labelled];
  for (const [task, tests] of byTask) {
    if (task === undefined) continue;
    for (const one of tests) ofEval.push(one);
    yield* outcomesFor(trialsOf.get(task)!, tests, itemOf);
  }
  for (const { source } of ofEval) used.add(source.file);
  // A test of the eval that crashes or is skipped may leave no trial, and must not vanish with the unit tests.
  const [classes, functions] = [classOf, functionOf].map((keyOf) => new Set(ofEval.map(keyOf)));
  for (const one of byTask.get(undefined) ?? []) {
    const isUncollected = one.reason === "collection failure" && used.has(one.source.file);
    if (!isUncollected && !functions!.has(functionOf(one)) && (one.success || !classes!.has(classOf(one)))) continue;
    used.add(one.source.file);
    const ended = one.success ? "passed" : one.success === false ? "failed" : "did not run";
    const action = "Have every test of the eval write its trial, or record its `task_id` property, before it can fail.";
    yield problemFrom(
      new Unreadable(`has the test ${nameOf(one)}, which ${ended} and names no trial`, action),
      one.source,
    );
  }
}

const classOf = ({ classname }: TestCase) => classname;
const functionOf = ({ classname, name }: TestCase) => `${classname}\0${name.replace(PARAMETERS, "")}`;
const nameOf = ({ name }: TestCase) => quote(snippet(name, 80));

/** What a harness may have used as a test's task id, the most exact first. */
function namesOf({ classname, name }: TestCase): string[] {
  const parts = classname.split(".");
  const classes = parts.filter((part) => /^[A-Z]/.test(part));
  const nodeId = [`${parts.slice(0, parts.length - classes.length).join("/")}.py`, ...classes, name].join("::");
  // Unit tests have numbers for parameters too.
  const short = [PARAMETERS.exec(name)?.[1], name.split(" > ").at(-1)].filter((id) => /\D/.test(id ?? ""));
  return [nodeId, ...["::", ".", " > "].map((mark) => classname + mark + name), name, ...(short as string[])];
}

function* outcomesFor(
  trials: readonly Known[],
  tests: readonly [TestCase, ...TestCase[]],
  itemOf: ItemOf,
): Generator<Item> {
  const outcomes = unique(tests.map(({ success }) => success));
  const success = outcomes.includes(false) ? false : outcomes.includes(null) ? null : true;
  const reason = linesOf(tests.map((one) => one.reason));
  const traced = trials.filter(({ hasTrajectory }) => hasTrajectory);
  const stated = trials.filter((trial) => trial.success !== null);
  const overlay = ({ suite, taskId, trial, traceId }: Known) =>
    itemOf(tests[0], { suite, taskId, trial, traceId, success, reason, durationMs: undefined });
  if (stated.length > 0) {
    // A test may only write its trial, so that it passed says nothing against the trial's own outcome.
    if (success !== false) return;
    if (stated.some((trial) => trial.success === false)) return yield* trials.length === 1 ? traced.map(overlay) : [];
    const cause = `has the failed test ${nameOf(tests[0])}, whose task's own results say that it succeeded`;
    return yield problemFrom(
      new Unreadable(cause, "Record the outcome in one place, or make the two agree."),
      tests[0].source,
    );
  }
  const targets = traced.length > 0 ? traced : trials;
  const areNamed = targets.every(({ trial, traceId }) => (trial ?? traceId) !== undefined);
  const holdsForEach = outcomes.length === 1 && (success === true || tests.length === targets.length);
  if (targets.length === 1 || (areNamed && holdsForEach)) return yield* targets.map(overlay);
  const cause = `has the test ${nameOf(tests[0])}, which does not say which of its task's ${counted(targets.length, "trial")} it judged`;
  const action = "Give each trial a number, and each test the properties `task_id` and `trial`.";
  yield problemFrom(new Unreadable(cause, action), tests[0].source);
}
