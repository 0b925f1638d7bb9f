// A mutant is a real trial that keeps a rule, changed so that it ought to break it. For each kind of rule:
// - `precede`, `follow`: The `by` step is dropped, moved to the other side, made to fail, made to answer no, or given
//   another id. An approval is also halved, or followed by a denial. Under `single_use` it is used twice.
// - `forbid`, `allow`: A call is added, or a value that `where` reads is changed.
// - `at_most`: A step is repeated.
// - `require`, `exact_path`: A step is dropped, fails or is added.
// - `assert`: Values that it reads are changed, and calls are repeated, dropped or added.
// - `grounded`, `no_secrets`, `graded`: An argument is invented, a key is planted, the score fails.
// - Any other kind: The steps that it selects are dropped, repeated, moved, added or made to fail, and values that its
//   `where` reads are changed.
// - The built-in rules: A write is repeated, or retried blindly. They never fail the command.
//
// Mutants stay close to the data, so that a mistaken rule is not proved by them. A number grows to at most ten times
// the largest real one, no field is made up, and no text is built from a pattern. A sound rule that reaches beyond the
// data needs an example. Each rule gets up to 50 trials and 20 mutants of each change, so a large run costs little more
// than grading it. Held-out trials are not used, and shards hold no trajectories to change.
import type { Config } from "../config/config.ts";
import { compileRule } from "../config/rule-list.ts";
import { entryOf } from "../model/collections.ts";
import { leavesOf } from "../model/json-value.ts";
import type { SelectorOptions } from "../trajectory/selector.ts";
import type { Mutant } from "./edits.ts";
import { RuleRunner } from "./examples.ts";
import { mutatorOf, repeatedWrites } from "./mutants.ts";
import type { Sample, Stock } from "./stock.ts";
import { survivorOf } from "./survivor.ts";

/** More of one change would say nothing new. */
const MOST_PER_CHANGE = 20;
const MOST_GUESSES = 1500;

/** How a rule fared against the mutants of one change. */
export interface ChangeTally {
  readonly change: string;
  readonly caught: number;
  /** Those that the rule let through, or could not decide. */
  readonly survived: number;
  /** Why it could not decide the one that is shown. */
  readonly doubt: string | undefined;
  /** One of those that survived, as the lines of an example. */
  readonly survivor: readonly string[] | undefined;
}

interface Tally {
  tried: number;
  caught: number;
  survived: number;
  isGuess: boolean;
  shortest?: { readonly mutant: Mutant; readonly sample: Sample; readonly doubt: string | undefined };
}

function mutatorFor(config: Config, name: string, stock: Stock): (sample: Sample) => Iterable<Mutant> {
  const options = config.rules[name];
  if (!options) return (sample) => repeatedWrites(sample, name === "reconcile-before-retry");
  const rule = compileRule(config, name);
  const written = [options.steps, options.after] as SelectorOptions[];
  const spares = rule.bans ? rule.selectors.map((selector, at) => stock.stepsFor(selector, written[at] ?? [])) : [];
  return (sample) => mutatorOf(options.kind)(sample, { options, rule, stock, spares });
}

/** Changes trials that keep a rule so that they ought to break it, and sees whether they do. */
export function mutateToward(config: Config, name: string, samples: readonly Sample[], stock: Stock): ChangeTally[] {
  const runner = new RuleRunner(config, name);
  const mutantsOf = mutatorFor(config, name, stock);
  const tallies = new Map<string, Tally>();
  let guesses = 0;
  for (const sample of samples) {
    if (runner.run(sample.script).status !== "holds") continue;
    let hasGuessed = false;
    for (const mutant of mutantsOf(sample)) {
      const isGuess = mutant.guess === true;
      const tally = entryOf(tallies, mutant.change, (): Tally => ({ tried: 0, caught: 0, survived: 0, isGuess }));
      if (
        isGuess
          ? hasGuessed || tally.caught >= MOST_PER_CHANGE || ++guesses > MOST_GUESSES
          : tally.tried >= MOST_PER_CHANGE
      )
        continue;
      tally.tried++;
      const { status, message } = runner.run(mutant.script);
      if (status === "broken") {
        tally.caught++;
        hasGuessed ||= isGuess;
      } else if (status === "holds" || !isGuess) {
        tally.survived++;
        if (mutant.focus.length < (tally.shortest?.mutant.focus.length ?? Infinity))
          tally.shortest = { mutant, sample, doubt: message };
      }
    }
  }

  const anyCaught = [...tallies.values()].some(({ caught }) => caught > 0);
  const { examples: _examples, description: _description, ...options } = config.rules[name] ?? {};
  const read = new Set(leavesOf(options).flatMap((leaf) => String(leaf).match(/[\w-]+/g) ?? []));
  return [...tallies].flatMap(([change, { caught, survived, isGuess, shortest }]) => {
    const shown = isGuess && anyCaught ? undefined : shortest;
    const survivor = shown && survivorOf(shown.mutant, runner, read, shown.sample.view.redactor);
    return caught > 0 || survivor
      ? { change, caught, survived: survivor ? survived : 0, survivor, doubt: shown?.doubt }
      : [];
  });
}
