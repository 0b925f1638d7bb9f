// A sub-agent may keep its own messages, and hand back only its last. Several frameworks leave a sign of that,
// whichever format carries their messages.
import { type Gap, gapFor, joinGaps } from "../model/gap.ts";
import { textOf } from "../model/json-value.ts";
import type { Step, Trajectory, Trial } from "../model/trial.ts";
import type { ImportOptions } from "./options.ts";

const UNLESS_MEANT = "(or set `import.allow_missing_spans`, to gate without them)";
const ONLY_LAST_MESSAGE = `a supervisor kept none of its agents' calls; give it the output mode \`full_history\` ${UNLESS_MEANT}`;
const OWN_MESSAGES = `a sub-agent's calls are not in its record; record a trace instead ${UNLESS_MEANT}`;

const HAND_OFF = /^(?:transfer(?:_back)?|delegate|assign|hand_?(?:off|over))_to_/;

const isTransferred = (result: unknown) => typeof result === "string" && result.startsWith("Successfully transferred");

/** LangGraph's supervisor adds this call itself, after an agent's messages. */
const isHandBack = ({ tool, result }: Step) => tool!.startsWith("transfer_back_to_") && isTransferred(result);

/** The tools of Codex and of CrewAI, and any that says that it runs a sub-agent. */
const RUNS_AGENT =
  /(?:^|__)(?:spawn_?agent|(?:(?:call|run|spawn|start|launch|invoke|use|delegate_?to)_?)?sub_?agent|(?:delegate.work|ask.question).to.co.?worker)$/i;
/** These may as well assign a ticket or ring a person, so they count only with a brief for an agent. */
const MAY_RUN_AGENT =
  /(?:^|__)(?:(?:call|run|launch|invoke|dispatch|delegate_?to)_?agent|(?:delegate|new)_?task|delegate|sessions_spawn)$/i;
const HAS_PROMPT = /subagent_type|["']prompt["']/;
const HAS_BRIEF = /subagent_type|["'](?:prompt|instructions?|goal|mode|agent_?name)["']/;

export function startsSubAgent({ tool = "", args, ok }: { tool?: string; args?: unknown; ok?: boolean }): boolean {
  if (ok === false) return false;
  // The tool of Deep Agents and of Claude Code has a name that others use too.
  if (tool === "task" || tool === "Task" || tool === "Agent") return HAS_PROMPT.test(textOf(args ?? ""));
  return RUNS_AGENT.test(tool) || (MAY_RUN_AGENT.test(tool) && HAS_BRIEF.test(textOf(args ?? "")));
}

const isSign = (step: Step) => step.type === "tool_call" && (isHandBack(step) || startsSubAgent(step));

/** The trial, with a gap wherever a sub-agent worked whose calls it lacks. Every trial of every format comes through here. */
export function allowingForSubAgents(trial: Trial, options: ImportOptions): Trial {
  const { trajectory, callSigns = [], ifCallsTraced: traced } = trial;
  if (!trajectory || trajectory.tracksSubAgents || options.allow_missing_spans || !trajectory.steps.some(isSign))
    return trial;
  const { absent, unshown, keepsCalls } = gapsIn(trajectory);
  const widened = (one: Trajectory, gap: Gap | undefined) => ({ ...one, gap: joinGaps(one.gap, gap) });
  const doubted = keepsCalls ? absent : joinGaps(absent, unshown);
  return {
    ...trial,
    trajectory: widened(trajectory, doubted),
    callSigns: keepsCalls ? [...callSigns, "sub-agent-call"] : callSigns,
    // An agent may simply have made no call. One whose calls are shown, in any trial, proves that they are kept.
    ifCallsTraced:
      doubted === absent
        ? traced && { ...traced, trajectory: traced.trajectory && widened(traced.trajectory, absent) }
        : { signs: ["sub-agent-call"], trajectory: widened(trajectory, absent) },
  };
}

/** `absent` spans the sub-agents with messages of their own, and `unshown` a supervisor's agents that show no call. */
function gapsIn(trajectory: Trajectory) {
  const calls = trajectory.steps.filter(({ type }) => type === "tool_call");
  let absent: Gap | undefined;
  let unshown: Gap | undefined;
  let keepsCalls = false;
  for (const [at, call] of calls.entries()) {
    const before = calls[at - 1];
    if (startsSubAgent(call) && !hasCallInside(calls, at))
      absent = joinGaps(absent, gapFor(OWN_MESSAGES, call.start, call.result === undefined ? Infinity : call.end));
    if (!isHandBack(call)) continue;
    if (before && isAgentsOwn(before, call, trajectory.steps)) keepsCalls = true;
    else unshown = joinGaps(unshown, gapFor(ONLY_LAST_MESSAGE, handOffBefore(calls, at)?.end, call.start));
  }
  return { absent, unshown, keepsCalls };
}

const isHandOff = ({ tool, result }: Step) => HAND_OFF.test(tool!) || isTransferred(result);

function handOffBefore(calls: readonly Step[], at: number): Step | undefined {
  while (--at >= 0) if (isHandOff(calls[at]!)) return calls[at];
  return undefined;
}

/** A call that ended the agent's work is kept in either mode, so one counts only if a reply follows it. */
function isAgentsOwn(call: Step, handBack: Step, steps: readonly Step[]): boolean {
  // The step before the hand-back is its own announcement.
  const reply = steps[handBack.index - 2];
  return !isHandOff(call) && reply?.role === "assistant" && reply.start > call.end;
}

/** Some harnesses put a sub-agent's messages between the call that starts it and its result. */
function hasCallInside(calls: readonly Step[], at: number): boolean {
  const { start, end } = calls[at]!;
  while (calls[at]?.start === start) at++;
  return (calls[at]?.start ?? Infinity) < end;
}
