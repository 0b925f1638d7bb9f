import type { Config } from "../../config/config.ts";
import { allRules } from "../../config/rule-list.ts";
import type { Done } from "../../evidence/work.ts";
import type { Item } from "../../formats/define.ts";
import { lines } from "../../formats/json/records.ts";
import { parseJson } from "../../formats/json/text.ts";
import { shard } from "../../formats/list.ts";
import type { Source } from "../../formats/source.ts";
import { RUN_AGAIN, Unreadable, validate } from "../../formats/unreadable.ts";
import { isRecord } from "../../model/collections.ts";
import type { PendingGrade } from "../../model/grade.ts";
import { measuredFrom } from "../../model/measures.ts";
import { quote } from "../../model/text.ts";
import { type Problem, taskName } from "../../model/trial.ts";
import { verdictOf } from "../verdicts.ts";
import { GradePool, type PackedGrade } from "../packed-grade.ts";
import { type Provenance, provenanceOf } from "./provenance.ts";

const CARRIAGE_RETURN = 13;

/** Reads the shards of one run. */
export class ShardReader {
  readonly tools = new Set<string>();
  /** The tasks of shards whose grades cannot be used: their names, by key. */
  readonly staleTasks = new Map<string, string>();
  readonly notes: string[] = [];
  readonly #config: Config;
  readonly #isBaseline: boolean;
  readonly #pool = new GradePool();

  constructor(config: Config, isBaseline: boolean) {
    this.#config = config;
    this.#isBaseline = isBaseline;
  }

  async *read(source: Source): AsyncGenerator<Item | Done<PendingGrade>> {
    const ours = provenanceOf(this.#config);
    const rules = new Map(allRules(this.#config).map((rule) => [rule.name, rule.hard]));
    let measured: ReturnType<typeof measuredFrom> | undefined;
    for await (const { header, packed } of storedIn(source)) {
      const isOtherRelease = header.product !== ours.product;
      const isStale = !isOtherRelease && header.grading !== ours.grading;
      if (!packed) {
        for (const tool of header.tools) this.tools.add(tool);
        for (const plan of header.plans) yield { kind: "plan", plan: { trialsPerTask: undefined, ...plan } };
        for (const problem of header.problems) yield { kind: "problem", problem };
        const problem = isOtherRelease
          ? this.#ofOtherRelease(source.name, header, ours)
          : isStale && staleProblem(source.name);
        if (problem) yield { kind: "problem", problem };
        continue;
      }
      const stored = this.#pool.unpack(packed, (measured ??= measuredFrom(header.measures)));
      const value = isOtherRelease ? underRules(stored, rules) : stored;
      if (isStale) this.staleTasks.set(value.task, taskName(value));
      else yield { kind: "done", format: shard, heading: value, value, callSigns: header.callSigns };
    }
  }

  /** An upgrade must not block every pull request until main has run again. But a change is gated by this release's checks. */
  #ofOtherRelease(file: string, { product }: Provenance, ours: Provenance): Problem | undefined {
    const graded = `graded by version ${quote(product)} of the gate`;
    if (!this.#isBaseline) {
      return {
        file,
        message: `was ${graded}, and this is ${ours.product}`,
        action: "Run `shard` and the gate at one version, and write the shards again.",
      };
    }
    const note = `The baseline's shards were ${graded}. Their outcomes and measures are compared, and their rule findings are those of that version and its config.`;
    if (!this.notes.includes(note)) this.notes.push(note);
    return undefined;
  }
}

function staleProblem(file: string): Problem {
  return {
    file,
    message: "was graded under another config",
    action: "Run `shard` again with this config.",
    stale: true,
  };
}

/** Another release's config cannot be compared with ours, so its findings count only for the rules that we still have. */
function underRules(grade: PendingGrade, isHard: ReadonlyMap<string, boolean>): PendingGrade {
  const findings = grade.findings.filter(({ rule }) => isHard.has(rule));
  const has = (status: string) => findings.some((finding) => finding.status === status && isHard.get(finding.rule));
  return {
    ...grade,
    findings,
    brokeHardRule: has("fail"),
    verdict: verdictOf(grade.success, has("fail"), has("inconclusive")),
  };
}

/** The header, and then each grade with it. It stops at the first damaged line: no person edits a shard, so the rest is not to be trusted either. */
async function* storedIn(source: Source) {
  const { fromVersion1, gradeSchema, headerSchema, trailerSchema } = await import("./stored.ts");
  const { crc32 } = await import("node:zlib");
  let header: ReturnType<typeof headerSchema.parse> | undefined;
  let [count, checksum, hasEnded] = [0, 0, false];
  for await (const batch of lines(source)) {
    for (const { bytes, place } of batch) {
      try {
        const record = parseJson(bytes);
        if (record === undefined) continue;
        if (hasEnded) throw new Unreadable("goes on after its last line");
        if (!header) yield { header: (header = validate(headerSchema, record)) };
        else if (isRecord(record) && "grades" in record) {
          const trailer = validate(trailerSchema, record);
          if (trailer.grades !== count) throw new Unreadable("has lost or gained lines");
          if (trailer.checksum !== checksum) throw new Unreadable("is damaged: its checksum is wrong");
          hasEnded = true;
        } else {
          count++;
          checksum = crc32(bytes.at(-1) === CARRIAGE_RETURN ? bytes.subarray(0, -1) : bytes, checksum);
          const grade = header.trajectory_gate_shard === 1 ? fromVersion1(record) : record;
          yield { header, packed: validate(gradeSchema, grade) as PackedGrade };
        }
      } catch (error) {
        const action = "Write the shard again, in a file of its own, with this release's `shard` command.";
        throw error instanceof Unreadable ? new Unreadable(error.message, action, place.line) : error;
      }
    }
  }
  if (!hasEnded) throw new Unreadable("is cut off: the shard has no last line", RUN_AGAIN);
}
