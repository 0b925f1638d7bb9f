import { countOf, sumOf } from "../model/collections.ts";
import { formatValue } from "../model/numbers.ts";
import { counted, printable, shellCommand } from "../model/text.ts";
import type { Catalogue, Task, Trial } from "./catalogue.ts";
import { Marks } from "./marks.tsx";
import { type Go, opening, type Route } from "./route.ts";
import { FindingView } from "./step.tsx";
import { Trajectory } from "./trajectory.tsx";
import { passes, readable } from "./words.ts";

const MOST_MARKS = 200;

interface Props {
  readonly catalogue: Catalogue;
  readonly route: Route;
  readonly go: Go;
  readonly task: Task;
  readonly trial: Trial | undefined;
  readonly against: Trial | undefined;
}

/** One task: its trials on both sides, why the open one failed, and its steps beside the baseline's. */
export function TaskView({ catalogue: { list }, route, go, task, trial, against }: Props) {
  const tally = (trials: readonly Trial[]) =>
    trials.length > 0 && `${countOf(trials, passes)} of ${trials.length} pass`;
  const notice = noticeOf(task, trial, against, list.compared);
  return (
    <>
      <h1>{printable(task.name)}</h1>
      <dl class="sides">
        <dt>Candidate</dt>
        <dd class="quiet">{tally(task.candidate)}</dd>
        <dd>
          <Marks
            side="candidate"
            trials={task.candidate}
            most={MOST_MARKS}
            current={trial}
            routeTo={({ number }) => opening(route, task.name, number)}
          />
        </dd>
        {list.compared && (
          <>
            <dt>Baseline</dt>
            <dd class="quiet">{tally(task.baseline)}</dd>
            <dd>
              <Marks
                side="baseline"
                trials={task.baseline}
                most={MOST_MARKS}
                current={against}
                routeTo={({ number }) => opening(route, task.name, trial?.number, number)}
              />
            </dd>
          </>
        )}
        {task.record && <TaskRecord record={task.record} />}
      </dl>
      {trial?.shown?.findings.map((finding) => (
        <FindingView finding={finding} route={{ ...opening(route, task.name, trial.number), against: route.against }} />
      ))}
      <Reason title="The harness says" trial={trial} />
      <Reason title="The harness says of the baseline" trial={against} />
      {notice && <p class="notice">{notice}</p>}
      {(trial?.shown ?? against?.shown) && (
        <Trajectory
          key={`${trial?.number} ${against?.number}`}
          route={route}
          focus={(step) => go({ ...route, task: task.name, trial: trial?.number.toString(), step }, { replace: true })}
          candidate={trial}
          baseline={against}
        />
      )}
      {trial?.shown && <p class="quiet source">{factsOf(trial.shown)}</p>}
    </>
  );
}

function Reason({ title, trial }: { title: string; trial: Trial | undefined }) {
  const reason = trial?.shown?.reason;
  if (!reason) return null;
  return (
    <div class="reason">
      <strong>{title}</strong>
      <p>{readable(reason)}</p>
    </div>
  );
}

/** Why a side's steps are not there, or why the baseline's trial is no passing one. */
function noticeOf(task: Task, trial: Trial | undefined, against: Trial | undefined, compared: boolean) {
  if (task.lacks === "held out") return "This task is held out, so the report shows none of its steps.";
  if (!trial) return "Only the baseline ran this task.";
  if (!trial.shown && task.lacks)
    return `Trial ${trial.number} has no steps to show: the results record none, or they came as a shard's grades.`;
  if (!trial.shown) {
    const command = shellCommand(["--task", task.name, "--trial", String(trial.number)]);
    return (
      <>
        The steps of trial {trial.number} were left out, to keep this page small. To see them, run{" "}
        <code>trajectory-gate explain &lt;results&gt; {printable(command)}</code>.
      </>
    );
  }
  if (!compared) return undefined;
  if (task.baseline.length === 0) return "The baseline did not run this task, so there is nothing to compare with.";
  if (!against?.shown) return "This page does not hold the steps of the baseline's trial.";
  return task.baseline.some(passes)
    ? undefined
    : "The baseline never passed this task, so this is one of its failing trials.";
}

function factsOf({ steps, cost_usd: cost, duration_ms: time, source }: NonNullable<Trial["shown"]>): string {
  const count = counted(steps.length + sumOf(steps, ({ skipped = 0 }) => skipped), "step");
  const measures = [cost !== null && formatValue(cost, "usd"), time !== null && formatValue(time, "ms")];
  return [count, ...measures, `from ${printable(source)}`].filter(Boolean).join(" · ");
}

/** The task in each past run: a bar as full as its share of valid successes. */
function TaskRecord({ record }: { record: NonNullable<Task["record"]> }) {
  const described = record.map(([passed, trials]) => (trials > 0 ? `${passed} of ${trials}` : "not run"));
  return (
    <>
      <dt>Past runs</dt>
      <dd class="quiet">
        {sumOf(record, ([passed]) => passed)} of {sumOf(record, ([, trials]) => trials)} pass
      </dd>
      <dd>
        <div class="record" role="img" aria-label={`Oldest first: ${described.join(", ")}`}>
          {record.map(([passed, trials], at) => (
            <span class={trials > 0 ? "run" : undefined} title={described[at]}>
              <i style={{ height: `${(100 * passed) / Math.max(1, trials)}%` }} />
            </span>
          ))}
          <small class="quiet">oldest first</small>
        </div>
      </dd>
    </>
  );
}
