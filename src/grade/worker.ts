// The entry of a worker thread. It gets records as bytes, since cloning a parsed trial costs more than parsing it.
import { parentPort, workerData } from "node:worker_threads";
import { prepare } from "../config/prepare.ts";
import { selfContainedWork } from "../evidence/self-contained.ts";
import type { Heading } from "../evidence/work.ts";
import { FORMATS } from "../formats/list.ts";
import { toColumns } from "./grade-columns.ts";
import { compileGrading } from "./grading.ts";
import type { BatchReply, BatchRequest, WorkerSetup } from "./worker-pool.ts";

async function serve(): Promise<void> {
  const setup = workerData as WorkerSetup;
  const configs = setup.configs.map((portable) => ({ ...portable, locate: () => undefined }));
  for (const config of configs) await prepare(config);
  const config = configs[0]!;
  const grading = compileGrading(config, setup.keeping, configs[1]);
  const grade = await selfContainedWork(grading.grade, config.import ?? {}, setup.overlayFiles);

  parentPort!.on("message", ({ bytes, ends }: BatchRequest) => {
    // The main thread knows where each record is, and adds that to its grade.
    const place = { source: { name: "", open: () => [] }, offset: 0, length: 0, line: undefined };
    const results = ends.map((end, at) => grade({ bytes: bytes.subarray(ends[at - 1] ?? 0, end), place }));
    const done = results.filter((result) => result !== undefined);
    const reply: BatchReply = {
      bytes,
      formats: results.map((result) => result && FORMATS.indexOf(result.format)),
      grades: toColumns(done.map(({ value }) => value)),
      headings: done.map(({ heading, value }) => (areAlike(value, heading) ? undefined : heading)),
      guessed: done.map(({ guessed }) => guessed),
      tools: grading.toolsSeen(),
    };
    parentPort!.postMessage(reply, [bytes.buffer]);
  });
  parentPort!.postMessage("ready");
}

function areAlike(a: Heading, b: Heading): boolean {
  const isNamedAlike = a.suite === b.suite && a.taskId === b.taskId && a.trial === b.trial && a.traceId === b.traceId;
  return isNamedAlike && a.success === b.success;
}

void serve();
