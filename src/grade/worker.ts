// The entry of a worker thread. It gets records as bytes, since cloning a parsed trial costs more than parsing it.
import { parentPort, workerData } from "node:worker_threads";
import { prepare } from "../config/prepare.ts";
import { selfContainedWork } from "../evidence/self-contained.ts";
import { FORMATS } from "../formats/list.ts";
import { compileGrading } from "./grade-trial.ts";
import { packGrade } from "./packed-grade.ts";
import type { BatchReply, BatchRequest, WorkerMessage, WorkerSetup } from "./worker-pool.ts";

async function serve(): Promise<void> {
  const setup = workerData as WorkerSetup;
  const config = { ...setup.config, locate: () => undefined };
  await prepare(config);
  const grading = compileGrading(config, setup.behaviour);
  const grade = await selfContainedWork(grading.grade);

  parentPort!.on("message", ({ file, bytes, ends, lines }: BatchRequest) => {
    const source = { name: file, open: () => [bytes] };
    const ungraded: Uint8Array[] = [];
    const grades = ends.map((end, at) => {
      const offset = ends[at - 1] ?? 0;
      const raw = {
        bytes: bytes.subarray(offset, end),
        place: { source, offset, length: end - offset, line: lines[at] },
      };
      const done = grade(raw);
      if (!done) return void ungraded.push(raw.bytes);
      const { suite, taskId, trial, traceId } = done.heading;
      return {
        format: FORMATS.indexOf(done.format),
        identity: { suite, taskId, trial, traceId },
        grade: packGrade(done.value),
      };
    });
    const json = JSON.stringify({ grades, tools: grading.toolsSeen() } satisfies Omit<BatchReply, "ungraded">);
    parentPort!.postMessage({ json, ungraded } satisfies WorkerMessage, [bytes.buffer]);
  });
  parentPort!.postMessage("ready");
}

void serve();
