import { entryOf, isRecord } from "../model/collections.ts";
import type { PendingGrade } from "../model/grade.ts";
import { type Counts, isAmount, type Measured, measuresIn } from "../model/measures.ts";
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

/** A grade as a shard stores it: JSON, without what is empty or can be derived. */
export type PackedGrade = Omit<
  PendingGrade,
  "ref" | "task" | keyof Measured | "ifCallsTraced" | "otherwise" | keyof typeof DEFAULTS
> &
  Partial<Pick<PendingGrade, keyof typeof DEFAULTS>> & {
    readonly measures: readonly (number | null)[];
    readonly ifCallsTraced?: { readonly signs: readonly CallSign[]; readonly grade: PackedGrade };
  };

export function packGrade(grade: PendingGrade): PackedGrade {
  const packed: Record<string, unknown> = {};
  for (const key in grade) {
    const value = grade[key as keyof PendingGrade];
    if (key === "counts") packed.measures = measuresIn(grade);
    else if (key !== "task" && !isAmount(key) && !(Array.isArray(value) && value.length === 0)) packed[key] = value;
  }
  packed.ifCallsTraced = grade.ifCallsTraced && { ...grade.ifCallsTraced, grade: packGrade(grade.ifCallsTraced.grade) };
  return packed as PackedGrade;
}

/** The fields that are lists of names, bundles or scores. Few of their values differ within a run. */
const SHARED = [
  "applied",
  "exempt",
  "nearMisses",
  "unclassed",
  "slices",
  "undecidedSlices",
  "behaviour",
  "bundle",
  "inferredBundle",
  "scores",
] as const satisfies readonly (keyof PendingGrade)[];

/** Values that are all different would only fill the pool. */
const MOST_SHARED = 20_000;

/** A value that grades share, and the longer ones that begin as it does. */
interface Node {
  value?: object;
  next?: Map<unknown, Node>;
}

/** A run keeps a grade for every trial, so its grades share the lists, names and bundles that most have in common. */
export class GradePool {
  readonly #files = new Map<string, string>();
  readonly #counts = new Map<string, Counts>();
  #lists: Node = {};
  #maps: Node = {};
  #size = 0;

  /** May change the grade in place. Every grade comes through here, so this is where its names become fit to show. */
  compact(given: PendingGrade): PendingGrade {
    const grade = withPublicNames(given);
    const fields = grade as { -readonly [Key in keyof PendingGrade]: unknown };
    for (const name of SHARED) {
      const value = grade[name];
      if (value) fields[name] = this.#share(value);
    }
    fields.counts = this.#shareCounts(grade.counts);
    if (grade.findings.length === 0) fields.findings = NONE;
    if (grade.failures.length === 0) fields.failures = NONE;
    if (grade.wrongCalls.length === 0) fields.wrongCalls = NONE;
    return grade;
  }

  /** One field of grades that another thread's pool has compacted. */
  shareAll(name: keyof PendingGrade, values: readonly unknown[]): readonly unknown[] {
    const ours = new Map<unknown, unknown>();
    const share = (value: unknown) =>
      name === "counts"
        ? this.#shareCounts(value as Counts)
        : isRecord(value) || Array.isArray(value)
          ? this.#share(value)
          : value;
    // Each trial's names arrive as strings of its own.
    const isShared = ["counts", "task", "taskId", "suite", ...SHARED].includes(name);
    return isShared ? values.map((value) => value && entryOf(ours, value, () => share(value))) : values;
  }

  unpack({ measures, ...packed }: PackedGrade, measured: (values: PackedGrade["measures"]) => Measured): PendingGrade {
    const { source, suite, taskId, ifCallsTraced: other } = packed;
    return this.compact({
      ...DEFAULTS,
      ...packed,
      source: { file: entryOf(this.#files, source.file, () => source.file), line: source.line },
      task: taskKey(suite, taskId),
      ...measured(measures),
      ifCallsTraced: other && { ...other, grade: this.unpack(other.grade, measured) },
    });
  }

  #shareCounts(counts: Counts): Counts {
    if (this.#counts.size > MOST_SHARED) this.#counts.clear();
    return entryOf(this.#counts, Object.values(counts).join(), () => counts);
  }

  /** Looks a value up part by part, since making one key of its parts costs several times as much. */
  #share(value: object): object {
    if (this.#size > MOST_SHARED) [this.#lists, this.#maps, this.#size] = [{}, {}, 0];
    let node = Array.isArray(value) ? this.#lists : this.#maps;
    if (Array.isArray(value)) for (const item of value) node = this.#after(node, item);
    else {
      for (const key in value) {
        const part: unknown = value[key as keyof object];
        node = this.#after(this.#after(node, key), part);
      }
    }
    return (node.value ??= value);
  }

  #after(node: Node, given: unknown): Node {
    const part = isRecord(given) ? this.#share(given) : given;
    let next = node.next?.get(part);
    if (!next) {
      (node.next ??= new Map()).set(part, (next = { value: undefined, next: undefined }));
      this.#size++;
    }
    return next;
  }
}
