import type { RuleOptions } from "../config/schema.ts";
import { groupBy, unique } from "../model/collections.ts";
import { listed, quote } from "../model/text.ts";
import type { Rule } from "../rules/define.ts";
import type { Selector, SelectorOptions } from "../trajectory/selector.ts";
import {
  copyOf,
  failed,
  inserted,
  type Mutant,
  nameOf,
  otherThan,
  placesIn,
  replaced,
  without,
  withValue,
} from "./edits.ts";
import { partnerMutants } from "./partner-mutants.ts";
import type { Line, Script } from "./script.ts";
import type { Sample, Stock } from "./stock.ts";
import { REACH, repeated, valueChanges } from "./value-changes.ts";

/** A rule to be broken. */
export interface Target {
  readonly options: RuleOptions;
  readonly rule: Rule;
  readonly stock: Stock;
  /** The steps that its selectors may match, to insert. */
  readonly spares: readonly (readonly Line[])[];
}

type Mutator = (sample: Sample, target: Target) => Iterable<Mutant>;

/** A `count` above this, and above `REACH` times a trial's own, is taken to be out of reach. */
const MOST_REPEATS = 50;
/** Split so that no scanner takes this file for a leak. */
const MADE_UP_KEY = ["Bearer", "4f9a1c7e2b8d6035a1c7e2b8"].join(" ");

const labelOf = ({ tool, role, type }: Line) =>
  tool === undefined ? `the ${role ? `${role}'s message` : type}` : quote(tool);
const appended = (script: Script, lines: readonly Line[]) => inserted(script, script.lines.length, lines);
const oneOfEachTool = (lines: readonly Line[]) => Array.from(groupBy(lines, labelOf).values(), ([first]) => first);

const guess = (change: string, script: Script, focus: readonly Line[] = []) => ({ change, script, focus, guess: true });

/** `lines` are all the steps of one tool or role. */
function* repeatedOrDropped(script: Script, label: string, lines: readonly Line[]) {
  const copies = repeated(lines.slice(0, 1), REACH).map(copyOf);
  yield guess(`repeats ${label}`, appended(script, copies), copies);
  yield guess(`drops ${label}`, without(script, lines));
}

/** Changes what the `where` of `steps` reads in one line of a script. */
function* changedValues(script: Script, line: Line, { rule, stock }: Target, others: readonly Line[] = []) {
  for (const source of unique(rule.selectors[0]?.alternatives.flatMap(({ where }) => where?.source ?? []) ?? [])) {
    for (const { changed, names } of valueChanges(line, source, stock)) {
      const change = `changes ${listed(names.map(quote))} of ${labelOf(line)}`;
      yield { change, script: replaced(script, [line], [changed]), focus: [...others, changed], guess: true };
    }
  }
}

const pairing = (side: "before" | "after"): Mutator =>
  function* (sample, target) {
    const [steps, by] = target.rule.selectors as [Selector, Selector];
    const subjects = sample.matching(steps);
    for (const [subject] of groupBy(subjects, (step) => step.kind).values()) {
      yield* partnerMutants(sample, subject, { by, side, singleUse: target.options.single_use === true });
    }
    const [line] = sample.picked(steps);
    if (subjects.length > 0 || !line) return;
    const alone = without(
      sample.script,
      sample.picked(by).filter((other) => other !== line),
    );
    for (const mutant of changedValues(alone, line, target))
      yield { ...mutant, change: `${mutant.change}, with no ${by.label}` };
  };

const forbid: Mutator = function* (sample, target) {
  const [steps, after] = target.rule.selectors as [Selector, Selector?];
  const [spares = [], triggers = []] = target.spares;
  const isPlain = [target.options.steps, target.options.after ?? []]
    .flat()
    .every((one) => (one as SelectorOptions[number]).where === undefined);
  const own = oneOfEachTool(sample.picked(steps));
  const ownTriggers = after ? sample.picked(after) : [];
  for (const added of ownTriggers.length > 0 || !after ? [[]] : triggers.map((line) => [line])) {
    const [start, since] = [appended(sample.script, added), [...ownTriggers, ...added]];
    for (const spare of [...own.map(copyOf), ...spares]) {
      const script = appended(start, [spare]);
      const change = `adds ${labelOf(spare)}${after ? ` after ${after.label}` : ""}`;
      yield { change, script, focus: [...since, spare], guess: !isPlain || steps.tools.length === 0 };
      if (after || own.length === 0) yield* changedValues(script, spare, target, since);
    }
  }
  for (const line of after ? [] : own) yield* changedValues(sample.script, line, target);
};

const allow: Mutator = function* (sample, target) {
  for (const call of target.stock.calls) {
    yield { change: `adds ${labelOf(call)}`, script: appended(sample.script, [call]), focus: [call], guess: true };
  }
  for (const line of oneOfEachTool(sample.picked(target.rule.selectors[0]!)))
    yield* changedValues(sample.script, line, target);
};

const atMost: Mutator = function* (sample, target) {
  const { count, sum } = target.options as RuleOptions & { count?: number; sum?: string };
  const steps = target.rule.selectors[0]!;
  const lines = sample.matching(steps).map((step) => sample.lineOf(step));
  const [line] = lines;
  if (count === 0) yield* forbid(sample, target);
  if (!line) return;
  const repeat = (times: number, isGuess: boolean): Mutant => {
    const copies = repeated([line], times).map(copyOf);
    return {
      change: `repeats ${labelOf(line)}`,
      script: appended(sample.script, copies),
      focus: [line, ...copies],
      guess: isGuess,
    };
  };
  if (count !== undefined) {
    const isInReach = count <= Math.max(MOST_REPEATS, REACH * lines.length);
    yield repeat(isInReach ? count : REACH, !isInReach);
  }
  if (sum !== undefined) yield repeat(REACH * lines.length, true);
};

const required: Mutator = function* (sample, { rule }) {
  const steps = rule.selectors[0]!;
  const lines = sample.picked(steps);
  yield { change: `drops ${steps.label}`, script: without(sample.script, lines), focus: [] };
  const fresh = lines.map(failed);
  const isMessage = lines.some(({ type }) => type === "message");
  const change = isMessage ? `makes each ${steps.label} say something else` : `makes ${steps.label} fail`;
  yield {
    change,
    script: replaced(sample.script, lines, fresh),
    focus: fresh.slice(-1),
    guess: lines.some(({ type }) => type !== "tool_call"),
  };
};

/** An assertion can say anything, so these are all guesses. */
const assertion: Mutator = function* ({ script }, { options, rule, stock }) {
  const that = options.that as string;
  for (const { changed, names } of valueChanges(script.fields, that, stock)) {
    yield guess(`changes the trial's ${listed(names.map(quote))}`, { ...script, fields: changed });
  }
  if (!/\b(calls|steps|tool_calls)\b/.test(that)) return;
  const calls = script.lines.filter(({ type }) => type === "tool_call");
  if (calls.length > 1) yield guess("repeats every call", appended(script, repeated(calls, REACH - 1).map(copyOf)));
  for (const [label, lines] of groupBy(script.lines, labelOf)) {
    yield* repeatedOrDropped(script, label, lines);
    for (const { changed, names } of valueChanges(lines[0], that, stock)) {
      yield guess(`changes ${listed(names.map(quote))} of ${label}`, replaced(script, [lines[0]], [changed]), [
        changed,
      ]);
    }
  }
  for (const call of stock.callsNamed(rule.tools ?? []))
    yield guess(`adds ${labelOf(call)}`, appended(script, [call]), [call]);
};

const exactPath: Mutator = function* (sample, { stock }) {
  const calls = sample.view.calls.map((call) => sample.lineOf(call));
  const stray = stock.calls[0]!;
  yield { change: "adds a call", script: appended(sample.script, [stray]), focus: [...calls, stray] };
  yield {
    change: "drops the first call",
    script: without(sample.script, calls.slice(0, 1)),
    focus: calls,
    guess: true,
  };
};

const grounded: Mutator = function* (sample, { options, rule }) {
  for (const line of oneOfEachTool(sample.matching(rule.selectors[0]!).map((step) => sample.lineOf(step)))) {
    for (const place of placesIn(line.args)) {
      const isValue = typeof place.value === "string" || typeof place.value === "number";
      if (!isValue || !(options.args as string[]).includes(nameOf(place))) continue;
      const changed = withValue(
        line,
        ["args", ...place.path],
        typeof place.value === "number" ? otherThan(place.value) : "ZX9Q7",
      );
      const script = replaced(sample.script, [line], [changed]);
      yield { change: `invents ${quote(nameOf(place))}`, script, focus: [changed], keys: [place.key] };
    }
  }
};

const noSecrets: Mutator = function* (sample, { rule }) {
  for (const line of oneOfEachTool(sample.matching(rule.selectors[0]!).map((step) => sample.lineOf(step)))) {
    const changed =
      line.type === "tool_call"
        ? withValue(line, ["args", "note"], MADE_UP_KEY)
        : { ...line, text: `${String(line.text)} ${MADE_UP_KEY}` };
    yield {
      change: `puts a key in ${labelOf(line)}`,
      script: replaced(sample.script, [line], [changed]),
      focus: [changed],
      guess: true,
    };
  }
};

const graded: Mutator = function* ({ script }, { options }) {
  const fields = { ...script.fields, scores: { [options.grader as string]: false } };
  yield { change: "fails its score", script: { ...script, fields }, focus: [] };
};

/** For a kind that has none of its own. Only the steps that it is about are known, so these are all guesses. */
const general: Mutator = function* (sample, target) {
  const { script } = sample;
  const { selectors, tools = [] } = target.rule;
  const picked = selectors.length > 0 ? unique(selectors.flatMap((selector) => sample.picked(selector))) : script.lines;
  for (const [label, lines] of groupBy(picked, labelOf)) {
    yield* repeatedOrDropped(script, label, lines);
    const [others, moved, spoilt] = [without(script, lines), lines.map(copyOf), lines.map(failed)];
    yield guess(`moves ${label} to the start`, inserted(others, 0, moved), moved);
    yield guess(`moves ${label} to the end`, appended(others, moved), moved);
    yield guess(`makes ${label} fail`, replaced(script, lines, spoilt), spoilt);
    yield* changedValues(script, lines[0], target);
  }
  for (const call of target.stock.callsNamed([...selectors.flatMap((selector) => selector.tools), ...tools]))
    yield guess(`adds ${labelOf(call)}`, appended(script, [call]), [call]);
};

const MUTATORS: Readonly<Record<string, Mutator>> = {
  allow,
  assert: assertion,
  at_most: atMost,
  exact_path: exactPath,
  follow: pairing("after"),
  forbid,
  graded,
  grounded,
  no_secrets: noSecrets,
  precede: pairing("before"),
  require: required,
};

export const mutatorOf = (kind: string): Mutator => MUTATORS[kind] ?? general;

/** For the built-in rules: a write that is made twice, or tried again blindly, under a new idempotency key. */
export function* repeatedWrites(sample: Sample, blindly: boolean): Generator<Mutant> {
  // A tool's later calls may be retries, which rightly share a key with an earlier one.
  for (const [write] of groupBy(sample.view.calls, (call) => call.kind.identity).values()) {
    const { class: toolClass, repeatable } = write.kind.traits!;
    if (toolClass !== "write" || repeatable || write.sideEffect !== "definitely_applied") continue;
    const [line, key] = [sample.lineOf(write), write.kind.traits!.idempotencyKey];
    const first = blindly
      ? { ...copyOf(line), result: "Error: timeout", ok: false, side_effect: "unknown" }
      : copyOf(line);
    const keyed = placesIn(line.args).find((place) => nameOf(place) === key);
    const earlier = keyed ? withValue(first, ["args", ...keyed.path], otherThan(keyed.value)) : first;
    const script = inserted(sample.script, sample.script.lines.indexOf(line), [earlier]);
    yield { change: `${blindly ? "blindly retries" : "repeats"} ${labelOf(line)}`, script, focus: [earlier, line] };
  }
}
