import { entryOf } from "../model/collections.ts";
import { type Draft, type Measures, MEASURES } from "../model/grade.ts";
import { taskKey } from "../model/trial.ts";

/** A draft as a worker sends it and a shard stores it: JSON, without what is empty or can be derived. */
export type PackedGrade = Pick<Draft, "source" | "suite" | "taskId" | "fingerprint" | "success" | "verdict"> &
  Partial<Omit<Draft, "task" | "measures">> & { readonly measures: readonly (number | null)[] };

export function packGrade(draft: Draft): PackedGrade {
  const packed: Record<string, unknown> = {};
  for (const key in draft) {
    const value = draft[key as keyof Draft];
    if (key !== "task" && !(Array.isArray(value) && value.length === 0)) packed[key] = value;
  }
  packed.measures = MEASURES.map((name) => draft.measures[name]);
  return packed as PackedGrade;
}

const NONE: readonly never[] = [];

function measuresOf(values: readonly (number | null)[]): Measures {
  const measures = { ...NO_MEASURES };
  for (let at = 0; at < MEASURES.length; at++) measures[MEASURES[at]!] = values[at] ?? null;
  return measures;
}
const NO_MEASURES = Object.fromEntries(MEASURES.map((name) => [name, null])) as Record<keyof Measures, number | null>;

/** Makes drafts. A run keeps one for every trial, so they share the lists and bundles that most have in common. */
export class DraftMaker {
  readonly #shared = new Map<string, unknown>();

  make(fields: Omit<PackedGrade, "measures">, measures: Measures): Draft {
    return {
      source: fields.source,
      suite: fields.suite,
      taskId: fields.taskId,
      task: taskKey(fields.suite, fields.taskId),
      trial: fields.trial,
      traceId: fields.traceId,
      taskVersion: fields.taskVersion,
      bundle: this.#share(fields.bundle ?? {}),
      inferredBundle: fields.inferredBundle && this.#share(fields.inferredBundle),
      fingerprint: fields.fingerprint,
      startedAtMs: fields.startedAtMs,
      success: fields.success,
      verdict: fields.verdict,
      brokeHardRule: fields.brokeHardRule ?? false,
      findings: fields.findings?.length ? fields.findings : NONE,
      applied: this.#shareNames(fields.applied),
      exempt: this.#shareNames(fields.exempt),
      slices: this.#shareNames(fields.slices),
      undecidedSlices: this.#shareNames(fields.undecidedSlices),
      fault: fields.fault,
      measures,
      scores: fields.scores,
      failures: fields.failures?.length ? fields.failures : NONE,
      wrongCalls: fields.wrongCalls?.length ? fields.wrongCalls : NONE,
      pathFlaws: fields.pathFlaws,
      judged: fields.judged,
      live: fields.live,
    };
  }

  unpack(packed: PackedGrade): Draft {
    const source = { file: this.#share(packed.source.file), line: packed.source.line };
    return this.make({ ...packed, source }, measuresOf(packed.measures));
  }

  #share<T>(value: T): T {
    return entryOf(this.#shared, JSON.stringify(value), () => value) as T;
  }

  #shareNames(names: readonly string[] | undefined): readonly string[] {
    return names?.length ? (entryOf(this.#shared, `\0${names.join("\0")}`, () => names) as string[]) : NONE;
  }
}
