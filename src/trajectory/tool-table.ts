import * as z from "zod";
import { entryOf } from "../model/collections.ts";
import { type Expression, expression, expressionSchema } from "./expression.ts";
import { oneOrMore, Selector, selectorFields, TOOL_CLASSES, partnerSelector, toolMatcher } from "./selector.ts";
import type { StepView } from "./views.ts";
import type { Truth } from "./truth.ts";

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

export interface Tool {
  readonly class: (typeof TOOL_CLASSES)[number];
  /** Its key in the table. Undefined for an unlisted tool, which counts as a write. */
  readonly entry: string | undefined;
  readonly repeatable: boolean;
  readonly effect?: readonly string[];
  readonly idempotencyKey?: string;
  readonly reconcile?: Selector;
  readonly applied?: Expression;
  readonly undo?: Selector;
  readonly failed?: (step: StepView) => Truth;
  readonly ambiguous?: (step: StepView) => Truth;
}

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
  const test = (source: string | undefined) => {
    const compiled = source === undefined ? undefined : expression(source, "step");
    return compiled && ((step: StepView) => compiled.test(step.view, step));
  };
  return {
    entry,
    class: options.class,
    repeatable: options.repeatable,
    effect: options.effect,
    idempotencyKey: options.idempotency_key,
    reconcile: reconcile && new Selector([reconcile], "pair"),
    applied: reconcile?.applied === undefined ? undefined : expression(reconcile.applied, "pair"),
    undo: undo && new Selector(undo, "pair"),
    failed: test(options.failed),
    ambiguous: test(options.ambiguous),
  };
}
