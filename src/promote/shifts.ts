// The shifts that count as large, in the share of trials in which the agent:
// - calls no tool: up 10 points.
// - hands over: a `handoff` step, or a tool named like `transfer_to_human` or `escalate`: up 10 points, or down 25.
// - calls a tool: 25 points either way; a write doubles its share and gains 10 points; or a draft or write loses three
//   quarters of its share.
// - calls a tool again: up 25 points.
// - gives one reply: 25 points over the control's commonest reply, or for an apology 10 over all of its apologies.
//
// With no control, the release's evals stand in. They are other requests, so only a rise of 25 points counts: in no
// call, a hand-over, one reply, or a write.
//
// The stage's authority is allowed for. Where a control trial went beyond it, the canary may draft, hand over or stop
// at that point, and is expected to make the same reads before it.
import { replyOf, withCommonestReply } from "../gate/run-behaviour.ts";
import { HANDS_OVER } from "../grade/behaviour.ts";
import type { Fact } from "../model/behaviour.ts";
import { sumOf, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { RunBehaviour } from "../model/report.ts";
import { compareText } from "../model/text.ts";
import type { Arm } from "../stats/users.ts";
import type { conductUnder } from "./conduct.ts";
import type { ReleaseMetrics } from "./release-report.ts";
import { allowsWrites, type Stage } from "./stage.ts";

type Reader = ReturnType<typeof conductUnder>;

/** A change in the share of trials that do something is large past this. */
const LARGE = 0.25;
/** Doing nothing, or passing the work on, is how an agent fails quietly, so a smaller rise counts. */
const LARGE_FOR_GIVING_UP = 0.1;
/** Writes do harm, so a rise of this much counts when it also doubles their share. */
export const LARGE_FOR_WRITES = 0.1;
/** A tool that fewer trials call is too rare to shift. */
export const RARE = 0.05;

/** A reply that has only just taken over is the commonest among this many of the newest trials. */
const NEWEST = 32;

/** Giving one particular reply. */
export interface ReplyFact {
  readonly kind: "same-reply" | "same-apology";
  readonly reply: string;
  readonly tool?: undefined;
}

/** A fact, and a way in which it may shift. */
export interface Watched {
  readonly fact: Fact | ReplyFact;
  readonly rises: boolean;
  readonly large: number;
  /** Losing three quarters of the trials that do it is large too. */
  readonly vanishes?: boolean;
  /** Twice as many trials doing it is large too. */
  readonly doubles?: boolean;
  /** With no control: how many of the evals did it, or might have under the stage's authority. */
  readonly inEvals?: Arm;
}

const NO_CALL: Watched = { fact: { kind: "no-call" }, rises: true, large: LARGE_FOR_GIVING_UP };
const HAND_OVER: Watched = { fact: { kind: "hands-over" }, rises: true, large: LARGE_FOR_GIVING_UP };

/** The canary's commonest apology and reply, in all and of late. */
function repliesIn(live: readonly Grade[], largeForApology: number): Watched[] {
  const commonest = (isCounted: (grade: Grade) => unknown) =>
    unique(
      [live, live.slice(-NEWEST)].flatMap((grades) =>
        withCommonestReply(grades.filter(isCounted)).slice(0, 1).map(replyOf),
      ),
    );
  const watch = (kind: ReplyFact["kind"], large: number) => (reply?: string) => ({
    fact: { kind, reply: reply! },
    rises: true,
    large,
  });
  return [
    ...commonest((grade) => grade.live?.apologises).map(watch("same-apology", largeForApology)),
    ...commonest(() => true).map(watch("same-reply", LARGE)),
  ];
}

export function watchedInControl(live: readonly Grade[], control: readonly Grade[], reader: Reader): Watched[] {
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
    ...repliesIn(live, LARGE_FOR_GIVING_UP),
  ];
}

export function watchedInEvals(live: readonly Grade[], evals: RunBehaviour, stage: Stage, reader: Reader): Watched[] {
  const beyond = evals.tools.filter(({ tool }) => !reader.isAllowed(tool));
  const forbidden = evals.forbidden.find((entry) => entry.stage === stage.name)?.trials ?? 0;
  const open = sumOf(beyond, ({ trials }) => trials) + forbidden;
  const rise = (fact: Watched["fact"], trials: number): Watched => ({
    fact,
    rises: true,
    large: LARGE,
    inEvals: { bad: Math.min(trials, evals.trials), n: evals.trials },
  });
  const writes = unique(unique(live.map(reader.conductOf)).flatMap((conduct) => conduct?.tools ?? []))
    .filter((tool) => reader.classOf(tool) === "write" && reader.isAllowed(tool) && !HANDS_OVER.test(tool))
    .sort(compareText);
  const startWithWrite = sumOf(evals.tools, ({ tool, first }) => (reader.classOf(tool) === "read" ? 0 : first));
  return [
    rise(NO_CALL.fact, evals.no_call + Math.min(open, startWithWrite)),
    rise(HAND_OVER.fact, evals.hands_over + open),
    ...writes.map((tool) =>
      rise({ kind: "calls", tool }, evals.tools.find((entry) => entry.tool === tool)?.trials ?? 0),
    ),
    ...repliesIn(live, LARGE).flatMap(({ fact }) => {
      const trials = fact.kind === "same-apology" ? evals.apologises : evals.same_reply;
      return trials === null ? [] : rise(fact, trials + open);
    }),
  ];
}

/** For a slice, and in a report made without `stages`, medians show that at least half of the evals did the work. */
export function watchedInMedians(metrics: ReleaseMetrics, stage: Stage): Watched[] {
  const mostMake = (calls: string) => (metrics[`${calls}.p50`]?.value ?? 0) >= 1;
  const watched = allowsWrites(stage) ? [NO_CALL, HAND_OVER] : [NO_CALL];
  if (!mostMake(allowsWrites(stage) ? "tool_calls" : "read_calls")) return [];
  return watched.map((one) => ({ ...one, inEvals: { bad: 500, n: 1000 } }));
}
