import type { Config } from "../config/config.ts";
import { entryOf, unique } from "../model/collections.ts";
import { mayBeSlipFor } from "../trajectory/like-names.ts";
import type { Selector, SelectorOptions } from "../trajectory/selector.ts";
import { isGlob, toolMatcher } from "../trajectory/tool-names.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";
import { copyOf, placesIn } from "./edits.ts";
import { type Line, type Script, scriptOf } from "./script.ts";

/** A real trial, as rules see it and as it can be changed. */
export class Sample {
  readonly view: TrialView;
  readonly script: Script;
  readonly #lines: Map<StepView, Line>;

  constructor(view: TrialView) {
    this.view = view;
    this.script = scriptOf(view);
    this.#lines = new Map(view.steps.map((step, at) => [step, this.script.lines[at]!]));
  }

  lineOf(step: StepView): Line {
    return this.#lines.get(step)!;
  }

  /** The steps of the selector's tool, class, role or type. */
  picked(selector: Selector): Line[] {
    return selector.picked(this.view).map((step) => this.lineOf(step));
  }

  /** Those that meet its `where` too, each as its own `subject`. */
  matching(selector: Selector): StepView[] {
    return selector.picked(this.view).filter((step) => selector.matches(step, step) === true);
  }
}

const UNLISTED_TOOL = "some_other_tool";

/** What the real trials have to offer a mutant: calls to insert, and the values that fields take. */
export class Stock {
  readonly #samples: readonly Sample[];
  readonly #known: readonly string[];
  #values: Map<string, Set<unknown>> | undefined;

  constructor(config: Config, samples: readonly Sample[], called: readonly string[]) {
    this.#samples = samples;
    const listed = [...Object.keys(config.tools ?? {}), ...Object.keys(config.definitions ?? {})];
    this.#known = unique([...called, ...listed.filter((name) => !isGlob(name))]);
  }

  /** A call of each tool that is known, and of one that is not. */
  get calls(): Line[] {
    return [UNLISTED_TOOL, ...this.#known].map(callOf);
  }

  /** The numbers and texts that fields of this name have, in any step or trial. */
  valuesOf(key: string): unknown[] {
    this.#values ??= this.#index();
    return [...(this.#values.get(key) ?? [])];
  }

  /** Steps that a selector may match: a real one where there is any, and else calls made up from its names. */
  stepsFor(selector: Selector, options: SelectorOptions): Line[] {
    const real = (linesOf: (sample: Sample) => Line[]) =>
      this.#samples.flatMap((sample) => linesOf(sample).slice(0, 1));
    const [matching] = real((sample) => sample.matching(selector).map((step) => sample.lineOf(step)));
    const found = matching ?? real((sample) => sample.picked(selector))[0];
    if (found) return [copyOf(found)];
    return options.flatMap(({ tool, role, type }): Line[] => {
      if (role) return [{ type: "message", role, text: "Hello." }];
      if (type && type !== "tool_call") return [{ type, status: type === "guardrail" ? "passed" : "approved" }];
      return tool ? this.callsNamed(tool) : this.calls;
    });
  }

  callsNamed(patterns: readonly string[]): Line[] {
    return patterns.flatMap((pattern) => this.#namesFor(pattern)).map(callOf);
  }

  #namesFor(pattern: string): string[] {
    const isName = toolMatcher([pattern]);
    const known = this.#known.filter((name) => isName(name));
    if (known.length > 0) return known.slice(0, 1);
    // A call made up under a misspelt name would only prove the misspelling.
    const meant = this.#known.filter((name) => mayBeSlipFor(pattern, name));
    return meant.length > 0 ? meant : [pattern.replace(/\{([^,}]*)[^}]*\}/g, "$1").replace(/[*?]/g, "x")];
  }

  #index(): Map<string, Set<unknown>> {
    const values = new Map<string, Set<unknown>>();
    for (const { script } of this.#samples) {
      for (const { key, value } of [script.fields, ...script.lines].flatMap((holder) => placesIn(holder))) {
        if (typeof value === "number" || typeof value === "string") entryOf(values, key, () => new Set()).add(value);
      }
    }
    return values;
  }
}

function callOf(tool: string): Line {
  return { type: "tool_call", tool, args: {}, result: "done" };
}
