import { align, distanceOf } from "../diagnosis/align.ts";
import { type Outcome, OUTCOMES, type ShownStep, type ShownTrial, type Side } from "../model/drilldown.ts";
import { printable } from "../model/text.ts";
import { FILTER_GROUPS, type FilterGroup, type TaskEntry, type TrialList } from "../report/html/page-data.ts";
import { opening, type Route } from "./route.ts";
import { passes, plainText, wellFormed } from "./words.ts";

/** A shorter search is looked for only in the names of tasks. */
const SHORTEST_IN_STEPS = 3;
const MOST_COMPARED = 8;

export interface Trial {
  readonly number: number;
  readonly outcome: Outcome;
  readonly filters: readonly number[];
  /** Undefined when the page does not hold its steps. */
  readonly shown: ShownTrial | undefined;
}

/** Each side's trials are worst first. */
export interface Task extends Omit<TaskEntry, Side>, Readonly<Record<Side, readonly Trial[]>> {}

/** A task in the list, and those of the candidate's trials that pass the filters and the search. */
export interface Match {
  readonly task: Task;
  readonly trials: readonly Trial[];
}

/** The page's tasks and trials, and the ways to find them. */
export class Catalogue {
  readonly list: TrialList;
  readonly #tasks: readonly Task[];
  readonly #byName = new Map<string, Task>();
  /** The address of each filter, by its group and its label. */
  readonly #filters = new Map<string, Route>();

  constructor(list: TrialList) {
    this.list = list;
    const rank = ({ outcome }: Trial) => OUTCOMES.indexOf(outcome);
    const trialsOf = (entries: TaskEntry[Side]) =>
      entries
        .map(([number, profile, shown = -1]): Trial => ({
          number,
          ...list.profiles[profile]!,
          shown: list.trials[shown],
        }))
        .sort((a, b) => rank(a) - rank(b));
    this.#tasks = list.tasks.map((task) => ({
      ...task,
      candidate: trialsOf(task.candidate),
      baseline: trialsOf(task.baseline),
    }));
    for (const task of this.#tasks) this.#byName.set(wellFormed(printable(task.label ?? task.name)), task);
    for (const task of this.#tasks)
      this.#byName.set(wellFormed(printable(task.name)), task).set(wellFormed(task.name), task);
    for (const { group, label } of list.filters)
      this.#filters.set(`${group} ${label}`, { view: "trials", [group]: plainText(label) });
    this.#filters.set("slice `all`", { view: "trials" });
  }

  task(name: string | undefined): Task | undefined {
    return name === undefined ? undefined : this.#byName.get(wellFormed(name));
  }

  /** The list under the first of these groups' filters that has this label. */
  filterRoute(label: string, ...groups: FilterGroup[]): Route | undefined {
    return groups.map((group) => this.#filters.get(`${group} ${label}`)).find(Boolean);
  }

  taskRoute(name: string, trial?: number): Route | undefined {
    const task = this.task(name);
    return task && opening({}, task.name, trial);
  }

  /** The places of the filters that a route names. One that the page lacks is -1, which no trial is in. */
  filtersOf(route: Route): number[] {
    return FILTER_GROUPS.filter((group) => route[group]).map((group) =>
      this.list.filters.findIndex((filter) => filter.group === group && plainText(filter.label) === route[group]),
    );
  }

  /** Only the candidate's trials are filtered and searched. */
  matches(filters: readonly number[], search = ""): Match[] {
    const query = search.trim().toLowerCase();
    // A bare number is a whole number, or "2" would find half of all tasks.
    const number = /^\d+$/.test(query) && new RegExp(`(?<!\\d)${query}(?!\\d)`);
    const isIn = (text = "") => (number ? number.test(text) : text.toLowerCase().includes(query));
    const holds = ({ shown }: Trial) =>
      query.length >= SHORTEST_IN_STEPS &&
      shown !== undefined &&
      (isIn(shown.reason) ||
        shown.findings.some(({ rule, message }) => isIn(rule) || isIn(message)) ||
        shown.steps.some((step) => partsOf(step).some(isIn)));
    return this.#tasks.flatMap((task) => {
      const isNamed = isIn(task.name) || task.label?.toLowerCase() === query;
      const trials = task.candidate.filter(
        (trial) => filters.every((place) => trial.filters.includes(place)) && (isNamed || holds(trial)),
      );
      const isRemoved = task.candidate.length === 0 && filters.length === 0 && isNamed;
      return trials.length > 0 || isRemoved ? { task, trials } : [];
    });
  }

  /** The baseline's trial to set beside one of the candidate's: the most similar, and a passing one if there is one. */
  partnerOf(task: Task, trial: Trial | undefined): Trial | undefined {
    const { featured } = this.list;
    if (featured?.task === task.name && featured.trial === trial?.number)
      return task.baseline.find(({ number }) => number === featured.against);
    const held = task.baseline.filter(({ shown }) => shown);
    const passing = held.filter(passes);
    const choices = (passing.length > 0 ? passing : held).slice(0, MOST_COMPARED);
    const distances = choices.map(({ shown }) => distanceOf(align(shown!.steps, trial?.shown?.steps ?? [])));
    return choices[distances.indexOf(Math.min(...distances))];
  }
}

export function partsOf({ type, name, text, result = "" }: ShownStep): string[] {
  return type === "message" ? [text] : [name, text, result];
}
