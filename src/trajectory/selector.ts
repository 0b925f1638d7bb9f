import * as z from "zod";
import { countOf } from "../model/collections.ts";
import { quote, shorten } from "../model/text.ts";
import { STEP_TYPES } from "../model/trial.ts";
import { type Expression, expression, expressionSchema } from "./expression.ts";
import { toolsComparedIn } from "./cel/tool-tests.ts";
import { toolPattern } from "./tool-names.ts";
import type { Part } from "./needs.ts";
import type { ToolClass } from "./tool-class.ts";
import type { StepKind, StepView, TrialView } from "./views.ts";
import { some, type Truth } from "./truth.ts";

export const TOOL_CLASSES = ["read", "control", "draft", "write"] as const satisfies readonly ToolClass[];

/** One value or a list of them, always read as a list. */
export function oneOrMore<T extends z.ZodType>(item: T) {
  return z.preprocess((value) => (Array.isArray(value) || value === undefined ? value : [value]), z.array(item).min(1));
}

export const selectorFields = {
  tool: oneOrMore(toolPattern).optional().describe("Tool names or globs."),
  class: oneOrMore(z.enum(TOOL_CLASSES)).optional(),
  role: z.enum(["user", "assistant"]).optional().describe("Picks what was said, in place of tool calls."),
  type: z.enum(STEP_TYPES).optional().describe("Picks other steps of the `steps` form."),
};

/** A selector, or a list of selectors of which any may match. */
function selectorSchema(level: "step" | "pair") {
  const one = z
    .strictObject({ ...selectorFields, where: expressionSchema(level).optional() })
    .refine(
      ({ tool, class: classes, role, type }) =>
        new Set([(tool ?? classes) && "tool_call", role && "message", type].filter(Boolean)).size <= 1,
      'this can match no step: "role" picks messages, and "tool" and "class" pick calls. Write a list of two selectors.',
    );
  return oneOrMore(one);
}

export const stepSelector = selectorSchema("step");
/** Its `where` also sees the `subject`. */
export const partnerSelector = selectorSchema("pair");

export type SelectorOptions = z.output<typeof stepSelector>;

/** One selector of a list. */
interface Alternative {
  /** Whether a step is of the selected tool, class, role or type, before `where`. */
  readonly picks: (kind: StepKind) => boolean;
  readonly where: Expression | undefined;
}

export class Selector {
  readonly alternatives: readonly Alternative[];
  /** For messages: "`get_user`", "write call", "user message". */
  readonly label: string;
  /** The tool names and globs that it spells out. */
  readonly tools: readonly string[];
  /** The parts of a trajectory that it picks from. */
  readonly parts: readonly Part[];
  /** By the id of a kind of step, the alternatives that pick it. */
  readonly #picking: (readonly Alternative[])[] = [];
  readonly #picksOnlyCalls: boolean;
  readonly #picks = (step: StepView) => this.#alternativesFor(step.kind).length > 0;

  constructor(options: SelectorOptions, level: "step" | "pair" = "step") {
    this.alternatives = options.map(({ tool, class: classes, role, type, where }) => {
      const picks = (kind: StepKind) =>
        kind.type === (type ?? (role ? "message" : "tool_call")) &&
        (!role || kind.role === role) &&
        (!tool || tool.some(kind.isNamed)) &&
        (!classes || classes.includes(kind.traits!.class));
      return { picks, where: where === undefined ? undefined : expression(where, level) };
    });
    this.label = options.map(labelOf).join(" or ");
    this.tools = options.flatMap(({ tool, where }) => tool ?? (where?.includes("tool") ? toolsComparedIn(where) : []));
    this.parts = options.flatMap(partsOf);
    this.#picksOnlyCalls = this.parts.every((part) => part === "tool_calls");
  }

  /** The steps of the selected tool, class, role or type, before `where`. */
  picked({ steps, calls }: TrialView): StepView[] {
    return (this.#picksOnlyCalls ? calls : steps).filter(this.#picks);
  }

  matches(step: StepView, subject?: StepView): Truth {
    const alternatives = this.#alternativesFor(step.kind);
    if (alternatives.length === 1) return alternatives[0]!.where?.test(step.view, step, subject) ?? true;
    return matchesAny(alternatives, step, subject);
  }

  /** The `where` that applies to a step, or the part of it that is false, for a message. */
  condition(step: StepView, subject?: StepView): string | undefined {
    const where = this.#alternativesFor(step.kind)[0]?.where;
    const unmet = where?.conjuncts.find((part) => part.test(step.view, step, subject) === false);
    return where && quote(shorten((unmet ?? where).source, 120));
  }

  /** How many parts of its `where` tie a step to the subject, and hold. */
  tiesBetween(step: StepView, subject: StepView): number {
    const parts = this.#alternativesFor(step.kind)[0]?.where?.conjuncts ?? [];
    return countOf(parts, (part) => part.reads("subject") && part.test(step.view, step, subject) === true);
  }

  #alternativesFor(kind: StepKind): readonly Alternative[] {
    return (this.#picking[kind.id] ??= thatPick(this.alternatives, kind));
  }
}

// These two stand apart because a function with a closure in it takes memory at every call, whichever way it goes.

function thatPick(alternatives: readonly Alternative[], kind: StepKind): Alternative[] {
  return alternatives.filter(({ picks }) => picks(kind));
}

function matchesAny(alternatives: readonly Alternative[], step: StepView, subject: StepView | undefined): Truth {
  return some(alternatives, ({ where }) => where?.test(step.view, step, subject) ?? true);
}

function partsOf({ role, type }: SelectorOptions[number]): Part[] {
  if (role) return [role];
  if (type === "message") return ["user", "assistant"];
  return type === undefined || type === "tool_call" ? ["tool_calls"] : ["tool_calls", type];
}

function labelOf({ tool, class: classes, role, type }: SelectorOptions[number]): string {
  if (tool) return tool.map(quote).join(" or ");
  if (classes) return `${classes.join(" or ")} call`;
  return role ? `${role} message` : (type ?? "tool_call").replace("_", " ");
}
