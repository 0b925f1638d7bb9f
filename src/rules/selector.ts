import picomatch from "picomatch";
import * as z from "zod";
import { entryOf } from "../model/collections.ts";
import { quote } from "../model/text.ts";
import { STEP_TYPES } from "../model/trial.ts";
import { type Expression, expression, expressionSchema } from "./expression.ts";
import { type StepView, TOOL_CLASSES, type Trace } from "./trace.ts";
import { some, type Truth } from "./truth.ts";

/** One value or a list of them, always read as a list. */
export function oneOrMore<T extends z.ZodType>(item: T) {
  return z.preprocess((value) => (Array.isArray(value) || value === undefined ? value : [value]), z.array(item).min(1));
}

export const selectorFields = {
  tool: oneOrMore(z.string().min(1)).optional().describe("Tool names or globs."),
  class: oneOrMore(z.enum(TOOL_CLASSES)).optional(),
  role: z.enum(["user", "assistant"]).optional().describe("Picks what was said, in place of tool calls."),
  type: z.enum(STEP_TYPES).optional().describe("Picks other steps of the `steps` form."),
};

/** A selector, or a list of selectors of which any may match. */
export function selectorSchema(level: "step" | "pair") {
  const one = z
    .strictObject({ ...selectorFields, where: expressionSchema(level).optional() })
    .refine(
      ({ tool, class: classes, role, type }) =>
        new Set([(tool ?? classes) && "tool_call", role && "message", type].filter(Boolean)).size <= 1,
      'this can match no step: "role" picks messages, and "tool" and "class" pick calls. Write a list of two selectors.',
    );
  return oneOrMore(one);
}

export type SelectorOptions = z.output<ReturnType<typeof selectorSchema>>;

export function toolMatcher(patterns: readonly string[]): (tool: string) => boolean {
  // Tool names are no paths: `*` crosses a slash, and a leading dot is nothing special.
  const glob = picomatch([...patterns], { bash: true, dot: true, nonegate: true, windows: false });
  const answers = new Map<string, boolean>();
  return (tool) => entryOf(answers, tool, () => glob(tool));
}

/** One selector of a list. */
export interface Alternative {
  /** Whether the step is of the selected tool, class, role or type, before `where`. */
  readonly picks: (step: StepView) => boolean;
  readonly where: Expression | undefined;
}

export class Selector {
  readonly alternatives: readonly Alternative[];
  /** For messages: "`get_user`", "write call", "user message". */
  readonly label: string;

  constructor(options: SelectorOptions, level: "step" | "pair" = "step") {
    this.alternatives = options.map(({ tool, class: classes, role, type, where }) => {
      const wantedType = type ?? (role ? "message" : "tool_call");
      const isTool = tool && toolMatcher(tool);
      const picks = ({ raw, traits }: StepView) =>
        raw.type === wantedType &&
        (!role || raw.role === role) &&
        (!isTool || isTool(raw.tool!)) &&
        (!classes || classes.includes(traits!.class));
      return { picks, where: where === undefined ? undefined : expression(where, level) };
    });
    this.label = options.map(labelOf).join(" or ");
  }

  picks(step: StepView): boolean {
    for (const alternative of this.alternatives) if (alternative.picks(step)) return true;
    return false;
  }

  picked(trace: Trace): StepView[] {
    return trace.steps.filter((step) => this.picks(step));
  }

  matches(step: StepView, subject?: StepView): Truth {
    return some(
      this.alternatives,
      ({ picks, where }) => picks(step) && (where?.test(step.trace, step, subject) ?? true),
    );
  }

  /** The `where` that applies to a step, or the part of it that is false, for a message. */
  condition(step: StepView, subject?: StepView): string | undefined {
    const where = this.alternatives.find(({ picks }) => picks(step))?.where;
    const unmet = where?.conjuncts.find((part) => part.test(step.trace, step, subject) === false);
    return where && quote((unmet ?? where).source);
  }
}

function labelOf({ tool, class: classes, role, type }: SelectorOptions[number]): string {
  if (tool) return tool.map(quote).join(" or ");
  if (classes) return `${classes.join(" or ")} call`;
  return role ? `${role} message` : (type ?? "tool_call").replace("_", " ");
}
