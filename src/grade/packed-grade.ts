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
  value: object | undefined;
  next: Map<unknown, Node> | undefined;
  /** The way that was last taken from here, which is nearly always taken again. */
  latestPart: unknown;
  latest: Node | undefined;
}

const emptyNode = (): Node => ({ value: undefined, next: undefined, latestPart: undefined, latest: undefined });

/** A run keeps a grade for every trial, so its grades share the lists, names and bundles that most have in common. */
export class GradePool {
  readonly #files = new Map<string, string>();
  readonly #counts = new Map<number, { readonly counts: Counts; readonly values: readonly (number | null)[] }>();
  #lists = emptyNode();
  #maps = emptyNode();
  #size = 0;

  /** May change the grade in place. Every grade comes through here, so this is where its names become fit to show. */
  compact(given: PendingGrade): PendingGrade {
    const grade = withPublicNames(given);
    const fields = grade as { -readonly [Key in keyof PendingGrade]: unknown };
    SHARED.forEach((name) => {
      const value = grade[name];
      if (value) fields[name] = this.#share(value);
    });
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
    let name: keyof Counts;
    let key = 0;
    for (name in counts) key = (Math.imul(key, 1021) + (counts[name] ?? -1)) & 0x3fffffff;
    const known = this.#counts.get(key);
    if (!known) {
      this.#counts.set(key, { counts, values: Object.values(counts) });
      return counts;
    }
    // Others may have the same key, and are then simply not shared.
    let at = 0;
    for (name in counts) if (counts[name] !== known.values[at++]) return counts;
    return known.counts;
  }

  /** Looks a value up part by part, since making one key of its parts costs several times as much. */
  #share(value: object): object {
    if (this.#size > MOST_SHARED) [this.#lists, this.#maps, this.#size] = [emptyNode(), emptyNode(), 0];
    let node = Array.isArray(value) ? this.#lists : this.#maps;
    if (Array.isArray(value)) for (let at = 0; at < value.length; at++) node = this.#after(node, value[at]);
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
    if (node.latest && node.latestPart === part) return node.latest;
    let next = node.next?.get(part);
    if (!next) {
      (node.next ??= new Map()).set(part, (next = emptyNode()));
      this.#size++;
    }
    node.latestPart = part;
    return (node.latest = next);
  }
}
