import type { Policy } from "../config/policy.ts";
import type { Item } from "../formats/define.ts";
import type { RawValue } from "../formats/json-cursor.ts";
import type { Grader } from "../grade/grade-trial.ts";
import { gradeBatch } from "./grade-batch.ts";
import { WorkerPool } from "./worker-pool.ts";

const BATCH_BYTES = 1 << 19;
/** Bounds what waits behind a slow batch. */
const MOST_QUEUED = 16;

interface Batch {
  readonly records: readonly RawValue[];
  results: ReturnType<typeof gradeBatch> | undefined;
  done?: Promise<void>;
}

/** Grades a large file's records on every thread, and hands them on in the file's order, so that no report can differ. */
export class ParallelGrading {
  /** The tools that the workers have seen. */
  readonly tools = new Set<string>();
  readonly #pool: WorkerPool;
  readonly #grader: Grader;

  constructor(policy: Policy, grader: Grader, threads: number | undefined) {
    this.#pool = new WorkerPool(policy, threads);
    this.#grader = grader;
  }

  async *grade(file: string, records: AsyncIterable<RawValue>): AsyncGenerator<RawValue | Item> {
    const queue: Batch[] = [];
    let [pending, bytes]: [RawValue[], number] = [[], 0];
    let failure: { error: unknown } | undefined;
    try {
      for await (const record of records) {
        pending.push(record);
        if ((bytes += record.bytes.length) < BATCH_BYTES) continue;
        queue.push(this.#start(file, pending));
        [pending, bytes] = [[], 0];
        // Lets the workers' replies in.
        await new Promise((resume) => setImmediate(resume));
        while (queue[0]?.results ?? queue.length > MOST_QUEUED) yield* await this.#finish(queue.shift()!);
      }
    } catch (error) {
      // What was read before the damage still counts.
      failure = { error };
    }
    for (const batch of [...queue, { records: pending, results: [] }]) yield* await this.#finish(batch);
    if (failure) throw failure.error;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  #start(file: string, records: readonly RawValue[]): Batch {
    const reply = this.#pool.offer(file, records);
    if (!reply) return { records, results: gradeBatch(file, records, this.#grader) };
    const batch: Batch = { records, results: undefined };
    batch.done = reply.then(({ grades, tools }) => {
      for (const tool of tools) this.tools.add(tool);
      batch.results = grades.map((graded) =>
        graded ? { format: graded.format, draft: this.#grader.drafts.unpack(graded.grade) } : undefined,
      );
    });
    // It is awaited in its turn, which may come after it has failed.
    batch.done.catch(() => {});
    return batch;
  }

  async #finish(batch: Batch): Promise<(RawValue | Item)[]> {
    await batch.done;
    return batch.records.map((record, at) => {
      const graded = batch.results?.[at];
      return graded ? { kind: "draft", ...graded } : record;
    });
  }
}
