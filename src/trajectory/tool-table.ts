import * as z from "zod";
import { expression, expressionSchema } from "./expression.ts";
import { Partners } from "./partners.ts";
import {
  oneOrMore,
  Selector,
  type SelectorOptions,
  selectorFields,
  TOOL_CLASSES,
  partnerSelector,
} from "./selector.ts";
import { bestFits, fitTo, isGlob, unwrapped } from "./tool-names.ts";
import type { StepView, Tool, TrialView } from "./views.ts";

const toolFields = z.strictObject({
  class: z.enum(TOOL_CLASSES).default("write"),
  repeatable: z.boolean().default(false).describe("Doing it twice does no harm, so the built-in rules leave it alone."),
  effect: oneOrMore(z.string()).optional().describe("The arguments that make two calls the same effect."),
  idempotency_key: z.string().optional().describe("The argument that makes a retry safe."),
  reconcile: z
    .strictObject({
      tool: selectorFields.tool,
      class: selectorFields.class,
      where: expressionSchema("pair").optional(),
      applied: expressionSchema("pair").optional().describe("True when the lookup shows that the write happened."),
    })
    .optional()
    .describe("The lookup that tells whether a write happened."),
  undo: partnerSelector.optional().describe("The call that takes a write back."),
  failed: expressionSchema("step").optional().describe("True for a result that means failure."),
  ambiguous: expressionSchema("step").optional().describe("True when the write may or may not have happened."),
  schema: z.record(z.string(), z.unknown()).optional().describe("A JSON Schema for the arguments."),
});

/** A class alone, or the full form. */
export const toolSchema = z.preprocess((value) => (typeof value === "string" ? { class: value } : value), toolFields);
export type ToolOptions = z.output<typeof toolSchema>;

/** What the table makes of a called name. */
export interface Listing {
  readonly traits: Tool;
  /** Equal for the spellings of one tool. */
  readonly identity: string;
  /** Names that this one could be short for, and that have an entry beside its own. */
  readonly apartFrom: readonly string[];
}

export type ToolTable = (name: string) => Listing;

const UNLISTED: Tool = { entry: undefined, class: "write", repeatable: false };

/** A tool's own entry wins; then the glob that spells out most of its name. */
export function compileTools(options: Readonly<Record<string, ToolOptions>>): ToolTable {
  const tools = new Map(Object.entries(options).map(([key, tool]) => [key, compileTool(key, tool)]));
  const fitting = bestFits([...tools.keys()]);
  return (name) => {
    const [best, rival] = fitting(name);
    // A bare name could be either of two servers' tools.
    if (!best || (rival && best.how === "shortened")) {
      return { traits: UNLISTED, identity: unwrapped(name), apartFrom: [] };
    }
    const isOwn = !isGlob(best.key) && best.how !== "shortened";
    return {
      traits: tools.get(best.key)!,
      identity: isGlob(best.key) ? unwrapped(best.form) : best.key,
      apartFrom: isOwn ? [...tools.keys()].filter((key) => fitTo(key)(name)?.how === "shortened") : [],
    };
  };
}

function compileTool(entry: string, options: ToolOptions): Tool {
  const { reconcile, undo } = options;
  return {
    entry,
    class: options.class,
    repeatable: options.repeatable,
    effect: options.effect,
    idempotencyKey: options.idempotency_key,
    reconcile: reconcile && compileFollowUps([reconcile]),
    applied: compileTest(reconcile?.applied, "pair"),
    undo: undo && compileFollowUps(undo),
    failed: compileTest(options.failed, "step"),
    failedSource: options.failed,
    ambiguous: compileTest(options.ambiguous, "step"),
  };
}

function compileFollowUps(options: SelectorOptions) {
  const selector = new Selector(options, "pair");
  return (view: TrialView) => new Partners(selector, view);
}

function compileTest(source: string | undefined, level: "step" | "pair") {
  if (source === undefined) return undefined;
  const compiled = expression(source, level);
  return (step: StepView, subject?: StepView) => compiled.test(step.view, step, subject);
}
