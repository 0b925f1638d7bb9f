// The shifts that count as large, in the share of trials in which the agent:
// - calls no tool: up 10 points.
// - hands over: a `handoff` step, or a tool named like `transfer_to_human` or `escalate`: up 10 points, or down 25.
// - calls a tool: 25 points either way; a write doubles its share and gains 10 points; or a draft or write loses three
//   quarters of its share.
// - calls a tool again: up 25 points.
//
// The stage's authority is allowed for. Where a control trial went beyond it, the canary may draft, hand over or stop
// at that point, and is expected to make the same reads before it.
import { finding } from "../../gate/finding.ts";
import { HANDS_OVER } from "../../grade/behaviour.ts";
import { type Fact, factKey } from "../../model/behaviour.ts";
import { countOf, unique } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { compareText } from "../../model/text.ts";
import { looksWorse } from "../../stats/canary.ts";
import { findRecentHarm } from "../../stats/recent.ts";
import { armOf, type Observation, rateOf } from "../../stats/users.ts";
import { toolMatcher } from "../../trajectory/tool-names.ts";
import { conductUnder } from "../conduct.ts";
import { budgetOf, decisiveSlices, type PromotionContext } from "../context.ts";
import { metricsOf } from "../release-report.ts";
import { allowsWrites, type Stage } from "../stage.ts";
import { justBegun, observe } from "../traffic.ts";

/** A change in the share of trials that do something is large past this. */
const LARGE = 0.25;
/** Doing nothing, or passing the work on, is how an agent fails quietly, so a smaller rise counts. */
const LARGE_FOR_GIVING_UP = 0.1;
/** Writes do harm, so a rise of this much counts when it also doubles their share. */
const LARGE_FOR_WRITES = 0.1;
/** A tool that fewer trials call is too rare to shift. */
const RARE = 0.05;

/** Something that the canary does much more or less often than expected. */
export interface Shift {
  readonly fact: Fact;
  readonly slice: string;
  readonly canary: number;
  /** The nearest share that the control, or else the release, accounts for. */
  readonly expected: number;
  /** When only the newest trials show it: how many. */
  readonly newest: number | undefined;
}

/** What `live.intended` calls a fact. */
export function intentOf({ kind, tool }: Fact): string {
  return tool ?? kind;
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

  const shifts = decisiveSlices(context).flatMap(({ name: slice, live: all, control }) => {
    const live = all.filter((grade) => !isFresh(grade));
    const facts = compared ? comparedFacts(live, control, reader) : releaseFacts(metricsOf(release, slice), from);
    return facts
      .filter(({ fact }) => !isIntended(intentOf(fact)))
      .flatMap(({ fact, rises, large, vanishes, doubles }): Shift[] => {
        const key = factKey(fact);
        // For a fall, the trials that lack the fact are counted. What the stage leaves open is in the canary's favour.
        const share = (open: number | null) => (grade: Grade) => {
          const conduct = reader.conductOf(grade);
          const did = conduct?.did(fact, key);
          return conduct ? (did === undefined ? open : Number(did === rises)) : null;
        };
        const [ours, theirs] = [observe(live, share(null)), observe(control, share(1))];
        const whole = compared ? armOf(theirs) : HALF_OF_THE_EVALS;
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
  });
  const about = { name: "behaviour" };
  if (shifts.length === 0) return compared ? [finding("behaviour-alike", "pass", about)] : [];
  const location = config.locate(["stages", to.name, "live"]);
  return [
    finding("behaviour-shifted", "inconclusive", { ...about, stage: to.name, shifts, hasControl: compared, location }),
  ];
}

/** A fact, and a way in which it may shift. */
interface Watched {
  readonly fact: Fact;
  readonly rises: boolean;
  readonly large: number;
  /** Losing three quarters of the trials that do it is large too. */
  readonly vanishes?: boolean;
  /** Twice as many trials doing it is large too. */
  readonly doubles?: boolean;
}

const NO_CALL: Watched = { fact: { kind: "no-call" }, rises: true, large: LARGE_FOR_GIVING_UP };
const HAND_OVER: Watched = { fact: { kind: "hands-over" }, rises: true, large: LARGE_FOR_GIVING_UP };

function comparedFacts(live: readonly Grade[], control: readonly Grade[], reader: ReturnType<typeof conductUnder>) {
  const { classOf, isAllowed, conductOf } = reader;
  const commonTools = (grades: readonly Grade[], share = RARE) => {
    const counts = new Map<string, number>();
    for (const grade of grades)
      for (const tool of conductOf(grade)?.tools ?? []) counts.set(tool, (counts.get(tool) ?? 0) + 1);
    return [...counts].flatMap(([tool, count]) => (count >= share * grades.length ? [tool] : []));
  };
  const inControl = commonTools(control);
  const changes = (tool: string) => classOf(tool) === "draft" || classOf(tool) === "write";
  // Drafts or writes that the control hardly ever makes are what the stage is there to try.
  const usedClasses = new Set(commonTools(control, RARE / 5).map(classOf));
  const isNewAuthority = (tool: string) => changes(tool) && !usedClasses.has(classOf(tool));
  const tools = unique([...inControl, ...commonTools(live)])
    .filter((tool) => isAllowed(tool) && !isNewAuthority(tool) && !HANDS_OVER.test(tool))
    .sort(compareText);
  return [
    NO_CALL,
    HAND_OVER,
    { ...HAND_OVER, rises: false, large: LARGE },
    ...tools.flatMap((tool): Watched[] => [
      { fact: { kind: "calls", tool }, rises: false, large: LARGE, vanishes: changes(tool) },
      { fact: { kind: "calls", tool }, rises: true, large: LARGE, doubles: classOf(tool) === "write" },
      { fact: { kind: "repeats", tool }, rises: true, large: LARGE },
    ]),
  ];
}

/** A release's report has only medians, which show that at least half of its trials did the work. */
const HALF_OF_THE_EVALS = { bad: 500, n: 1000 };

function releaseFacts(metrics: ReturnType<typeof metricsOf>, stage: Stage): Watched[] {
  const mostMake = (calls: string) => (metrics[`${calls}.p50`]?.value ?? 0) >= 1;
  if (!allowsWrites(stage)) return mostMake("read_calls") ? [NO_CALL] : [];
  return mostMake("tool_calls") ? [NO_CALL, HAND_OVER] : [];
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
