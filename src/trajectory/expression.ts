import type { ASTNode } from "@marcbachmann/cel-js";
import * as z from "zod";
import { entryOf } from "../model/collections.ts";
import { quote, shorten } from "../model/text.ts";
import { compile } from "./cel/compile.ts";
import { parse } from "./cel/environment.ts";
import { mistakeIn } from "./cel/mistakes.ts";
import { asTruth } from "./cel/operations.ts";
import { type Level, STEP_FIELDS } from "./cel/scope.ts";
import { nameIn, nodesOf, pathsIn, sourceOf } from "./cel/tree.ts";
import { type Evaluate, Unknown } from "./cel/values.ts";
import { isPlaceholder } from "./payloads.ts";
import type { Truth, Undecided } from "./truth.ts";
import type { StepView, TrialView } from "./views.ts";

/** The variables that describe the step in hand. */
export const STEP_VARIABLES = Object.keys(STEP_FIELDS);

export interface Comparison {
  readonly operator: "==" | "<" | "<=" | ">" | ">=";
  readonly sides: readonly [Expression, Expression];
}

/** A CEL expression that answers with a value, or says why it cannot. */
export class Expression {
  readonly source: string;
  readonly #tree: ASTNode;
  readonly #evaluate: Evaluate;
  readonly #quoted: string;
  readonly #readsPlaceholders: boolean;
  #paths: readonly (readonly string[])[] | undefined;
  #conjuncts: readonly Expression[] | undefined;
  #comparison: Comparison | undefined;

  constructor(tree: ASTNode, source = sourceOf(tree)) {
    this.source = source;
    this.#tree = tree;
    this.#evaluate = compile(tree);
    this.#readsPlaceholders = nodesOf(tree).some((node) => node.op === "value" && isPlaceholder(node.args));
    this.#quoted = quote(shorten(source, 120));
  }

  value(view: TrialView, step?: StepView, subject?: StepView): { readonly value: unknown } | Undecided {
    const value = this.#run(view, step, subject);
    return value instanceof Unknown ? this.#undecided(value) : { value };
  }

  test(view: TrialView, step?: StepView, subject?: StepView): Truth {
    const truth = asTruth(this.#run(view, step, subject));
    return typeof truth === "boolean" ? truth : this.#undecided(truth);
  }

  /** The parts joined by `&&`: all must hold. */
  get conjuncts(): readonly Expression[] {
    const split = (node: ASTNode): ASTNode[] => (node.op === "&&" ? node.args.flatMap(split) : [node]);
    return (this.#conjuncts ??=
      this.#tree.op === "&&" ? split(this.#tree).map((node) => new Expression(node)) : [this]);
  }

  /** Its operator and sides, when the whole is a comparison. */
  get comparison(): Comparison | undefined {
    const { op, args } = this.#tree;
    if (op !== "==" && op !== "<" && op !== "<=" && op !== ">" && op !== ">=") return undefined;
    return (this.#comparison ??= { operator: op, sides: [new Expression(args[0]), new Expression(args[1])] });
  }

  /** Whether it may read any of these dotted paths, such as `tags` or `args.amount`, or something inside one. */
  reads(...paths: readonly string[]): boolean {
    const own = (this.#paths ??= pathsIn(this.#tree));
    const overlap = (a: readonly string[], b: readonly string[]) => a.every((key, at) => key === (b[at] ?? key));
    return paths.some((path) => own.some((read) => overlap(read, path.split("."))));
  }

  /** Every variable, field and text that it spells out, wherever it stands. */
  get names(): string[] {
    return nodesOf(this.#tree).flatMap((node) => nameIn(node) ?? []);
  }

  #run(view: TrialView, step: StepView | undefined, subject: StepView | undefined): unknown {
    try {
      return this.#evaluate({
        view,
        step,
        subject,
        locals: [],
        iterations: 0,
        readsPlaceholders: this.#readsPlaceholders,
      });
    } catch (error) {
      if (error instanceof RangeError) return new Unknown("a value is too large, or nested too deeply");
      throw error;
    }
  }

  #undecided({ reason, cause }: Unknown): Undecided {
    return { undecided: `${this.#quoted} cannot be decided: ${reason}`, cause };
  }
}

const compiled = new Map<string, Expression>();

/** For a source that `expressionSchema` has accepted. */
export function expression(source: string, level: Level): Expression {
  return entryOf(compiled, source, () => new Expression(parse(source, level).ast, source));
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
