import type { DoubtCause } from "../../model/grade.ts";
import type { StepView, TrialView } from "../views.ts";

// At run time, CEL's int is a bigint, its double a number, its list an array and its map a plain object.

/** What an expression gives where the evidence does not say. It is a value, because throwing is slow. */
export class Unknown {
  readonly reason: string;
  readonly cause: DoubtCause | undefined;

  constructor(reason: string, cause?: DoubtCause) {
    this.reason = reason;
    this.cause = cause;
  }
}

/** A list that may lack items. Those that it has can still settle `exists` and `all`. */
export class PartialList extends Unknown {
  readonly items: readonly unknown[];

  constructor(items: readonly unknown[], reason: string, cause?: DoubtCause) {
    super(reason, cause);
    this.items = items;
  }
}

/** What one evaluation runs on. */
export interface Frame {
  readonly view: TrialView;
  readonly step: StepView | undefined;
  readonly subject: StepView | undefined;
  /** The variables of loops and of `cel.bind`, outermost first. */
  readonly locals: unknown[];
  iterations: number;
  /** An expression that spells out a placeholder is asking about it, so there it is text like any other. */
  readonly readsPlaceholders: boolean;
}

export type Evaluate = (frame: Frame) => unknown;

/** A map as JSON gives it, and no timestamp, duration or step. */
export function isMap(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function isNumber(value: unknown): value is number | bigint {
  return typeof value === "number" || typeof value === "bigint";
}
