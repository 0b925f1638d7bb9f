import type { Config } from "../config/config.ts";
import { compileRules } from "../grade/apply-rules.ts";
import { formatLocation, GateError, type Location } from "../model/error.ts";
import { redactAll } from "../redact/outputs.ts";
import { Ledger } from "../trajectory/ledger.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import { TrialView } from "../trajectory/views.ts";
import { parseScript } from "./notation.ts";
import { type Script, trialOf } from "./script.ts";

export interface Outcome {
  readonly status: "holds" | "broken" | "undecided";
  readonly applied: boolean;
  readonly message?: string;
}

/** Runs one rule on scripts, as the gate runs it on trials. */
export class RuleRunner {
  readonly #config: Config;
  readonly #name: string;
  readonly #kinds: StepKinds;
  #apply: Partial<Record<"with when" | "without", ReturnType<typeof compileRules>>> = {};

  constructor(config: Config, name: string, kinds = new StepKinds(compileTools(config.tools ?? {}))) {
    this.#config = config;
    this.#name = name;
    this.#kinds = kinds;
  }

  viewOf(script: Script): TrialView {
    return new TrialView(trialOf(script), this.#kinds, this.#config.redact);
  }

  /** A script that says nothing of its trial is taken to meet the rule's `when`. */
  run(script: Script): Outcome {
    const form = Object.keys(script.fields).length > 0 ? "with when" : "without";
    const apply = (this.#apply[form] ??= this.#compile(form === "with when"));
    const view = this.viewOf(script);
    const results = apply(view, new Ledger(view));
    const found = results.findings.find(({ rule }) => rule === this.#name);
    const status = !found ? "holds" : found.status === "inconclusive" ? "undecided" : "broken";
    return { status, applied: results.applied.includes(this.#name), message: found?.message };
  }

  #compile(withWhen: boolean) {
    const rule = this.#config.rules[this.#name];
    if (!rule) return compileRules({ ...this.#config, rules: {} });
    const rules = { [this.#name]: withWhen ? rule : { ...rule, when: undefined } };
    // The views have the table already, and without it the built-in rules do not run.
    return compileRules({ ...this.#config, rules, tools: undefined });
  }
}

export interface ExampleResult {
  readonly rule: string;
  readonly side: "holds" | "broken";
  readonly location: Location | undefined;
  /** Undefined when the rule does what the example says. */
  readonly mistake: string | undefined;
}

export function runExamples(config: Config): ExampleResult[] {
  const kinds = new StepKinds(compileTools(config.tools ?? {}));
  return Object.entries(config.rules).flatMap(([rule, { examples }]) => {
    const runner = new RuleRunner(config, rule, kinds);
    return (["holds", "broken"] as const).flatMap((side) =>
      (examples?.[side] ?? []).map((text, at) => {
        const script = parseScript(text);
        const why = typeof script === "string" ? script : disagreement(runner.run(script), side);
        const mistake = why && redactAll(`rules.${rule}.examples.${side}, number ${at + 1}: ${why}`);
        return { rule, side, location: config.locate(["rules", rule, "examples", side, at]), mistake };
      }),
    );
  });
}

function disagreement({ status, message }: Outcome, side: "holds" | "broken"): string | undefined {
  if (status === side) return undefined;
  if (status === "holds") return "the rule holds for this example, which should break it. Correct one of the two.";
  return status === "broken"
    ? `this example breaks the rule, and should not. ${message} Correct one of the two.`
    : `the rule cannot be decided for this example. ${message} Give the example what the rule reads, or correct the rule.`;
}

/** A rule that its own examples contradict does not say what its author meant, so nothing is gated with it. */
export function refuseWrongExamples(config: Config): void {
  const [first, ...others] = runExamples(config).filter(({ mistake }) => mistake !== undefined);
  if (!first) return;
  const lines = others.map(({ location, mistake }) => `${location ? `${formatLocation(location)}: ` : ""}${mistake}`);
  throw new GateError("config", [first.mistake, ...lines].join("\n"), first.location);
}
