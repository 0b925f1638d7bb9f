import { sumOf } from "../model/collections.ts";
import { shorten } from "../model/text.ts";
import { FILTER_GROUPS, type FilterGroup } from "../report/html/page-data.ts";
import type { Catalogue, Match } from "./catalogue.ts";
import { type Go, hrefOf, opening, type Route } from "./route.ts";
import { formatCount, plainText } from "./words.ts";

const TITLES: Readonly<Record<FilterGroup, string>> = {
  outcome: "Outcome",
  slice: "Slice",
  rule: "Broken rule",
  failure: "Way of failing",
  behaviour: "Behaviour",
  reason: "Harness's reason",
};

interface Props {
  readonly catalogue: Catalogue;
  readonly route: Route;
  readonly go: Go;
  readonly matches: readonly Match[];
}

/** The search, a menu for each kind of filter, and a count of what they find. */
export function FilterBar({ catalogue, route, go, matches }: Props) {
  const { filters, totals } = catalogue.list;
  const closed = opening(route);
  const menu = (group: FilterGroup) => {
    const options = filters
      .filter((filter) => filter.group === group)
      .map(({ label, count }) => ({ value: plainText(label), count }))
      .filter(({ value, count }) => count > 0 || value === route[group]);
    if (options.length === 0) return null;
    return (
      <select
        aria-label={TITLES[group]}
        class={route[group] ? "chosen" : undefined}
        value={route[group] ?? ""}
        onChange={({ currentTarget }) => go({ ...closed, [group]: currentTarget.value })}
      >
        <option value="">{TITLES[group]}</option>
        {options.map(({ value, count }) => (
          <option value={value}>{`${shorten(value, 90)} (${formatCount(count)})`}</option>
        ))}
      </select>
    );
  };

  const chosen = catalogue.filtersOf(route);
  const listed = sumOf(matches, ({ trials }) => trials.length);
  // The page may not list every task, but it knows how many trials of the run are in each filter.
  const inRun = chosen.length === 0 ? totals.trials : (filters[chosen[0]!]?.count ?? 0);
  const found = chosen.length > 1 || route.search ? listed : inRun;
  const narrowed = chosen.length > 0 || Boolean(route.search);
  return (
    <div class="filters" role="search">
      <input
        id="search"
        type="search"
        placeholder="Search tasks and steps"
        aria-label="Search the candidate's tasks and steps"
        value={route.search ?? ""}
        onInput={({ currentTarget }) =>
          go({ ...closed, search: currentTarget.value }, { replace: Boolean(route.search) })
        }
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
      {FILTER_GROUPS.map(menu)}
      <p>
        <span role="status">
          {narrowed && `${formatCount(found)} of `}
          {formatCount(totals.trials)} {totals.trials === 1 ? "trial" : "trials"}
          {listed < found && `, ${formatCount(listed)} listed`}
        </span>
        {narrowed && <a href={hrefOf({ view: "trials" })}>Clear</a>}
      </p>
    </div>
  );
}
