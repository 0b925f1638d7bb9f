import type { Evidence } from "../evidence/evidence.ts";
import type { Done } from "../evidence/work.ts";
import { FORMATS } from "../formats/list.ts";
import { locationOf, type Place, type RawRecord } from "../formats/source.ts";
import type { PendingGrade } from "../model/grade.ts";
import { fromColumns } from "./grade-columns.ts";
import type { Grading } from "./grading.ts";
import type { BatchReply, Configs, WorkerPool } from "./worker-pool.ts";

/** Bounds what waits behind a slow batch. */
const MOST_QUEUED = 16;

/** Each record as a grade, or as it was if it is no whole trial by itself. */
type Graded = readonly (RawRecord | Done<PendingGrade>)[];

/** It drops the raw bytes of what is graded: if a batch kept them, they would reach V8's old generation and memory would double. */
interface Batch {
  readonly graded: Promise<Graded> | Graded;
  ready: boolean;
}

/** Grades a large file's batches on every thread, and hands them on in the file's order, so that no report can differ. */
export class ParallelGrading {
  /** The tools that the workers have seen. */
  readonly tools = new Set<string>();
  readonly #configs: Configs;
  readonly #grading: Grading;
  readonly #threads: number | undefined;
  readonly #evidence: Evidence;
  #started:
    | { readonly pool: WorkerPool; readonly gradeHere: (raw: RawRecord) => Done<PendingGrade> | undefined }
    | undefined;

  constructor(evidence: Evidence, configs: Configs, grading: Grading, threads: number | undefined) {
    this.#evidence = evidence;
    this.#configs = configs;
    this.#grading = grading;
    this.#threads = threads;
  }

  async *grade(batches: AsyncIterable<readonly RawRecord[]>): AsyncGenerator<Graded> {
    const { pool, gradeHere } = (this.#started ??= await this.#start());
    const queue: Batch[] = [];
    let damage: { error: unknown } | undefined;
    try {
      for await (const records of batches) {
        const reply = pool.offer(records);
        queue.push(
          reply
            ? this.#awaiting(
                reply,
                records.map(({ place }) => place),
              )
            : {
                ready: true,
                graded: records.map((raw) => gradeHere(raw) ?? { ...raw, bytes: new Uint8Array(raw.bytes) }),
              },
        );
        // Lets the workers' replies in.
        await new Promise((resume) => setImmediate(resume));
        while (queue[0]?.ready || queue.length > MOST_QUEUED) yield await queue.shift()!.graded;
      }
    } catch (error) {
      damage = { error };
    }
    // What was read before any damage still counts.
    for (const batch of queue) yield await batch.graded;
    if (damage) throw damage.error;
  }

  async close(): Promise<void> {
    await this.#started?.pool.close();
  }

  async #start() {
    const [{ WorkerPool }, { selfContainedWork }] = await Promise.all([
      import("./worker-pool.ts"),
      import("../evidence/self-contained.ts"),
    ]);
    const { grade, keeping } = this.#grading;
    const overlayFiles = await this.#evidence.overlayFiles();
    const pool = new WorkerPool(this.#configs, { keeping, overlayFiles }, this.#threads);
    return { pool, gradeHere: await selfContainedWork(grade, this.#configs.config.import ?? {}, overlayFiles) };
  }

  #awaiting(replied: Promise<BatchReply>, places: readonly Place[]): Batch {
    const graded = replied.then((reply): Graded => {
      const { bytes, formats, headings, guessed, tools } = reply;
      for (const tool of tools) this.tools.add(tool);
      const sources = places.filter((_, at) => formats[at] !== undefined).map(locationOf);
      const grades = fromColumns(reply.grades, sources, this.#grading.pool);
      let [row, end] = [-1, 0];
      const records = places.map((place, at): Graded[number] => {
        end += place.length;
        const format = formats[at];
        if (format === undefined) return { place, bytes: bytes.slice(end - place.length, end) };
        const value = grades[++row]!;
        const own = headings[row];
        const heading = own ? { ...own, source: value.source } : value;
        return { kind: "done", format: FORMATS[format]!, heading, value, place, guessed: guessed[row] };
      });
      this.#started!.pool.release(reply);
      batch.ready = true;
      return records;
    });
    // It is awaited in its turn, which may come after it has failed.
    graded.catch(() => {});
    const batch: Batch = { ready: false, graded };
    return batch;
  }
}
