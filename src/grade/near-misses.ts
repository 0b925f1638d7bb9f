import { taskOf } from "../model/trial.ts";
import type { Config } from "../config/config.ts";
import { compileRule } from "../config/rule-list.ts";
import { entryOf } from "../model/collections.ts";
import type { NearMiss } from "../model/grade.ts";
import { textOf } from "../model/json-value.ts";
import { Redactor } from "../redact/secrets.ts";
import { valuesReadBy } from "../trajectory/cel/reads.ts";
import { type Expression, expression } from "../trajectory/expression.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";
import { excerptChooser } from "./excerpt-choice.ts";

/** With more texts than this, a part reads data such as ids, and only the first tasks' are kept. */
export const MOST_TEXTS = 20;
const MOST_PER_RULE = 4;
const WIDTH = 40;
/** A longer number may be a card's or a phone's. */
const PLAIN_NUMBER = 1e6;

/**
 * Why rules had nothing to check in a trial: the first part of `when` or `where` that was not met, and a value that it
 * read. Only a rule that never applies is explained, so each is dropped as soon as it has.
 */
export function compileNearMisses(config: Config) {
  const idle = new Map(
    Object.entries(config.rules).map(([name, { when }]) => [
      name,
      { when: when === undefined ? when : expression(when, "trial"), steps: compileRule(config, name).selectors[0] },
    ]),
  );
  const readers = new Map<Expression, Expression[]>();
  const privateNames = new Map<string, boolean>();

  /** For each part, how the texts that it read were shown. */
  const textsByPart = new Map<string, Set<string>>();
  const isAmongFirst = excerptChooser();

  /** Redaction reads the whole trial. So it is not asked again of a text that it has let through, nor of every id. */
  function textShown(view: TrialView, part: string, text: string): string | undefined {
    const texts = entryOf(textsByPart, part, () => new Set());
    if (text === "" || texts.has(text)) return text;
    const isWanted = texts.size <= MOST_TEXTS || isAmongFirst(part, taskOf(view.trial));
    if (!isWanted) return undefined;
    const snippet = view.snippet(text, WIDTH);
    texts.add(snippet);
    return snippet;
  }

  /** Undefined for text, which needs redaction. */
  function plainly(reader: Expression, value: unknown): string | number | undefined {
    // A value that stands alone has lost the label by which it would be known as a secret.
    const isPrivate = entryOf(privateNames, reader.source, () => {
      const pairs = reader.names.map((name) => ({ [name]: "x7Kq2mZp9w" }));
      return new Redactor(pairs, { fields: config.redact }).value(pairs) !== pairs;
    });
    if (isPrivate) return "[redacted]";
    if (typeof value === "boolean") return String(value);
    const number = typeof value === "bigint" ? Number(value) : value;
    return typeof number === "number" && Math.abs(number) < PLAIN_NUMBER ? number : undefined;
  }

  function missOf(rule: string, key: NearMiss["key"], condition: Expression, view: TrialView, step?: StepView) {
    const depth = condition.conjuncts.findIndex((part) => part.test(view, step) !== true);
    const part = condition.conjuncts[depth];
    if (!part) return [];
    const [reader] = entryOf(readers, part, () =>
      valuesReadBy(part.source)
        .filter((source) => /^(args|result|text|step|tool|tags|suite|trial\.(?!calls|steps))/.test(source))
        .map((source) => expression(source, "step")),
    );
    const answer = reader?.value(view, step);
    const value =
      reader && answer && "value" in answer
        ? (plainly(reader, answer.value) ?? textShown(view, `${rule} ${part.source}`, textOf(answer.value)))
        : undefined;
    return [{ rule, key, depth, part: part.source, reads: reader?.source, value }];
  }

  return (view: TrialView, applied: readonly string[], exempt: readonly string[]): NearMiss[] => {
    const misses: NearMiss[] = [];
    for (const [rule, { when, steps }] of idle) {
      if (applied.includes(rule)) idle.delete(rule);
      else if (when && exempt.includes(rule)) misses.push(...missOf(rule, "when", when, view));
      else {
        for (const step of steps?.picked(view).slice(0, MOST_PER_RULE) ?? []) {
          const where = steps!.alternatives.find(({ picks }) => picks(step.kind))?.where;
          if (where) misses.push(...missOf(rule, "where", where, view, step));
        }
      }
    }
    return misses;
  };
}
