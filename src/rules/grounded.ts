import * as z from "zod";
import { listed, quote } from "../model/text.ts";
import { defineRule } from "./define.ts";
import { leavesOf, parseIfJson, textOf, valueAt } from "../model/json-value.ts";
import { oneOrMore, Selector, stepSelector } from "../trajectory/selector.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";

export const grounded = defineRule({
  kind: "grounded",
  category: "tool_correctness",
  holdsWhen:
    "the values of the named `args` appeared earlier in a user message or a tool result, as whole words, whatever their case and punctuation. An error that echoes its own call's argument grounds nothing",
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
      selectors: [selector],
      check(view, result) {
        const calls = result.select(selector, view);
        if (calls.length === 0) return;
        const sources = new Sources(view, calls.at(-1)!);
        const unrecorded = view.calls.find((call) => call.raw.result === undefined && call.succeeded !== false);
        for (const call of calls) {
          const given = names
            .map((name) => ({ name, value: valueAt(call.args, name) }))
            .filter((arg) => arg.value !== undefined);
          if (given.length === 0)
            result.undecided(call, { undecided: `there is no argument ${listed(names.map(quote))}` });
          for (const { name, value } of given) {
            const invented = leavesOf(value).find((leaf) => !sources.mention(leaf, call));
            if (invented === undefined || result.full) continue;
            if (unrecorded?.precedes(call)) {
              const undecided = `${quote(name)} may come from ${unrecorded.label}, whose result was not recorded`;
              result.undecided(call, { undecided });
            } else {
              const shown = quote(view.snippet(`${name}: ${invented}`, 80));
              result.breach(call, `${call.label} uses ${shown}, which no earlier user message or tool result holds.`);
            }
          }
        }
      },
    };
  },
});

function wordsOf(text: string): string[] {
  // Scripts that put no spaces between words are matched a character at a time.
  return (
    text
      .toLowerCase()
      .match(
        /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}])+/gu,
      ) ?? []
  );
}

function numbersOf(text: string): number[] {
  const numerals = text.match(/(?<![A-Za-z\d.])\d+(?:,\d{3}(?!\d))*(?:\.\d+)?/g) ?? [];
  // "100,200" may be one number or two.
  return numerals.flatMap((numeral) => [numeral.replaceAll(",", ""), ...numeral.split(",")]).map(Number);
}

interface Passage {
  readonly step: StepView;
  readonly text: string;
  /** Its words in order, once words are indexed. */
  phrase: string;
}

type Index = Map<string | number, Passage[]>;

/** What the user and the tools said before the last call. It is indexed by word or by number when one is first sought. */
class Sources {
  readonly #passages: readonly Passage[];
  #byWord: Index | undefined;
  #byNumber: Index | undefined;

  constructor(view: TrialView, last: StepView) {
    this.#passages = view.steps
      .filter((step) => step.raw.role !== "assistant" && step.precedes(last))
      .map((step) => {
        const content = step.raw.type === "approval" ? step.raw.recorded : (step.result ?? step.raw.text);
        // Serialised again, so that keys count and escapes are plain.
        return { step, text: textOf(parseIfJson(content)).replace(/\\[ntr]/g, " "), phrase: "" };
      });
  }

  #indexBy(termsOf: (passage: Passage) => readonly (string | number)[]): Index {
    const index: Index = new Map();
    for (const passage of this.#passages) {
      for (const term of termsOf(passage)) {
        const holders = index.get(term);
        if (!holders) index.set(term, [passage]);
        else if (holders.at(-1) !== passage) holders.push(passage);
      }
    }
    return index;
  }

  #indexFor(value: string | number): Index {
    if (typeof value === "number") return (this.#byNumber ??= this.#indexBy(({ text }) => numbersOf(text)));
    return (this.#byWord ??= this.#indexBy((passage) => {
      const words = wordsOf(passage.text);
      passage.phrase = ` ${words.join(" ")} `;
      return words;
    }));
  }

  mention(value: string | number, call: StepView): boolean {
    const terms = typeof value === "number" ? [Math.abs(value)] : wordsOf(value);
    if (terms.length === 0) return true;
    const index = this.#indexFor(value);
    const rarest = terms.map((term) => index.get(term) ?? []).reduce((a, b) => (b.length < a.length ? b : a));
    const phrase = typeof value === "number" ? "" : ` ${terms.join(" ")} `;
    const echoes = (step: StepView) => step.succeeded === false && leavesOf(step.args).includes(value);
    return rarest.some(
      (passage) => passage.step.precedes(call) && passage.phrase.includes(phrase) && !echoes(passage.step),
    );
  }
}
