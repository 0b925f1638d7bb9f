import type { ASTNode, ParseResult } from "@marcbachmann/cel-js";
import * as z from "zod";
import { entryOf } from "../model/collections.ts";
import { messageOf } from "../model/error.ts";
import { nearest, quote, shorten } from "../model/text.ts";
import { compilePattern } from "./patterns.ts";
import { environmentOf, type Level, NAMES, REPLACED_FUNCTIONS, resetCost, Scope } from "./scope.ts";
import type { StepView, TrialView } from "./views.ts";
import type { Truth, Undecided } from "./truth.ts";

// String literals are matched so that they are passed over.
const CALLS =
  /[rR](?:"[^"]*"|'[^']*')|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\b(matches|timestamp)(?=\s*\()|(\.\s*(?:all|exists|exists_one|map|filter))(?=\s*\()/g;

const CHARGE = ".charged()";

function restoreNames(text: string): string {
  return Object.entries(REPLACED_FUNCTIONS).reduce(
    (out, [theirs, ours]) => out.replaceAll(ours, theirs),
    text.replaceAll(CHARGE, ""),
  );
}

/** A CEL expression that answers with a value, or says why it cannot. */
export class Expression {
  readonly source: string;
  readonly #level: Level;
  readonly #program: ParseResult;
  #conjuncts: Expression[] | undefined;

  /** Throws on a syntax error. `expressionSchema` reports that, and the other mistakes, when the config loads. */
  constructor(source: string, level: Level) {
    this.source = source;
    this.#level = level;
    const rewritten = source.replace(CALLS, (token, name?: keyof typeof REPLACED_FUNCTIONS, loop?: string) =>
      name ? REPLACED_FUNCTIONS[name] : loop ? CHARGE + loop : token,
    );
    this.#program = environmentOf(level).parse(rewritten);
  }

  value(view: TrialView, step?: StepView, subject?: StepView): { readonly value: unknown } | Undecided {
    resetCost();
    try {
      return { value: this.#program(new Scope(view, step, subject)) };
    } catch (error) {
      return this.#undecided(explain(error, this.source, view, step));
    }
  }

  test(view: TrialView, step?: StepView, subject?: StepView): Truth {
    const answer = this.value(view, step, subject);
    if (!("value" in answer)) return answer;
    return typeof answer.value === "boolean" ? answer.value : this.#undecided("it is neither true nor false");
  }

  /** The parts joined by `&&`: all must hold. */
  get conjuncts(): Expression[] {
    const split = (node: ASTNode): ASTNode[] => (node.op === "&&" ? node.args.flatMap(split) : [node]);
    return (this.#conjuncts ??= split(this.#program.ast).map((node) => this.#part(node)));
  }

  /** The two sides, when this is `a == b`. */
  get equality(): Expression[] | undefined {
    const { ast } = this.#program;
    return ast.op === "==" ? ast.args.map((node) => this.#part(node)) : undefined;
  }

  reads(...names: readonly string[]): boolean {
    return nodesOf(this.#program.ast).some((node) => node.op === "id" && names.includes(node.args));
  }

  /** Throws for an unknown name, a wrong type or a bad pattern. */
  check(wanted: "bool" | "any"): void {
    const { valid, error, type } = this.#program.check();
    if (!valid) throw error;
    if (wanted === "bool" && type !== "bool" && type !== "dyn") throw new Error(`it gives ${type}, not true or false`);
    for (const node of nodesOf(this.#program.ast)) {
      const pattern = node.op === "rcall" && node.args[0] === REPLACED_FUNCTIONS.matches ? node.args[2][0] : undefined;
      if (pattern?.op === "value" && typeof pattern.args === "string") compilePattern(pattern.args);
    }
  }

  #part(node: ASTNode): Expression {
    return expression(restoreNames(balanced(node.input, node.range.start, node.range.end)), this.#level);
  }

  #undecided(cause: string): Undecided {
    return { undecided: `${quote(shorten(this.source, 120))} cannot be decided: ${cause}` };
  }
}

/** A node's range leaves out the parentheses of a group at either of its ends. */
function balanced(input: string, start: number, end: number): string {
  const text = input.slice(start, end);
  let [depth, lowest] = [0, 0];
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[()]/g)) {
    if (token === "(") depth++;
    else if (token === ")") lowest = Math.min(lowest, --depth);
  }
  return "(".repeat(-lowest) + text + ")".repeat(depth - lowest);
}

function nodesOf(node: unknown): ASTNode[] {
  if (Array.isArray(node)) return node.flatMap(nodesOf);
  if (typeof node !== "object" || node === null || !("op" in node)) return [];
  return [node as ASTNode, ...nodesOf((node as ASTNode).args)];
}

function summaryOf(error: unknown): string {
  return restoreNames((error as { summary?: string }).summary ?? messageOf(error));
}

function explain(error: unknown, source: string, view: TrialView, step: StepView | undefined): string {
  const summary = summaryOf(error);
  const [, kind, name = ""] = /^(Unknown variable|No such key): (.*)/s.exec(summary) ?? [];
  if (kind === undefined) return quote(view.snippet(summary, 120));
  const asText =
    typeof step?.result === "string" && source.includes(`result.${name}`)
      ? ", since the result is text and not JSON"
      : "";
  if (kind === "No such key") return `there is no ${quote(view.snippet(name, 60))}${asText}`;
  if (name === "args") return "the arguments were not recorded as JSON";
  const succeeded = name === "ok" ? step?.succeeded : undefined;
  return typeof succeeded === "object" ? succeeded.undecided : `the ${name} was not recorded`;
}

const compiled = new Map<string, Expression>();

/** Compiles each expression once, though both validation and grading ask for it. */
export function expression(source: string, level: Level): Expression {
  return entryOf(compiled, `${level} ${source}`, () => new Expression(source, level));
}

function mistakeIn(source: string, level: Level, wanted: "bool" | "any"): string | undefined {
  try {
    expression(source, level).check(wanted);
    return undefined;
  } catch (error) {
    const summary = summaryOf(error);
    const name = /^(?:Unknown variable|No such key): (\w+)/.exec(summary)?.[1];
    return `${summary}. ${name === undefined ? "docs/rules.md describes expressions." : adviceFor(name, summary, level)}`;
  }
}

function adviceFor(name: string, summary: string, level: Level): string {
  if (name === "subject") return '"subject" exists only in "by", "reconcile" and "undo".';
  const variables = [
    ...NAMES.trial,
    ...(level === "trial" ? [] : NAMES.step),
    ...(level === "pair" ? ["subject"] : []),
  ];
  const known = summary.startsWith("Unknown") ? variables : [...NAMES.trialFields, ...NAMES.step];
  const match = nearest(name, known);
  return match ? `Did you mean "${match}"?` : `Here it can use: ${known.join(", ")}. Text needs quotes.`;
}

/** An expression in the config, type-checked when it loads. */
export function expressionSchema(level: Level, wanted: "bool" | "any" = "bool") {
  return z.preprocess(
    (value) => (typeof value === "boolean" ? String(value) : value),
    z.string().superRefine((source, context) => {
      const mistake = mistakeIn(source, level, wanted);
      if (mistake) context.addIssue({ code: "custom", message: `the expression is wrong: ${mistake}` });
    }),
  );
}
