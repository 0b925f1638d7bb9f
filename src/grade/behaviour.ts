import { anyValueKey, factKey, factOf, MOST_VALUES } from "../model/behaviour.ts";
import { entryOf, groupBy, unique } from "../model/collections.ts";
import type { PendingGrade } from "../model/grade.ts";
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

/** One argument of one tool, and the keys of the values that it has been seen with. */
interface Argument {
  readonly anyValue: string;
  readonly keys: Map<string | boolean, string>;
}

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
  const argumentsByKind: Map<string, Argument>[] = [];

  function argumentOf(call: StepView, name: string): Argument | undefined {
    const known = (argumentsByKind[call.kind.id] ??= new Map<string, Argument>());
    if (!known.has(name) && ARGUMENT_NAME.test(name)) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      const anyValue = anyValueKey({ kind: "argument", tool: about(call).tool, argument: name });
      known.set(name, { anyValue, keys: new Map() });
    }
    return known.get(name);
  }

  /** Redaction reads the whole trial, so it is not asked again of a value that it has let through, nor of data. */
  function keyOf(call: StepView, name: string, value: string | boolean, { anyValue, keys }: Argument) {
    if (keys.size > MOST_VALUES) return anyValue;
    if (!keys.has(value)) {
      const pair = { [name]: value };
      if (call.view.redactor.value(pair) !== pair) return undefined;
      keys.set(value, factKey({ kind: "argument", tool: about(call).tool, argument: `${name}=${value}` }));
    }
    return keys.get(value);
  }

  function addArguments(call: StepView, met: Set<Argument>, found: Set<string>): void {
    const { args: text } = call.raw;
    if (typeof text === "string" && !MAY_HOLD_CHOICE.test(text)) return;
    const args = argsOf(call);
    for (const name in args) {
      const value = args[name];
      if (typeof value !== "boolean" && !(typeof value === "string" && CHOICE.test(value))) continue;
      const argument = argumentOf(call, name);
      if (!argument || (met.size >= MOST_ARGUMENTS && !met.has(argument))) continue;
      met.add(argument);
      const key = keyOf(call, name, value, argument);
      if (key !== undefined) found.add(key);
    }
  }

  return ({ trial: { trajectory }, steps, calls }) => {
    if (!trajectory || trajectory.unrecorded?.includes("tool_calls")) return undefined;
    const [facts, choices, met] = [new Set<string>(), new Set<string>(), new Set<Argument>()];
    let previous: StepView | undefined;
    for (const call of calls) {
      const keys = about(call);
      facts.add(facts.has(keys.calls) ? keys.repeats : keys.calls);
      if (call.failed) facts.add(keys.fails);
      else if (keys.handsOver) facts.add("hands-over");
      if (previous && !previous.precedes(call)) facts.add("parallel");
      addArguments(call, met, choices);
      previous = call;
    }
    if (steps.some((step) => step.raw.type === "handoff")) facts.add("hands-over");
    facts.add(previous ? about(previous).endsOn : "no-call");
    return [...facts, ...choices];
  };
}

/**
 * Grading stops telling an argument's values apart once it has seen too many. Which it has listed by then depends on the
 * order of the trials and on the threads, so here they all give way to the key that stands for any value.
 */
export function markDataArguments(grades: readonly PendingGrade[]): void {
  const keys = new Set<string>();
  for (const list of unique(grades.map((grade) => grade.behaviour))) for (const key of list ?? []) keys.add(key);
  const values = [...keys].filter((key) => factOf(key).kind === "argument");
  const replacements = new Map<string, string>();
  for (const [anyValue, own] of groupBy(values, (key) => anyValueKey(factOf(key)))) {
    if (own.length > MOST_VALUES || keys.has(anyValue)) for (const key of own) replacements.set(key, anyValue);
  }
  if (replacements.size === 0) return;
  const marked = new Map<readonly string[], readonly string[]>();
  for (const grade of grades) {
    const list = grade.behaviour;
    if (!list) continue;
    const behaviour = entryOf(marked, list, () => unique(list.map((key) => replacements.get(key) ?? key)));
    Object.assign(grade, { behaviour });
  }
}
