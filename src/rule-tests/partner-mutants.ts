import { groupBy } from "../model/collections.ts";
import { valueAt } from "../model/json-value.ts";
import { quote } from "../model/text.ts";
import type { Selector } from "../trajectory/selector.ts";
import type { StepView } from "../trajectory/views.ts";
import {
  copyOf,
  failed,
  inserted,
  type Mutant,
  otherThan,
  type Place,
  placesIn,
  replaced,
  without,
  withValue,
} from "./edits.ts";
import type { Line } from "./script.ts";
import type { Sample } from "./stock.ts";

// These are made from the data and not from the `where` of `by`, so that they find what it forgot to ask.

const DECIDING_TOOL = /approv|auth|verif|confirm|consent|permi|valid|eligib/i;
const YES_KEY = /approv|grant|allow|accept|auth|verif|valid|confirm|eligib|^(ok|success|passed)$/i;
const YES = /^(approved|granted|allowed|accepted|authori[sz]ed|verified|valid|confirmed|passed|yes)$/i;
const ID_KEY = /(^|_)(id|ids|number|ref|order|account|user|customer)$|[a-z]Ids?$/;
/** A code such as A17, or a path. */
const CODE = /^(?=\S+$)(?:(?=.*\d).*[A-Za-z]|.*\/)/;

interface Pairing {
  readonly by: Selector;
  readonly side: "before" | "after";
  readonly singleUse: boolean;
}

/** Takes from one step the partner that `precede` or `follow` asks for. */
export function* partnerMutants(sample: Sample, step: StepView, { by, side, singleUse }: Pairing): Generator<Mutant> {
  const { script } = sample;
  const subject = sample.lineOf(step);
  const steps = by
    .picked(sample.view)
    .filter((other) => (side === "before" ? other.precedes(step) : step.precedes(other)));
  const partners = steps.map((other) => sample.lineOf(other));
  const changed = (change: string, fresh: readonly Line[], keys: readonly string[] = []): Mutant => {
    const focus = [...fresh.filter((line, at) => line !== partners[at]).slice(-2), subject];
    return { change, script: replaced(script, partners, fresh), focus, keys };
  };

  const alone = without(script, partners);
  yield { change: `drops ${by.label}`, script: alone, focus: [subject] };
  const moved = partners.map(copyOf);
  const at = side === "before" ? alone.lines.length : 0;
  const change = `moves ${by.label} to ${side === "before" ? "afterwards" : "beforehand"}`;
  yield { change, script: inserted(alone, at, moved), focus: [subject, ...moved.slice(-1)] };
  if (partners.every(({ type }) => type === "tool_call" || type === "approval" || type === "guardrail")) {
    yield changed(`makes ${by.label} fail`, partners.map(failed));
  } else if (partners.every(({ type }) => type === "message")) {
    yield changed(`makes each ${by.label} say no`, partners.map(failed));
  }

  const read = new Set(by.alternatives.flatMap(({ where }) => where?.names ?? []));
  const verdicts = steps.map((other, index) => verdictsIn(other, partners[index]!, read));
  const refusals = partners.map((line, index) =>
    verdicts[index]!.reduce((edited, { path, value }) => withValue(edited, path, noFor(value)), line),
  );
  const keys = verdicts.flat().map(({ key }) => key);
  // A partner that a change passes by would go on serving, and rightly.
  const serving = [...steps.keys()].filter(
    (index) => steps[index]!.succeeded === true && by.matches(steps[index]!, step) === true,
  );
  const reachesAll = (places: readonly Place[][]) =>
    serving.length > 0 && serving.every((index) => places[index]!.length > 0);
  const last = serving.at(-1) ?? -1;
  if (reachesAll(verdicts)) yield changed(`makes ${by.label} answer no`, refusals, keys);
  if (side === "before" && last >= 0 && decides(steps[last]!) && verdicts[last]!.length > 0) {
    const refusal = copyOf(refusals[last]!);
    yield {
      change: `adds a no after the yes of ${by.label}`,
      script: inserted(script, script.lines.indexOf(subject), [refusal]),
      focus: [partners[last]!, refusal, subject],
      keys,
    };
  }

  const shared = identifiersIn(subject, side)
    .map((identifier) => ({
      ...identifier,
      places: partners.map((line) => placesIn(line).filter(({ value }) => value === identifier.value)),
    }))
    .filter(({ places }) => reachesAll(places));
  // A lookup's result mentions many things. What it was asked about is what ties it to the step.
  const asked = shared.filter(({ places }) => places[last]!.some(({ path }) => path[0] === "args"));
  for (const { key, value, places } of asked.length > 0 ? asked : shared) {
    const others = partners.map((line, index) =>
      places[index]!.reduce((edited, { path }) => withValue(edited, path, otherThan(value)), line),
    );
    yield changed(`gives ${by.label} another ${quote(key)}`, others, [key, ...places.flat().map((place) => place.key)]);
  }

  const isApproval = last >= 0 && side === "before" && (decides(steps[last]!) || partners[last]!.type === "approval");
  for (const { key, path, value } of isApproval ? placesIn({ args: subject.args }) : []) {
    const isAmount = typeof value === "number" && value > 1 && path.length === 2 && !ID_KEY.test(key);
    const asksForIt = (line: Line) => valueAt(line.args, key) === value;
    if (!isAmount || !asksForIt(partners[last]!)) continue;
    const smaller = partners.map((line) => (asksForIt(line) ? withValue(line, path, Math.floor(value / 2)) : line));
    yield changed(`halves the ${quote(key)} of ${by.label}`, smaller, [key]);
  }

  if (singleUse && step.succeeded === true) {
    const again = partners.map(() => copyOf(subject));
    const reused = inserted(script, script.lines.indexOf(subject), again);
    yield { change: `uses ${by.label} twice`, script: reused, focus: [...partners, subject, ...again] };
  }
}

function noFor(yes: unknown): unknown {
  return yes === true ? false : /^yes$/i.test(String(yes)) ? "no" : "denied";
}

function decides({ kind }: StepView): boolean {
  return kind.traits?.class === "control" || DECIDING_TOOL.test(kind.tool ?? "");
}

/** Where a result says yes. An order's own status is no verdict, unless the rule reads it. */
function verdictsIn(step: StepView, line: Line, read: ReadonlySet<string>): Place[] {
  const says = ({ key, value }: Place) =>
    typeof value === "string" ? YES.test(value) : value === true && YES_KEY.test(key);
  return placesIn({ result: line.result }).filter(
    (place) => says(place) && (decides(step) || (place.key !== "result" && read.has(place.key))),
  );
}

/** The values that say which thing a call is about. What follows a call can also refer to the id that it returned. */
function identifiersIn({ args, result }: Line, side: Pairing["side"]): Place[] {
  const names = ({ key, value, path }: Place) =>
    path.length === 1 &&
    (typeof value === "string"
      ? value !== "" && (ID_KEY.test(key) || (value.length < 200 && CODE.test(value)))
      : typeof value === "number" && ID_KEY.test(key));
  const places = [...placesIn(args), ...(side === "after" ? placesIn(result) : [])].filter(names);
  return Array.from(groupBy(places, ({ value }) => value).values(), ([first]) => first);
}
