import type { Config } from "../config/config.ts";
import type { Item } from "../formats/define.ts";
import type { RawValue } from "../formats/json/cursor.ts";
import type { Grading } from "./grade-trial.ts";
import { gradeBatch } from "./grade-batch.ts";
import { type BatchReply, WorkerPool } from "./worker-pool.ts";

const BATCH_BYTES = 1 << 19;
/** Bounds what waits behind a slow batch. */
const MOST_QUEUED = 16;

/** Each record as a grade, or as it was if it could not be graded alone. */
type Handled = readonly (RawValue | Item)[];

/** It holds no graded record's bytes, which would then outlive the collector's quick passes. */
interface Batch {
  readonly handled: Promise<Handled> | Handled;
  ready: boolean;
}

/** Grades a large file's records on every thread, and hands them on in the file's order, so that no report can differ. */
export class ParallelGrading {
  /** The tools that the workers have seen. */
  readonly tools = new Set<string>();
  readonly #pool: WorkerPool;
  readonly #grader: Grading;

  constructor(config: Config, grader: Grading, threads: number | undefined) {
    this.#pool = new WorkerPool(config, threads);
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
        while (queue[0]?.ready || queue.length > MOST_QUEUED) yield* await queue.shift()!.handled;
      }
    } catch (error) {
      // What was read before the damage still counts.
      failure = { error };
    }
    for (const batch of queue) yield* await batch.handled;
    yield* pending;
    if (failure) throw failure.error;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  #start(file: string, records: readonly RawValue[]): Batch {
    const reply = this.#pool.offer(file, records);
    if (reply) return this.#awaiting(reply);
    const graded = gradeBatch(file, records, this.#grader);
    return { ready: true, handled: graded.map((one, at) => (one ? { kind: "draft", ...one } : records[at]!)) };
  }

  #awaiting(reply: Promise<BatchReply>): Batch {
    const handled = reply.then(({ grades, tools, ungraded }): Handled => {
      for (const tool of tools) this.tools.add(tool);
      batch.ready = true;
      let next = 0;
      return grades.map((one) =>
        one ? { kind: "draft", format: one.format, draft: this.#grader.drafts.unpack(one.grade) } : ungraded[next++]!,
      );
    });
    // It is awaited in its turn, which may come after it has failed.
    handled.catch(() => {});
    const batch: Batch = { ready: false, handled };
    return batch;
  }
}
