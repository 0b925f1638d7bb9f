import * as z from "zod";
import { entryOf } from "../model/collections.ts";
import { expression, expressionSchema } from "./expression.ts";
import { Partners } from "./partners.ts";
import {
  oneOrMore,
  Selector,
  type SelectorOptions,
  selectorFields,
  TOOL_CLASSES,
  partnerSelector,
  toolMatcher,
} from "./selector.ts";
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

export type ToolTable = (name: string) => Tool;

const UNLISTED: Tool = { entry: undefined, class: "write", repeatable: false };

/** A tool's own entry wins; then the glob that spells out most of its name. */
export function compileTools(options: Readonly<Record<string, ToolOptions>>): ToolTable {
  const literalLength = (pattern: string) => pattern.replace(/[*?]/g, "").length;
  const entries = Object.entries(options)
    .map(([pattern, tool]) => ({ pattern, matches: toolMatcher([pattern]), tool: compileTool(pattern, tool) }))
    .sort((a, b) => literalLength(b.pattern) - literalLength(a.pattern));
  const found = new Map(entries.map(({ pattern, tool }) => [pattern, tool]));
  return (name) => entryOf(found, name, () => entries.find(({ matches }) => matches(name))?.tool ?? UNLISTED);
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
