import { withEvidence } from "../evaluate.ts";
import { GateError } from "../model/error.ts";
import { EXIT_CODES } from "../model/report.ts";
import { counted, printable } from "../model/text.ts";
import { describeProblem } from "../model/trial.ts";
import { localInput } from "../evidence/evidence.ts";
import { openCheckout } from "../pipeline/checkout.ts";
import { gradeShard } from "../grade/shards/write.ts";
import { redactAll } from "../redact/outputs.ts";
import { type Command, parseCommandLine, threadsFrom } from "./command.ts";
import { refuseToOverwrite, writeTargets } from "./outputs.ts";
import { showProgress } from "./progress.ts";

export const shard: Command = {
  help: `Usage: trajectory-gate shard <path>... --out <file> [options]

Grades one part of a run, and writes only compact, redacted grades. "check" reads them like any other results.

  --out <file>      Where to write the grades, such as grades/shard-1.jsonl; "-" is standard output
  --config <file>   The config (default: trajectory-gate.yml, if there is one)
  --threads <n>     The most threads to grade on (default: 2, or 1 on one core)

It gives no verdict. Exits 0, or 2 when some results could not be read; the file then says so to the gate.
`,
  async run(args) {
    const { values, positionals: paths } = parseCommandLine(args, {
      out: { type: "string" },
      config: { type: "string" },
      threads: { type: "string" },
    });
    if (paths.length === 0 || !values.out)
      throw new GateError("usage", "Name the results and a file: trajectory-gate shard <path>... --out <file>");
    const targets = { shard: values.out };
    const checkout = await openCheckout(values.config);
    await refuseToOverwrite(targets, { checkout, paths });

    const progress = showProgress();
    const options = { onGraded: progress.tick, threads: threadsFrom(values.threads) };
    const { lines, trials, problems } = await withEvidence(checkout.cwd, (open) =>
      gradeShard(open(localInput(paths)), checkout.config, options),
    ).finally(progress.done);
    await writeTargets(targets, { shard: () => lines });
    const notes = [
      `Graded ${counted(trials, "trial")}.`,
      ...problems.slice(0, 10).map((problem) => `${describeProblem(problem)} ${problem.action}`),
    ];
    process.stderr.write(`${redactAll(notes).map(printable).join("\n")}\n`);
    return problems.length > 0 ? EXIT_CODES.inconclusive : EXIT_CODES.pass;
  },
};
