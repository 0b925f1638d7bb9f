import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Catalogue, Task, Trial } from "./catalogue.ts";
import { FilterBar } from "./filter-bar.tsx";
import { useKeys } from "./keys.ts";
import { type Go, hrefOf, opening, type Route } from "./route.ts";
import { TaskList } from "./task-list.tsx";
import { TaskView } from "./task-view.tsx";

/** The list of tasks, beside the trial that is open. A narrow screen shows one or the other. */
export function Browser({ catalogue, route, go }: { catalogue: Catalogue; route: Route; go: Go }) {
  const filters = catalogue.filtersOf(route);
  const matches = useMemo(() => catalogue.matches(filters, route.search), [filters.join(), route.search]);
  const order = useMemo(
    () => matches.flatMap(({ task, trials }) => trials.map((trial) => ({ task, trial }))),
    [matches],
  );

  const task = route.task === undefined ? matches[0]?.task : catalogue.task(route.task);
  const numbered = (trials: readonly Trial[] | undefined, number: string | undefined) =>
    trials?.find((trial) => String(trial.number) === number);
  const firstOf = (own: Task) => {
    const trials = matches.find((match) => match.task === own)?.trials ?? own.candidate;
    return trials.find(({ shown, outcome }) => shown && outcome === trials[0]!.outcome) ?? trials[0];
  };
  const trial = task && (numbered(task.candidate, route.trial) ?? firstOf(task));
  const partner = useMemo(() => task && catalogue.partnerOf(task, trial), [task, trial]);

  const move = (by: number) => {
    const next = order[order.findIndex((one) => one.trial === trial) + by];
    if (next) go(opening(route, next.task.name, next.trial.number));
  };
  useKeys({ j: () => move(1), k: () => move(-1), "/": () => document.getElementById("search")?.focus() });

  // Opening a task takes the keyboard to it, so that the arrows scroll its steps and Tab finds its trials.
  const detail = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (route.task !== undefined && !detail.current!.contains(document.activeElement))
      detail.current!.focus({ preventScroll: true });
  }, [route.task]);

  return (
    <main class={route.task === undefined ? "browser" : "browser opened"}>
      <section class="list" aria-label="Tasks">
        <FilterBar catalogue={catalogue} route={route} go={go} matches={matches} />
        <TaskList catalogue={catalogue} route={route} matches={matches} task={task} trial={trial} />
      </section>
      <section class="detail" aria-label="Trial" key={task?.name} tabIndex={-1} ref={detail}>
        <a class="back" href={hrefOf(opening(route))}>
          ← All tasks
        </a>
        {task ? (
          <TaskView
            catalogue={catalogue}
            route={route}
            go={go}
            task={task}
            trial={trial}
            against={numbered(task.baseline, route.against) ?? partner}
          />
        ) : (
          <p class="notice">{route.task === undefined ? "No trial matches." : "This report has no such task."}</p>
        )}
      </section>
    </main>
  );
}
