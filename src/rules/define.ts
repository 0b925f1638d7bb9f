import type * as z from "zod";
import type { DoubtCause } from "../model/grade.ts";
import type { Expected } from "../model/marks.ts";
import type { Category } from "../model/report.ts";
import type { Scores } from "../model/trial.ts";
import type { Ledger } from "../trajectory/ledger.ts";
import type { Needs } from "../trajectory/needs.ts";
import type { Selector } from "../trajectory/selector.ts";
import { isUndecided, type Undecided } from "../trajectory/truth.ts";
import type { StepKind, StepView, TrialView } from "../trajectory/views.ts";

/** A few findings show what a trial did wrong; thousands would only cost time. */
const MAX_BREACHES = 5;

/** A finding as a rule makes it: it still points at the trial's steps. */
export interface RuleFinding {
  readonly step: StepView | undefined;
  readonly message: string;
  /** Another step that explains it. */
  readonly related?: StepView;
  readonly cause?: DoubtCause | undefined;
}

/** What one rule saw in one trial. A breach outranks a doubt, and with neither the rule holds. */
export class RuleResult {
  /** Whether the trial had anything for the rule to check. */
  applied = false;
  /** Whether the rule's `when` left the trial out. */
  exempt = false;
  readonly breaches: RuleFinding[] = [];
  doubt: RuleFinding | undefined;

  get full(): boolean {
    return this.breaches.length >= MAX_BREACHES;
  }

  breach(step: StepView | undefined, message: string, related?: StepView): void {
    if (!this.full) this.breaches.push({ step, message, related });
  }

  undecided(step: StepView | undefined, { undecided, cause }: Undecided): void {
    this.doubt ??= { step, message: step ? `For ${step.label}, ${undecided}.` : `${undecided}.`, cause };
  }

  /** The steps that a rule is about. One that may or may not match leaves the rule undecided. */
  select(selector: Selector, view: TrialView): StepView[] {
    const selected = selector.picked(view).filter((step) => {
      const matches = selector.matches(step);
      if (isUndecided(matches)) this.undecided(step, matches);
      return matches === true;
    });
    this.applied ||= selected.length > 0;
    return selected;
  }
}

/** A rule ready to run, whether the config's or built in. */
export interface Rule {
  /** With none, it runs on a trial that has no trajectory too. */
  readonly needs: Needs;
  /** Set when it reports no breach that the trajectory's gap could clear. Otherwise any gap excuses what it `needs.toBreak`. */
  readonly allowsForGap?: boolean;
  /** Every selector that it uses, starting with its `steps`. */
  readonly selectors: readonly Selector[];
  /** The tools that it names outside its selectors. */
  readonly tools?: readonly string[];
  /** Set when it is broken as soon as one of its tools is not recognised, so that a new name cannot switch it off. */
  readonly failsClosed?: boolean;
  /** Set when the calls that it picks are unwanted, so that it is no surprise when there are none. */
  readonly bans?: boolean;
  /** Whether a call of this kind could break it, where that is not the same as being picked by its `steps`. */
  mayBeBrokenBy?(kind: StepKind): boolean;
  check(view: TrialView, result: RuleResult, ledger: Ledger): void;
}

/** A rule that no config has to state. */
export interface BuiltInRule extends Rule {
  readonly name: string;
  readonly category: Category;
  /** It reports what a record says of itself. So it needs no `tools`, and shows only when it finds something. */
  readonly isAdmission?: true;
  readonly severity?: "warn";
}

/** What a rule may read of the config beside its own options. */
export interface RuleContext {
  readonly path?: { readonly references: readonly (readonly string[])[] };
  readonly graders?: Readonly<Record<string, Expected>>;
}

/** A rule in the config, and trajectories that keep it and break it. The tests run them, and the docs show them. */
interface RuleExample {
  readonly rule: string;
  readonly holds: readonly string[];
  readonly broken: readonly string[];
  /** What the two trials record as `scores`, for a rule that reads them. */
  readonly scores?: { readonly holds: Scores; readonly broken: Scores };
}

export interface RuleKind<Shape extends z.ZodRawShape = z.ZodRawShape> {
  readonly kind: string;
  readonly category: Category;
  /** Completes "Holds when…". */
  readonly holdsWhen: string;
  /** Set when a later step could mend a breach, so that a live trial which has not ended is not yet accused. */
  readonly mayBeMetLater?: true;
  readonly options: Shape;
  readonly example: RuleExample;
  /** What is wrong with options that are valid in themselves, given the rest of the config. */
  mistake?(options: z.output<z.ZodObject<Shape>>, context: RuleContext): string | undefined;
  compile(options: z.output<z.ZodObject<Shape>>, context: RuleContext): Rule;
}

export function defineRule<Shape extends z.ZodRawShape>(kind: RuleKind<Shape>): RuleKind<Shape> {
  return kind;
}
