import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Config } from "../config/config.ts";
import type { OverlayFiles } from "../evidence/overlay-guesses.ts";
import type { Done, Heading } from "../evidence/work.ts";
import type { RawRecord } from "../formats/source.ts";
import { noteThreads } from "../io/heap.ts";
import { sumOf } from "../model/collections.ts";
import type { GradeColumns } from "./grade-columns.ts";
import type { Keeping } from "./grade-trial.ts";

/** The config to grade under, and a second one if there are two. */
export interface Configs {
  readonly config: Config;
  readonly other: Config | undefined;
}

export interface WorkerSetup {
  readonly configs: readonly Omit<Config, "locate">[];
  readonly keeping: Keeping;
  readonly overlayFiles: OverlayFiles;
}

/** Records end to end in one buffer. It is handed over and back, and used again, since fresh memory is slow to fill. */
export interface BatchRequest {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly ends: readonly number[];
}

export interface BatchReply extends Pick<BatchRequest, "bytes"> {
  /** For each record, its position in the list of formats. Undefined for one that has no grade. */
  readonly formats: readonly (number | undefined)[];
  readonly grades: GradeColumns;
  /** For each grade whose record has other names, or another outcome, than it has. */
  readonly headings: readonly (Heading | undefined)[];
  readonly guessed: readonly Done<unknown>["guessed"][];
  readonly tools: readonly string[];
}

/** Each thread takes about 50 MiB, so the default must not grow with the machine. */
const MOST_THREADS = 2;
/** A batch is about 1 MiB, and the record that runs on past it. */
const BUFFER_BYTES = 1.25 * 2 ** 20;
const SEMI_SPACE_MB = 4;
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
  readonly #spare: Uint8Array<ArrayBuffer>[] = [];

  constructor(
    { config, other }: Configs,
    setup: Omit<WorkerSetup, "configs">,
    threads = Math.min(availableParallelism(), MOST_THREADS),
  ) {
    const configs = (other ? [config, other] : [config]).map((one) => ({ ...one, locate: undefined }));
    // A thread starts at the full size of its young generation, which the CLI and the Action keep from growing.
    if (threads > 1) {
      setFlagsFromString(`--min-semi-space-size=${SEMI_SPACE_MB}`);
      noteThreads(threads, availableParallelism());
    }
    this.#members = Array.from({ length: threads - 1 }, () => {
      // With no more stack than the main thread, it grades nothing that that one could not.
      const resourceLimits = { maxYoungGenerationSizeMb: 3 * SEMI_SPACE_MB, stackSizeMb: 1 };
      const worker = new Worker(new URL("../worker.js", import.meta.url), {
        workerData: { configs, ...setup } satisfies WorkerSetup,
        resourceLimits,
      });
      const member: Member = { worker, ready: false, waiting: [] };
      const stop = (error: unknown) => {
        member.ready = false;
        for (const batch of member.waiting.splice(0)) batch.reject(error);
      };
      worker.on("message", (message: BatchReply | "ready") => {
        if (message === "ready") member.ready = true;
        else member.waiting.shift()?.resolve(message);
      });
      worker.on("error", stop).on("exit", () => stop(new Error("a worker thread stopped")));
      return member;
    });
  }

  /** Undefined when every worker has its hands full. */
  offer(records: readonly RawRecord[]): Promise<BatchReply> | undefined {
    const member = this.#members.find(({ ready, waiting }) => ready && waiting.length < BATCHES_AHEAD);
    if (!member || !records[0]) return undefined;
    const size = sumOf(records, (record) => record.bytes.length);
    const bytes = size > BUFFER_BYTES ? new Uint8Array(size) : (this.#spare.pop() ?? new Uint8Array(BUFFER_BYTES));
    let end = 0;
    const ends = records.map((record) => (bytes.set(record.bytes, end), (end += record.bytes.length)));
    member.worker.postMessage({ bytes, ends } satisfies BatchRequest, [bytes.buffer]);
    return new Promise((resolve, reject) => member.waiting.push({ resolve, reject }));
  }

  /** Takes a reply's buffer for a later batch. */
  release({ bytes }: BatchReply): void {
    if (bytes.length === BUFFER_BYTES) this.#spare.push(bytes);
  }

  async close(): Promise<void> {
    await Promise.all(this.#members.map(({ worker }) => worker.terminate()));
  }
}
