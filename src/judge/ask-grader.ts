import { countOf, unique } from "../model/collections.ts";
import type { Trajectory } from "../model/trial.ts";
import { RuleResult } from "../rules/define.ts";
import { Selector } from "../trajectory/selector.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";
import { SLACK } from "../model/numbers.ts";
import { AS_RECORDED, type Wording } from "./probes.ts";
import { type GraderRequest, type ModelGrader, requestOf } from "../config/grader-prompt.ts";
import { type Answer, causeOf, unknown } from "./reply.ts";
import { SHIPPED_RUBRICS } from "../config/rubrics.ts";
import { localTranscript, redacted, wholeTranscript } from "./transcript.ts";

/** About 100,000 tokens. Some servers cut a longer prompt without saying so. */
const MAX_CHARACTERS = 400_000;

/** Takes a function, so that a request is written out only when its turn comes. That may give the answer itself. */
export type Ask = (request: () => GraderRequest | Answer) => Promise<Answer>;

export interface TrialAnswer extends Answer {
  /** How many steps a local grader was asked about. */
  readonly decisions?: number;
}

export type JudgeTrial = (view: TrialView, wording?: Wording) => Promise<TrialAnswer>;

/** `privateFields` are those that the config lists under `redact`. */
export function compileGrader(grader: ModelGrader, ask: Ask, privateFields?: readonly string[]): JudgeTrial {
  const selector = grader.steps && new Selector(grader.steps);
  const limit = grader.max_characters ?? MAX_CHARACTERS;

  async function askAbout(view: TrialView, wording: Wording, decision?: StepView): Promise<Answer> {
    const answer = await ask(() => {
      const transcript = decision ? localTranscript(view, decision) : wholeTranscript(view);
      const record = wording(redacted(transcript, view, privateFields));
      if (record.length + grader.rubric.length <= limit) return requestOf(grader, record);
      return unknown(`The trace and rubric are longer than max_characters (${limit}), and were not sent.`, "too-long");
    });
    const wasShown = (index: number) =>
      view.steps.some(({ raw }) => raw.index === index && (!decision || raw.start < decision.raw.start));
    const cited = answer.steps.filter(wasShown);
    const steps = unique(decision ? [decision.raw.index, ...cited] : cited);
    const lacksRequest = causeOf(answer) === "undecided" && view.trial.trajectory?.unrecorded !== undefined;
    return { ...answer, steps, ...(lacksRequest && { cause: "undecided-without-request" }) };
  }

  return async (view, wording = AS_RECORDED) => {
    const refusal = unfitFor(grader, view.trial.trajectory);
    if (refusal) return refusal;
    if (!selector) return askAbout(view, wording);
    const selection = new RuleResult();
    const answers = await Promise.all(selection.select(selector, view).map((step) => askAbout(view, wording, step)));
    const threshold = grader.threshold ?? 1;
    const answer = combine(answers, threshold);
    if (!selection.doubt) return { ...answer, decisions: answers.length };
    // A step that may or may not be selected could change a share, but cannot undo a failure when all must pass.
    return answer.score === false && threshold === 1 ? answer : unknown(selection.doubt.message, "selection");
  };
}

/** The unknown for a trajectory that lacks what the grader needs. Most questions can do without the user's words. */
function unfitFor({ steps, rubric }: ModelGrader, trajectory: Trajectory | undefined): Answer | undefined {
  if (!trajectory) return unknown("The trial has no trajectory.", "incomplete");
  const { gap, unrecorded = [] } = trajectory;
  if (gap) return unknown(`The trajectory is incomplete: ${gap.reason}.`, "incomplete");
  if (unrecorded.includes("tool_calls")) return unknown("The trial does not record tool calls.", "unrecorded");
  if (unrecorded.includes("assistant")) return unknown("The trial does not record what the agent said.", "unrecorded");
  if (!unrecorded.includes("user")) return undefined;
  // With none of the user's messages to select, the trial would pass unseen.
  const selectsUser = steps?.some(({ role, type }) => (role ? role === "user" : type === "message"));
  if (!selectsUser && !rubric.includes(SHIPPED_RUBRICS["plan-relevant"]!)) return undefined;
  return unknown("The trial does not record what the user said, which this grader is about.", "no-request");
}

/** A trial fails once too few steps can pass, passes once enough have, and is unknown in between. */
function combine(answers: readonly Answer[], threshold: number): Answer {
  const first = (score: Answer["score"]) => answers.find((answer) => answer.score === score);
  const enough = (count: number) => count >= threshold * answers.length - SLACK;
  if (!enough(countOf(answers, ({ score }) => score !== false))) return first(false)!;
  if (!enough(countOf(answers, ({ score }) => score === true))) return first(null)!;
  return first(true) ?? { score: true, reason: "The trial has no step that this grader judges.", steps: [] };
}
