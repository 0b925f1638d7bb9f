import { shows } from "../../diagnosis/behaviours.ts";
import { pairedTrials } from "../../diagnosis/tallies.ts";
import type { CheckContext } from "../../gate/context.ts";
import { entryOf } from "../../model/collections.ts";
import { outcomeOf, OUTCOMES } from "../../model/drilldown.ts";
import type { Grade } from "../../model/grade.ts";
import type { Report } from "../../model/report.ts";
import { quote } from "../../model/text.ts";
import { changeLabel } from "../behaviour.ts";
import { modeOf } from "../clusters.ts";
import { reasonsOf } from "../failure-reasons.ts";
import { capitalised } from "../wording/words.ts";
import type { Filter, FilterGroup, Profile } from "./page-data.ts";

const NONE: readonly number[] = [];

/** Sorts the candidate's trials into the sets that the report's tables count, and finds what trials have in common. */
export class Filters {
  readonly profiles: Profile[] = [];
  readonly #filters: { group: FilterGroup; label: string; count: number }[] = [];
  readonly #places = new Map<string, number>();
  readonly #profilePlaces = new Map<string, number>();
  /** Grades share their lists of slices and of facts, so each list is looked at once. */
  readonly #ofSlices = new Map<readonly string[], number[]>();
  readonly #ofFacts = new Map<readonly string[], number[]>();
  readonly #outcomes = new Map(OUTCOMES.map((outcome) => [outcome, this.#add("outcome", capitalised(outcome))]));
  readonly #compared: ReadonlySet<Grade>;
  readonly #report: Report;
  readonly #context: CheckContext;

  constructor(report: Report, context: CheckContext) {
    [this.#report, this.#context] = [report, context];
    const paired = report.behaviour_changes.length > 0 ? pairedTrials(context) : [];
    this.#compared = new Set(paired.flatMap(({ candidate }) => candidate));
    for (const { name } of context.slices) if (name !== "all") this.#add("slice", quote(name));
    for (const { rule, runs } of context.rules) if (runs) this.#add("rule", quote(rule.name));
    for (const { mode } of report.clusters) this.#add("failure", mode);
    for (const change of report.behaviour_changes) this.#add("behaviour", changeLabel(change));
    for (const { reason } of report.failure_reasons) this.#add("reason", quote(reason));
  }

  get all(): readonly Filter[] {
    return this.#filters;
  }

  /** Counts a candidate's trial in its filters, and gives the place of its profile. */
  count(grade: Grade): number {
    const filters = [this.#outcomes.get(outcomeOf(grade))!];
    // A task in quarantine is held to the rules, and counts in no other table.
    const isScored = this.#context.scored.tasks.has(grade.task);
    const inSlices = () => grade.slices.flatMap((name) => this.#find("slice", quote(name)));
    if (isScored) filters.push(...entryOf(this.#ofSlices, grade.slices, inSlices), ...this.#behavioursOf(grade));
    for (const { rule, status } of grade.findings) {
      const place = this.#add("rule", status === "inconclusive" ? `${quote(rule)}, undecided` : quote(rule));
      if (!filters.includes(place)) filters.push(place);
    }
    if (isScored && grade.verdict === "fail") {
      filters.push(this.#add("failure", modeOf(grade)));
      for (const reason of reasonsOf(grade)) filters.push(...this.#find("reason", quote(reason)));
    }
    for (const place of filters) this.#filters[place]!.count++;
    return this.#profile(filters.join(), grade, filters);
  }

  /** The profile of a baseline's trial, which is in no filter. */
  plain(grade: Grade): number {
    return this.#profile(outcomeOf(grade), grade, NONE);
  }

  /** Each change has two filters, since the trials that lack something may be the ones to look at. */
  #behavioursOf(grade: Grade): readonly number[] {
    if (!this.#compared.has(grade)) return NONE;
    const [facts, changes] = [grade.behaviour!, this.#report.behaviour_changes];
    return entryOf(this.#ofFacts, facts, () =>
      changes.flatMap((change) => {
        const does = shows(facts, change);
        return does === undefined ? [] : this.#add("behaviour", `${does ? "" : "Not: "}${changeLabel(change)}`);
      }),
    );
  }

  #profile(key: string, grade: Grade, filters: readonly number[]): number {
    return entryOf(this.#profilePlaces, key, () => this.profiles.push({ outcome: outcomeOf(grade), filters }) - 1);
  }

  #add(group: FilterGroup, label: string): number {
    return entryOf(this.#places, `${group} ${label}`, () => this.#filters.push({ group, label, count: 0 }) - 1);
  }

  #find(group: FilterGroup, label: string): number[] {
    const place = this.#places.get(`${group} ${label}`);
    return place === undefined ? [] : [place];
  }
}
