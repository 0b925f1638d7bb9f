import { entryOf, isRecord } from "../model/collections.ts";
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

/** A grade as a shard stores it: JSON, without what is empty or can be derived. */
export type PackedGrade = Omit<
  PendingGrade,
  "ref" | "task" | "measures" | "ifCallsTraced" | "otherwise" | keyof typeof DEFAULTS
> &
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

/** V8 gives a parsed object, and each copy of it, a compact layout. One that is built key by key may become a hash table. */
export function withFixedShape(nulls: Readonly<Record<string, null>>): Record<string, unknown> {
  return JSON.parse(JSON.stringify(nulls)) as Record<string, unknown>;
}

export const NO_MEASURES = withFixedShape(Object.fromEntries(MEASURES.map((name) => [name, null]))) as Measures;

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
    if (grade.findings.length === 0) fields.findings = NONE;
    if (grade.failures.length === 0) fields.failures = NONE;
    if (grade.wrongCalls.length === 0) fields.wrongCalls = NONE;
    return grade;
  }

  /** One field of grades that another thread's pool has compacted. */
  shareAll(name: keyof PendingGrade, values: readonly unknown[]): readonly unknown[] {
    if (!SHARED.some((shared) => shared === name)) return values;
    const ours = new Map<unknown, object>();
    return values.map((value) => value && entryOf(ours, value, () => this.#share(value)));
  }

  /** `measureNames` says what its measures are, since a later release may know others. */
  unpack(packed: PackedGrade, measureNames: readonly string[] = MEASURES): PendingGrade {
    const measures: Record<string, number | null> = { ...NO_MEASURES };
    measureNames.forEach((name, at) => name in measures && (measures[name] = packed.measures[at] ?? null));
    const { source, suite, taskId, ifCallsTraced: other } = packed;
    return this.compact({
      ...DEFAULTS,
      ...packed,
      source: { file: entryOf(this.#files, source.file, () => source.file), line: source.line },
      task: taskKey(suite, taskId),
      measures: measures as Measures,
      ifCallsTraced: other && { ...other, grade: this.unpack(other.grade, measureNames) },
    });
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
