import { factKey } from "../model/behaviour.ts";
import { publicName } from "../redact/outputs.ts";
import { argsOf, type StepKind, type StepView, type TrialView } from "../trajectory/views.ts";

/** The names of tools that pass a conversation on. */
export const HANDS_OVER = /human|escalat|hand_?(off|over)/i;

/** A value that may be one of a few choices, unlike an id, a number or a sentence. */
const CHOICE = /^[a-z][a-z_-]{0,23}(?: [a-z]{1,12}){0,2}$/;
/** Arguments are parsed only if their text could hold such a value. */
const MAY_HOLD_CHOICE = /:\s*(?:true|false|"[a-z][a-z_ -]{0,49}")/;
const ARGUMENT_NAME = /^\w{1,40}$/;
const MOST_ARGUMENTS = 12;
const MOST_REMEMBERED = 10_000;

function factsAbout({ tool: name = "" }: StepKind) {
  const tool = publicName(name);
  return {
    tool,
    handsOver: HANDS_OVER.test(name),
    calls: factKey({ kind: "calls", tool }),
    fails: factKey({ kind: "fails", tool }),
    repeats: factKey({ kind: "repeats", tool }),
    endsOn: factKey({ kind: "ends-on", tool }),
  };
}

/** What a trial did, as the keys of facts. Undefined when its calls were not recorded. */
export function compileBehaviour(): (view: TrialView) => string[] | undefined {
  const byKind: ReturnType<typeof factsAbout>[] = [];
  const about = ({ kind }: StepView) => (byKind[kind.id] ??= factsAbout(kind));
  // Redaction reads the whole trial, so a value that it has once let through is not asked about again.
  const harmless = new Set<string>();

  function addArguments(call: StepView, found: Set<string>): void {
    const { args: text } = call.raw;
    if (found.size >= MOST_ARGUMENTS || (typeof text === "string" && !MAY_HOLD_CHOICE.test(text))) return;
    const args = argsOf(call);
    for (const name in args) {
      const value = args[name];
      const isChoice = typeof value === "boolean" || (typeof value === "string" && CHOICE.test(value));
      if (!isChoice || found.size >= MOST_ARGUMENTS || !ARGUMENT_NAME.test(name)) continue;
      const key = factKey({ kind: "argument", tool: about(call).tool, argument: `${name}=${value}` });
      if (!harmless.has(key)) {
        const pair = { [name]: value };
        if (call.view.redactor.value(pair) !== pair) continue;
        if (harmless.size >= MOST_REMEMBERED) harmless.clear();
        harmless.add(key);
      }
      found.add(key);
    }
  }

  return ({ trial: { trajectory }, steps, calls }) => {
    if (!trajectory || trajectory.unrecorded?.includes("tool_calls")) return undefined;
    const [facts, choices] = [new Set<string>(), new Set<string>()];
    let previous: StepView | undefined;
    for (const call of calls) {
      const keys = about(call);
      facts.add(facts.has(keys.calls) ? keys.repeats : keys.calls);
      if (call.failed) facts.add(keys.fails);
      else if (keys.handsOver) facts.add("hands-over");
      if (previous && !previous.precedes(call)) facts.add("parallel");
      addArguments(call, choices);
      previous = call;
    }
    if (steps.some((step) => step.raw.type === "handoff")) facts.add("hands-over");
    facts.add(previous ? about(previous).endsOn : "no-call");
    return [...facts, ...choices];
  };
}
