// The entry of a worker thread. It gets records as bytes, since cloning a parsed trial costs more than parsing it.
import { parentPort, workerData } from "node:worker_threads";
import { compileGrading } from "./grade-trial.ts";
import { packGrade } from "./packed-grade.ts";
import { gradeBatch } from "./grade-batch.ts";
import { defaultConfig } from "../config/load.ts";
import { argumentChecksOf, prepare } from "../config/prepare.ts";
import type { BatchReply, BatchRequest, WorkerMessage, WorkerSetup } from "./worker-pool.ts";

const config = { ...defaultConfig(), ...(workerData as WorkerSetup) };

void prepare(config).then(() => {
  const grader = compileGrading(config, argumentChecksOf(config));

  parentPort!.on("message", ({ file, bytes, ends, lines }: BatchRequest) => {
    const records = ends.map((end, at) => ({ bytes: bytes.subarray(ends[at - 1] ?? 0, end), line: lines[at]! }));
    const grades = gradeBatch(file, records, grader).map(
      (graded) => graded && { format: graded.format, grade: packGrade(graded.draft) },
    );
    const json = JSON.stringify({ grades, tools: grader.toolsSeen() } satisfies Omit<BatchReply, "ungraded">);
    const ungraded = records.filter((_, at) => !grades[at]);
    parentPort!.postMessage({ json, ungraded } satisfies WorkerMessage, [bytes.buffer]);
  });
  parentPort!.postMessage("ready");
});
