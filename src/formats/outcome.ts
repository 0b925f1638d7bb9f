import { countOf, unique } from "../model/collections.ts";
import { snippet } from "../redact/secrets.ts";
import { listed, quote } from "../model/text.ts";
import type { Scores, Trial } from "../model/trial.ts";
import type { Fields } from "./define.ts";
import { number, successFromReward } from "./fields.ts";
import type { ImportOptions } from "./options.ts";
import { NeedsImport, type Unreadable } from "./unreadable.ts";

/** An outcome, or why the scores give none until the config says more. */
interface Outcome {
  readonly success: boolean | null;
  readonly doubt?: Unreadable;
}

/** Only a full score is a success, unless there is a pass mark. Several scorers must agree, unless one is chosen. */
export function outcomeOf(scores: Scores, { scorer, pass_mark: mark }: ImportOptions): Outcome {
  const names = Object.keys(scores);
  const choices = () =>
    listed(
      names.map((name) => quote(snippet(name, 60))),
      8,
    );
  const unsure = (cause: string, action: string) => ({ success: null, doubt: new NeedsImport(cause, action) });
  if (names.length === 0) return { success: null };
  if (scorer !== undefined && !names.includes(scorer)) {
    return unsure(`has no score named ${quote(scorer)}, only ${choices()}`, "Correct `import.scorer` in the config.");
  }
  const values = (scorer === undefined ? names : [scorer]).map((name) => scores[name] ?? null);
  const passes = (value: number | boolean | null) =>
    typeof value !== "number" ? value : mark === undefined ? successFromReward(value) : value >= mark;
  const outcomes = unique(values.map(passes));
  if (countOf(outcomes, (outcome) => outcome !== null) > 1) {
    const action = "Name the one that decides success in the config: `import: { scorer: <name> }`.";
    return unsure(`has scores that disagree: ${choices()}`, action);
  }
  if (mark === undefined && values.some((value) => typeof value === "number" && value > 1 && !passes(value))) {
    const action = "Give the lowest score that is a success in the config: `import: { pass_mark: <score> }`.";
    return unsure("has scores above 1, so a full score is not known", action);
  }
  return { success: outcomes.length === 1 ? outcomes[0]! : null };
}

/** A native record's reward decides its outcome by the pass mark, and is kept as a score so that it can be gated. */
export function withReward(trial: Trial, { success, reward: given }: Fields, mark: number | undefined): Trial {
  if (given == null || success != null) return trial;
  const reward = typeof given === "number" ? given : number.parse(given);
  return {
    ...trial,
    success: mark === undefined ? trial.success : reward >= mark,
    scores: { reward, ...trial.scores },
  };
}
