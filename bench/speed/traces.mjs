// The section on OpenTelemetry traces: CPU beside the floor, and peak memory, in each way that they are written.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { check } from "./commands.mjs";
import { configFile, folderOf, jsonLines, range } from "./files.mjs";
import { compare } from "./measure.mjs";
import { batched, CONVENTIONS, interleaved, requests, traces } from "./otlp.mjs";
import { REFUND_CONFIG, refunds } from "./refunds.mjs";
import { COSTS, costs, count, megabytes, ratio, table } from "./table.mjs";

const { GenAI, OpenInference } = CONVENTIONS;
const FILES = 3;

// A layout is given what makes the traces afresh, and gives the records of each file.
const traceByLine = (make) => [make()];
const inBatches = (make) => [batched(interleaved(make()))];
const spanByLine = (make) => [batched(interleaved(make()), 1)];
const overFiles = (make) => range(FILES, (file) => batched(everyNth(make(), file)));

function* everyNth(lists, first) {
  for (const spans of lists) yield* spans.filter((_, at) => at % FILES === first);
}

/** A trace has 13 spans on average, and with prompts 28. */
const ROWS = [
  ["A trace on each line", 20_000, traceByLine, { convention: GenAI }],
  ["The same in OpenInference", 20_000, traceByLine, { convention: OpenInference }],
  ["Batches of 512 spans", 20_000, inBatches, { convention: GenAI }],
  ["A span on each line", 20_000, spanByLine, { convention: GenAI }],
  [`Each trace spread over ${FILES} files`, 20_000, overFiles, { convention: GenAI }],
  ["Batches, with every prompt", 1500, inBatches, { convention: GenAI, prompts: true }],
  ["The same in OpenInference", 1500, inBatches, { convention: OpenInference, prompts: true }],
  ["Batches of 512 spans, one run", 92_000, inBatches, { convention: GenAI }, 1],
];

export async function otlpTraces({ dist, root, seed, scaled, rounds }) {
  const row = table("OpenTelemetry traces", ["Written as", "Traces", ...COSTS, "CPU / floor"]);
  for (const [label, size, layout, options, usualRounds = 3] of ROWS) {
    const trials = scaled(size);
    let [run, lines] = [undefined, 0];
    function* counted(lists) {
      for (const spans of lists) {
        lines++;
        yield spans;
      }
    }
    const make = () => traces((run = refunds(trials, seed)).records, seed, options);
    const files = layout(make).map((lists, at) => [`results/${at}.jsonl`, jsonLines(requests(counted(lists)))]);
    const { cwd, bytes } = folderOf(root, { ...configFile(REFUND_CONFIG), ...Object.fromEntries(files) });
    const floor = {
      args: [join(import.meta.dirname, "floor.mjs"), ...files.map(([name]) => name)],
      cwd,
      observe: (stdout) => JSON.parse(stdout).trials,
      expected: lines,
    };
    const [parsed, checked] = await compare([floor, check(dist, cwd, run.expected())], rounds(usualRounds));
    row(label, `${count(trials)} (${megabytes(bytes)})`, ...costs(checked), ratio(checked.cpu, parsed.cpu));
    rmSync(cwd, { recursive: true });
  }
}
