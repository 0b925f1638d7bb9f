import { entryOf } from "../model/collections.ts";
import { type Measures, MEASURES, type PendingGrade } from "../model/grade.ts";
import { type CallSign, taskKey } from "../model/trial.ts";
import { withPublicNames } from "../redact/outputs.ts";

const NONE: readonly never[] = [];

/** What a field is when a packed grade leaves it out. Any other field is then undefined. */
const DEFAULTS = {
  bundle: {},
  brokeHardRule: false,
  findings: NONE,
  applied: NONE,
  exempt: NONE,
  nearMisses: NONE,
  unclassed: NONE,
  slices: NONE,
  undecidedSlices: NONE,
  failures: NONE,
  wrongCalls: NONE,
} satisfies Partial<PendingGrade>;

/** A grade as a worker sends it and a shard stores it: JSON, without what is empty or can be derived. */
export type PackedGrade = Omit<PendingGrade, "task" | "measures" | "ifCallsTraced" | keyof typeof DEFAULTS> &
  Partial<Pick<PendingGrade, keyof typeof DEFAULTS>> & {
    readonly measures: readonly (number | null)[];
    readonly ifCallsTraced?: { readonly signs: readonly CallSign[]; readonly grade: PackedGrade };
  };

export function packGrade(grade: PendingGrade): PackedGrade {
  const packed: Record<string, unknown> = {};
  for (const key in grade) {
    const value = grade[key as keyof PendingGrade];
    if (key !== "task" && !(Array.isArray(value) && value.length === 0)) packed[key] = value;
  }
  packed.measures = MEASURES.map((name) => grade.measures[name]);
  packed.ifCallsTraced = grade.ifCallsTraced && { ...grade.ifCallsTraced, grade: packGrade(grade.ifCallsTraced.grade) };
  return packed as PackedGrade;
}

const NO_MEASURES = Object.fromEntries(MEASURES.map((name) => [name, null])) as Record<keyof Measures, number | null>;

/** A run keeps a grade for every trial, so its grades share the lists, names and bundles that most have in common. */
export class GradePool {
  readonly #shared = new Map<string, unknown>();

  /** May change the grade in place. Every grade comes through here, so this is where its names become fit to show. */
  compact(given: PendingGrade): PendingGrade {
    const grade = withPublicNames(given);
    const fields = grade as { -readonly [Key in keyof PendingGrade]: unknown };
    for (const key in fields) {
      const value = fields[key as keyof PendingGrade];
      if (!Array.isArray(value)) continue;
      if (value.length === 0) fields[key as keyof PendingGrade] = NONE;
      else if (typeof value[0] === "string")
        fields[key as keyof PendingGrade] = this.#share(`\0${value.join("\0")}`, value);
    }
    fields.bundle = this.#share(JSON.stringify(grade.bundle), grade.bundle);
    fields.inferredBundle &&= this.#share(JSON.stringify(grade.inferredBundle), grade.inferredBundle);
    return grade;
  }

  /** `measureNames` says what its measures are, since a later release may know others. */
  unpack(packed: PackedGrade, measureNames: readonly string[] = MEASURES): PendingGrade {
    const measures: Record<string, number | null> = { ...NO_MEASURES };
    measureNames.forEach((name, at) => name in measures && (measures[name] = packed.measures[at] ?? null));
    const { source, suite, taskId, ifCallsTraced: other } = packed;
    return this.compact({
      ...DEFAULTS,
      ...packed,
      source: { file: this.#share(`file ${source.file}`, source.file), line: source.line },
      task: taskKey(suite, taskId),
      measures: measures as Measures,
      ifCallsTraced: other && { ...other, grade: this.unpack(other.grade, measureNames) },
    });
  }

  #share<T>(key: string, value: T): T {
    return entryOf(this.#shared, key, () => value) as T;
  }
}
