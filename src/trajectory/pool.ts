import { groupBy } from "../model/collections.ts";
import { type Expression, STEP_VARIABLES } from "./expression.ts";
import { composed, spelledBy } from "./payloads.ts";
import type { StepView, TrialView } from "./views.ts";

/** A part of `where` such as `args.amount >= subject.args.amount`, as a rank that a step has and a subject demands. */
export interface Bound {
  /** Infinity for a step whose value cannot be ranked, and which is therefore always tried. */
  rankOf(step: StepView): number;
  /** False for a rank that cannot serve the subject. It is true from some rank upward. */
  demandOf(subject: StepView): (rank: number) => boolean;
}

/** Steps, sorted by start, that could serve a subject. */
export interface Pool {
  readonly steps: readonly StepView[];
  readonly bound?: Bound;
}

/** A part of `where` that compares a value of the step's `own` with one of the subject's. */
interface Tie {
  readonly operator: string;
  readonly own: Expression;
  readonly theirs: Expression;
  readonly ownFirst: boolean;
}

/**
 * Keeps long trials from trying every pair. It leaves out only steps that cannot serve: those that failed, those for
 * which a part of `where` is false for any subject, and those with another key in `args.id == subject.args.id`.
 */
export function indexPools(
  picked: readonly StepView[],
  where: Expression | undefined,
  view: TrialView,
): (subject: StepView) => readonly Pool[] {
  const parts = where?.conjuncts ?? [];
  const ownParts = parts.filter((part) => !part.reads("subject"));
  const viable = picked.filter(
    (step) => step.succeeded !== false && ownParts.every((part) => part.test(view, step) !== false),
  );
  const ties = parts.flatMap((part) => tieIn(part) ?? []);
  const inequality = ties.find(({ operator }) => operator !== "==");
  const bound = inequality && boundOf(inequality, viable);
  const everything = [{ steps: viable, bound }];

  const joins = ties
    .filter(({ operator }) => operator === "==")
    .map(({ own, theirs }) => ({ theirs, groups: groupBy(viable, (step) => keyOf(valueOf(own, step))) }));
  // The join that tells most steps apart.
  const join = joins.sort((a, b) => b.groups.size - a.groups.size)[0];
  if (!join) return () => everything;
  const pools = new Map([...join.groups].map(([key, steps]) => [key, { steps, bound }]));
  return (subject) => {
    const key = keyOf(valueOf(join.theirs, subject));
    return key === undefined ? everything : [pools.get(key), pools.get(undefined)].filter((pool) => pool !== undefined);
  };
}

function tieIn({ comparison }: Expression): Tie | undefined {
  const own = comparison?.sides.find((side) => !side.reads("subject"));
  const theirs = comparison?.sides.find((side) => side.reads("subject") && !side.reads(...STEP_VARIABLES));
  return (
    comparison && own && theirs && { operator: comparison.operator, own, theirs, ownFirst: comparison.sides[0] === own }
  );
}

function valueOf(side: Expression, step: StepView): unknown {
  const answer = side.value(step.view, step, step);
  return "value" in answer ? answer.value : undefined;
}

/** Equal values have equal keys. Undefined where that cannot be promised. */
function keyOf(value: unknown): string | undefined {
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "bigint") return undefined;
  const spelled = spelledBy(value);
  if (typeof spelled === "boolean") return undefined;
  // Numerals that may be one number, such as "017" and 17, share a key. Long ones are told apart by their digits.
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER ? undefined : `${value}`;
  const number = Number(value);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? `${number}` : composed(`${value}`);
}

function boundOf({ operator, own, theirs, ownFirst }: Tie, steps: readonly StepView[]): Bound {
  const sign = operator.startsWith(">") === ownFirst ? 1 : -1;
  // A time cannot be compared with a number, so only one of the two is ranked.
  const ranksTimes = steps.some((step) => valueOf(own, step) instanceof Date);
  const rankOf = (value: unknown) => {
    const isExact = typeof value === "number" || (typeof value === "bigint" && Number.isSafeInteger(Number(value)));
    return (ranksTimes ? value instanceof Date : isExact) && Number.isFinite(Number(value))
      ? sign * Number(value)
      : undefined;
  };
  return {
    rankOf: (step) => rankOf(valueOf(own, step)) ?? Infinity,
    demandOf(subject) {
      const least = rankOf(valueOf(theirs, subject)) ?? -Infinity;
      return operator.endsWith("=") ? (rank) => rank >= least : (rank) => rank > least;
    },
  };
}
