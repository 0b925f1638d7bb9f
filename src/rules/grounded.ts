import * as z from "zod";
import { mayHideStep } from "../model/gap.ts";
import { isRecord } from "../model/collections.ts";
import { listed, quote } from "../model/text.ts";
import { defineRule } from "./define.ts";
import { leavesOf, textOf } from "../model/json-value.ts";
import { hasVerbatim, hasWords, Sought } from "./mentions.ts";
import { argumentAt, decode, isPlaceholder, looksStructured, showsLoss } from "../trajectory/payloads.ts";
import { oneOrMore, Selector, stepSelector } from "../trajectory/selector.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";

export const grounded = defineRule({
  kind: "grounded",
  category: "tool_correctness",
  holdsWhen:
    "the values of the named `args` appeared earlier in the system prompt, a user message or a tool result, as whole words, whatever their case, accents and punctuation. An error or an empty search that echoes its own call's argument grounds nothing",
  options: {
    steps: stepSelector.describe("The calls to check."),
    args: oneOrMore(z.string().min(1)).describe("Argument names or dotted paths. A call needs at least one of them."),
  },
  example: {
    rule: "steps: { tool: refund }\nargs: [order]",
    holds: ["user: Please refund order #A17.", 'refund {"order": "A17"} -> "done"'],
    broken: ["user: Please refund order #A17.", 'refund {"order": "A1"} -> "done"'],
  },
  compile({ steps, args: names }) {
    const selector = new Selector(steps);
    return {
      needs: { toHold: selector.parts, toBreak: ["user"] },
      allowsForGap: true,
      selectors: [selector],
      check(view, result) {
        const calls = result.select(selector, view);
        if (calls.length === 0) return;
        const uses = calls.flatMap((call) => {
          const given = names.filter((name) => argumentAt(call.args, name) !== undefined);
          if (given.length === 0)
            result.undecided(call, { undecided: `there is no argument ${listed(names.map(quote))}` });
          return given.flatMap((name) => leavesOf(argumentAt(call.args, name)).map((value) => ({ call, name, value })));
        });
        const invented = ungrounded(uses, view);
        if (invented.length === 0) return;
        const certain = new Set(ungrounded(invented, view, true));
        const unseen = view.steps.find(isUnseen);
        const partial = view.steps.find(isPartial);
        const promptIsPartial = showsLoss(view.trial.trajectory?.instructions ?? "");
        let last: Use | undefined;
        for (const use of invented) {
          const { call, name, value } = use;
          if (result.full || (last?.call === call && last.name === name)) continue;
          if (isPlaceholder(value)) result.undecided(call, { undecided: `a placeholder stands for ${quote(name)}` });
          else if (mayHideStep(view.trial.trajectory?.gap, -Infinity, call.raw.start)) continue;
          else if (unseen?.precedes(call)) {
            const what = unseen.raw.type === "message" ? "text" : "result";
            result.undecided(call, {
              undecided: `${quote(name)} may come from ${unseen.label}, whose ${what} was not recorded`,
            });
          } else if (promptIsPartial || partial?.precedes(call)) {
            const source = partial?.precedes(call) ? partial.label : "the system prompt";
            const undecided = `${quote(name)} may come from ${source}, a part of which was masked or cut. Record it whole, or leave such tasks out with \`when\``;
            result.undecided(call, { undecided });
          } else if (!certain.has(use)) {
            const undecided = `${quote(name)} is only in digits with commas, which may be a list or one number. Put a space after each comma of a list`;
            result.undecided(call, { undecided });
          } else if (view.trial.trajectory?.hasAttachment) {
            const undecided = `${quote(name)} may come from the user's image or file. Leave such tasks out with \`when\``;
            result.undecided(call, { undecided });
          } else {
            last = use;
            const shown = quote(view.snippet(`${name}: ${value}`, 80));
            result.breach(call, `${call.label} uses ${shown}, which no earlier user message or tool result holds.`);
          }
        }
      },
    };
  },
});

interface Use {
  readonly call: StepView;
  readonly name: string;
  readonly value: string | number;
}

/** Up to this many pairs of a value and a step, looking for each value as it is written is quickest. */
const FEW_PAIRS = 5000;

function ungrounded(uses: readonly Use[], view: TrialView, splitsLists = false): Use[] {
  const sources = view.steps.filter(({ raw }) => raw.role !== "assistant");
  let open = uses.filter(({ value }) => typeof value === "number" || hasWords(value) || isPlaceholder(value));
  if (open.length * sources.length <= FEW_PAIRS) {
    const isPlain = ({ call, value }: Use, step: StepView) => {
      const text = step.raw.result ?? step.raw.text;
      return typeof text === "string" && step.precedes(call) && hasVerbatim(text, `${value}`) && !echoes(step, value);
    };
    open = open.filter((use) => isPlaceholder(use.value) || !sources.some((step) => isPlain(use, step)));
  }
  if (open.length === 0) return open;

  const sought = new Sought(
    new Set(open.map(({ value }) => value).filter((value) => !isPlaceholder(value))),
    splitsLists,
  );
  const knownFrom = new Map(
    [...sought.in(view.trial.trajectory?.instructions ?? "")].map((value) => [value, -Infinity]),
  );
  for (const step of sources) {
    if (!step.precedes(open.at(-1)!.call)) continue;
    for (const value of sought.in(passageOf(step))) {
      if (step.raw.end < (knownFrom.get(value) ?? Infinity) && !echoes(step, value)) knownFrom.set(value, step.raw.end);
    }
  }
  return open.filter(({ call, value }) => (knownFrom.get(value) ?? Infinity) >= call.raw.start);
}

function passageOf(step: StepView): string {
  const { type, recorded, text } = step.raw;
  // Serialised again, so that keys count and escapes are plain.
  const content = type === "approval" ? recorded : (step.envelope?.text ?? step.result ?? text);
  const data = step.envelope?.text === undefined ? "" : textOf(step.result);
  return `${textOf(decode(content))}\n${data}`.replace(/\\+[ntr]/g, "\n");
}

function isUnseen(step: StepView): boolean {
  const { type, role } = step.raw;
  if (role === "user") return step.text === undefined;
  return type === "tool_call" && step.result === undefined && step.succeeded !== false;
}

/** Whether a part of what it told the agent was masked or cut. */
function isPartial(step: StepView): boolean {
  const { text, result } = step;
  if (step.raw.role === "assistant" || text === undefined) return false;
  const isCutData = typeof result === "string" && looksStructured(result) && !/[}\]]\s*$/.test(result);
  return isCutData || showsLoss(text);
}

const REQUEST_KEY = /^(?:q|query|search\w*|term|keywords?|filters?|request|input|args|arguments|param(?:eter)?s)$/i;

/** Whether a result only repeats what its call was given. One that comes with data of its own confirms it. */
function echoes(step: StepView, value: string | number): boolean {
  const sought = `${value}`.toLowerCase();
  const holds = (holder: unknown) => textOf(holder).toLowerCase().includes(sought);
  if (step.raw.type !== "tool_call" || !holds(step.args)) return false;
  const asked = new Sought([value]);
  const mentions = (holder: unknown) => leavesOf(holder).some((leaf) => leaf === value || asked.in(`${leaf}`).size > 0);
  if (!mentions(step.args)) return false;
  const { result, succeeded, doubt } = step;
  if (succeeded === false || doubt?.mayBeAnswer || (doubt && succeeded !== true)) return true;
  if (!isRecord(result)) return typeof result === "string" && /^(?:0|zero) (?:results|matches|hits)/i.test(result);
  if (result.found === false || result.exists === false) return true;
  const own = Object.entries(result).filter(([key]) => !REQUEST_KEY.test(key));
  if (!holds(own)) return true;
  const data = own.filter(([, item]) => !holds(item)).map(([, item]) => item);
  return (
    data.length > 0 &&
    own.every(([, item]) => !isRecord(item) && !(Array.isArray(item) && item.length > 0)) &&
    !leavesOf(data).some(Boolean) &&
    !data.includes(true)
  );
}
