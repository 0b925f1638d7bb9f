import { finding } from "../../gate/finding.ts";
import { replyOf, withCommonestReply } from "../../gate/run-behaviour.ts";
import { HANDS_OVER } from "../../grade/behaviour.ts";
import { factKey } from "../../model/behaviour.ts";
import { countOf, groupBy } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { looksWorse } from "../../stats/canary.ts";
import { findRecentHarm } from "../../stats/recent.ts";
import { armOf, type Observation, rateOf } from "../../stats/users.ts";
import { toolMatcher } from "../../trajectory/tool-names.ts";
import { conductUnder } from "../conduct.ts";
import { budgetOf, decisiveSlices, type PromotionContext } from "../context.ts";
import { metricsOf } from "../release-report.ts";
import {
  LARGE_FOR_WRITES,
  RARE,
  type ReplyFact,
  type Watched,
  watchedInControl,
  watchedInEvals,
  watchedInMedians,
} from "../shifts.ts";
import { justBegun, observe } from "../traffic.ts";

/** Something that the canary does much more or less often than expected. */
export interface Shift {
  readonly fact: Watched["fact"];
  readonly slice: string;
  readonly canary: number;
  /** The nearest share that the control, or else the release, accounts for. */
  readonly expected: number;
  /** When only the newest trials show it: how many. */
  readonly newest: number | undefined;
}

/** What `live.intended` calls a fact. */
export function intentOf({ kind, tool }: Watched["fact"]): string {
  return tool ?? (kind === "same-apology" ? "same-reply" : kind);
}

/** Whether the canary does much the same as the control, given its narrower authority. A shift may be meant, so it holds. */
export function checkBehaviour(context: PromotionContext) {
  const { config, from, to, release } = context.promotion;
  if (!from || context.live.length === 0) return [];
  const reader = conductUnder(from, config);
  const compared = context.control.grades.length > 0;
  const isIntended = toolMatcher(to.live?.intended ?? []);
  const isFresh = justBegun(context.live);
  const budget = budgetOf(context, 1);
  const evals = "problem" in release ? undefined : release.candidate.behaviour;

  const observeFact = ({ fact, rises }: Watched, live: readonly Grade[], control: readonly Grade[]) => {
    if ("reply" in fact) return observeReply(fact, live, control);
    const key = factKey(fact);
    // For a fall, the trials that lack the fact are counted. What the stage leaves open is in the canary's favour.
    const share = (open: number | null) => (grade: Grade) => {
      const conduct = reader.conductOf(grade);
      const did = conduct?.did(fact, key);
      return conduct ? (did === undefined ? open : Number(did === rises)) : null;
    };
    return [observe(live, share(null)), observe(control, share(1))] as const;
  };
  // A new prompt may reword a set phrase, so the control's own commonest reply is the measure.
  const observeReply = ({ kind, reply }: ReplyFact, live: readonly Grade[], control: readonly Grade[]) => {
    const isBeyond = (grade: Grade) => reader.conductOf(grade)?.isBeyond === true;
    const usual = new Set(withCommonestReply(control.filter((grade) => !isBeyond(grade))));
    const isAlike = (grade: Grade) => (kind === "same-apology" ? grade.live?.apologises === true : usual.has(grade));
    const mayDecline = isIntended("no-call");
    const gives = (grade: Grade) => replyOf(grade) === reply && !(mayDecline && grade.behaviour?.includes("no-call"));
    // A control that records no reply shows nothing.
    const theirs = control.some((grade) => grade.live?.reply) ? control : [];
    return [
      observe(live, (grade) => Number(gives(grade))),
      observe(theirs, (grade) => Number(isBeyond(grade) || isAlike(grade))),
    ] as const;
  };

  const shifts = decisiveSlices(context).flatMap(({ name: slice, live: all, control }) => {
    const live = all.filter((grade) => !isFresh(grade));
    const facts = compared
      ? watchedInControl(live, control, reader)
      : evals && slice === "all"
        ? watchedInEvals(live, evals, from, reader)
        : watchedInMedians(metricsOf(release, slice), from);
    const found = facts
      .filter(({ fact }) => !isIntended(intentOf(fact)))
      .flatMap((watched): Shift[] => {
        const { fact, rises, large, vanishes, doubles, inEvals } = watched;
        const [ours, theirs] = observeFact(watched, live, control);
        const whole = inEvals ?? armOf(theirs);
        const margin = Math.min(
          large,
          vanishes ? Math.max(RARE / 2, 0.75 * (1 - rateOf(whole))) : 1,
          doubles ? Math.max(LARGE_FOR_WRITES, rateOf(whole)) : 1,
        );
        const isWhole = looksWorse({ canary: armOf(ours), control: whole }, margin, budget.alpha);
        const recent = () => findRecentHarm(ours, { whole, observations: theirs }, { ...budget, margin: large });
        const newest = isWhole || whole.n === 0 ? undefined : recent()?.newest;
        if (!isWhole && !newest) return [];
        const shown = (rate: number) => (rises ? rate : 1 - rate);
        const judged: readonly Observation[] = newest ? ours.slice(-newest) : ours;
        return [{ fact, slice, canary: shown(rateOf(armOf(judged))), expected: shown(rateOf(whole)), newest }];
      });
    // One reply may have been found in several ways.
    return [...groupBy(found, (shift) => ("reply" in shift.fact ? "reply" : shift)).values()].map(([first]) => first);
  });
  const about = { name: "behaviour" };
  if (shifts.length === 0) return compared ? [finding("behaviour-alike", "pass", about)] : [];
  const location = config.locate(["stages", to.name, "live"]);
  return [
    finding("behaviour-shifted", "inconclusive", { ...about, stage: to.name, shifts, hasControl: compared, location }),
  ];
}

/** Whether the traffic used the widest authority of its stage. Reads say nothing of how an agent writes. */
export function checkExercised({ promotion, live }: PromotionContext) {
  const { config, from, release, control } = promotion;
  if (!from || live.length === 0) return [];
  const { exercises } = conductUnder(from, config);
  const inEvals = (metricsOf(release, "all")["write_calls.max"]?.value ?? 0) > 0;
  const exists = (wanted: "write" | "draft") =>
    (wanted === "write" && inEvals) ||
    Object.entries(config.tools ?? {}).some(([name, tool]) => tool.class === wanted && !HANDS_OVER.test(name)) ||
    control?.grades.some((grade) => exercises(grade, wanted));
  const widest = (["write", "draft"] as const).find((wanted) => from.authority.includes(wanted) && exists(wanted));
  if (!widest) return [];
  const trials = countOf(live, (grade) => exercises(grade, widest));
  const location = config.locate(["stages", from.name, "authority"]);
  const facts = { name: "live-authority", stage: from.name, widest, count: trials, location };
  return [finding("live-exercised", trials > 0 ? "pass" : "inconclusive", facts)];
}
