import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Config } from "../config/config.ts";
import type { RawRecord } from "../formats/source.ts";
import type { Identity } from "../model/identity.ts";
import { sumOf } from "../model/collections.ts";
import type { PackedGrade } from "./packed-grade.ts";

export interface WorkerSetup {
  readonly config: Omit<Config, "locate">;
  readonly behaviour: boolean;
}

/** A range of a file: its records end to end in one buffer, which is handed over and not cloned. */
export interface BatchRequest {
  readonly file: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly ends: readonly number[];
  readonly lines: readonly number[];
}

export interface BatchReply {
  /** For each record. `format` is a position in the list of formats. */
  readonly grades: readonly (
    | { readonly format: number; readonly identity: Identity; readonly grade: PackedGrade }
    | null
    | undefined
  )[];
  readonly tools: readonly string[];
  /** The records that have no grade, in order. */
  readonly ungraded: readonly Uint8Array[];
}

/** JSON is quicker to read back than a structured clone. */
export type WorkerMessage = "ready" | { readonly json: string; readonly ungraded: readonly Uint8Array[] };

/** Past this, the thread that reads cannot keep the others fed. */
const MOST_THREADS = 4;
/** Enough that a worker does not run dry while the main thread grades a batch of its own. */
const BATCHES_AHEAD = 3;

interface Member {
  readonly worker: Worker;
  ready: boolean;
  readonly waiting: { resolve(reply: BatchReply): void; reject(error: unknown): void }[];
}

/** Threads beside the main one. One that is still starting, or never does, is simply given no work. */
export class WorkerPool {
  readonly #members: Member[];

  constructor(
    { locate: _, ...config }: Config,
    behaviour: boolean,
    threads = Math.min(availableParallelism(), MOST_THREADS),
  ) {
    this.#members = Array.from({ length: threads - 1 }, () => {
      // With no more stack than the main thread, it grades nothing that that one could not.
      const resourceLimits = { maxYoungGenerationSizeMb: 12, stackSizeMb: 1 };
      const worker = new Worker(new URL("../worker.js", import.meta.url), {
        workerData: { config, behaviour } satisfies WorkerSetup,
        resourceLimits,
      });
      const member: Member = { worker, ready: false, waiting: [] };
      const stop = (error: unknown) => {
        member.ready = false;
        for (const batch of member.waiting.splice(0)) batch.reject(error);
      };
      worker.on("message", (message: WorkerMessage) => {
        if (message === "ready") member.ready = true;
        else
          member.waiting.shift()?.resolve({ ...(JSON.parse(message.json) as BatchReply), ungraded: message.ungraded });
      });
      worker.on("error", stop).on("exit", () => stop(new Error("a worker thread stopped")));
      return member;
    });
  }

  /** Undefined when every worker has its hands full. */
  offer(records: readonly RawRecord[]): Promise<BatchReply> | undefined {
    const member = this.#members.find(({ ready, waiting }) => ready && waiting.length < BATCHES_AHEAD);
    if (!member || !records[0]) return undefined;
    const bytes = new Uint8Array(sumOf(records, (record) => record.bytes.length));
    let end = 0;
    const ends = records.map((record) => (bytes.set(record.bytes, end), (end += record.bytes.length)));
    const request: BatchRequest = {
      file: records[0].place.source.name,
      bytes,
      ends,
      lines: records.map(({ place }) => place.line!),
    };
    member.worker.postMessage(request, [bytes.buffer]);
    return new Promise((resolve, reject) => member.waiting.push({ resolve, reject }));
  }

  async close(): Promise<void> {
    await Promise.all(this.#members.map(({ worker }) => worker.terminate()));
  }
}
