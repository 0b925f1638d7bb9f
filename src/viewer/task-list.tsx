import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { printable } from "../model/text.ts";
import type { TrialList } from "../report/html/page-data.ts";
import type { Catalogue, Match, Task, Trial } from "./catalogue.ts";
import { Marks } from "./marks.tsx";
import { hrefOf, opening, type Route } from "./route.ts";
import { formatCount } from "./words.ts";

const PAGE = 150;
const MOST_MARKS = 5;

interface Props {
  readonly catalogue: Catalogue;
  readonly route: Route;
  readonly matches: readonly Match[];
  readonly task: Task | undefined;
  readonly trial: Trial | undefined;
}

/** The tasks that match, worst first, with a mark for each trial. */
export function TaskList({ catalogue: { list }, route, matches, task: open, trial: current }: Props) {
  const [most, setMost] = useState(PAGE);
  const openRow = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    openRow.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const rows = matches.filter(({ task }, at) => at < most || task === open);

  const rowOf = ({ task, trials }: Match) => {
    const matching = new Set(trials);
    return (
      <li key={task.name} class={task === open ? "open" : undefined} ref={task === open ? openRow : null}>
        <a
          class="name"
          href={hrefOf(opening(route, task.name))}
          title={task.name}
          aria-current={task === open || undefined}
        >
          {printable(task.label ?? task.name)}
        </a>
        {list.compared && (
          <Marks
            side="baseline"
            trials={task.baseline}
            most={MOST_MARKS}
            current={undefined}
            routeTo={({ number }) => opening(route, task.name, undefined, number)}
            small
          />
        )}
        <Marks
          side="candidate"
          trials={[...trials, ...task.candidate.filter((trial) => !matching.has(trial))]}
          most={MOST_MARKS}
          current={current}
          routeTo={({ number }) => opening(route, task.name, number)}
          isDimmed={(trial) => !matching.has(trial)}
          small
        />
      </li>
    );
  };
  return (
    <>
      <div class="rows">
        <ul class={list.compared ? "tasks compared" : "tasks"}>
          <li class="heading" aria-hidden="true">
            <span>Task, worst first</span>
            {list.compared && <span>Baseline</span>}
            <span>Candidate</span>
          </li>
          {rows.map(rowOf)}
        </ul>
        {matches.length > most && (
          <button class="more" onClick={() => setMost(most + 5 * PAGE)}>
            Show more of the {formatCount(matches.length)} tasks
          </button>
        )}
      </div>
      <Footnote {...list} />
    </>
  );
}

function Footnote({ tasks, trials, totals }: TrialList) {
  const of = (part: number, whole: number) => `${formatCount(part)} of ${formatCount(whole)}`;
  return (
    <div class="footnote">
      {(trials.length < totals.withSteps || tasks.length < totals.tasks) && (
        <p class="left-out">
          {tasks.length < totals.tasks && `This page lists the worst ${of(tasks.length, totals.tasks)} tasks. `}
          {trials.length < totals.withSteps &&
            `This page holds the steps of ${of(trials.length, totals.withSteps)} trials, first those that the summary names. `}
          <code>trajectory-gate explain</code> shows any other.
        </p>
      )}
      <p class="signs">
        <span class="mark pass">✓</span> valid <span class="mark fail">✕</span> failed{" "}
        <span class="mark fail solid">!</span> corrupt <span class="mark inconclusive">?</span> inconclusive
      </p>
      <p class="keys">
        <kbd>j</kbd> <kbd>k</kbd> trial · <kbd>n</kbd> <kbd>p</kbd> difference or finding · <kbd>/</kbd> search
      </p>
    </div>
  );
}
