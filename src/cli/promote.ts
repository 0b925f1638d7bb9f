import { GateError } from "../model/error.ts";
import { DECISION_EXIT_CODES } from "../model/promotion.ts";
import { renderPromotionMarkdown, renderPromotionTerminal } from "../report/promotion.ts";
import { jsonDocument, jsonLine } from "../io/output.ts";
import { openCheckout } from "../pipeline/checkout.ts";
import { promoteIn } from "../pipeline/promote.ts";
import { type Command, parseCommandLine } from "./command.ts";
import { printReport, refuseToOverwrite, writeTargets } from "./outputs.ts";

export const promote: Command = {
  help: `Usage: trajectory-gate promote --stage <name> --release <report.json> [<live path>...] [options]

Decides whether a release may move on to a stage. The live paths hold all of its
traffic since the stage before began. The first stage needs none.

  --stage <name>      The stage to ask for, from the config's stages
  --watch             The traffic ran in that stage itself: ask whether it may stay
  --release <file>    What "check --json" wrote for this bundle's evals
  --control <path>    The traffic of the bundle in service, over the same time
  --drill <path>      Records of rollback drills, for a stage that needs one
  --config <file>     The config (default: trajectory-gate.yml)
  --json <file>       Write the report and the decision as JSON
  --markdown <file>   Write the report as Markdown
  --cases <file>      Write each trial that broke a rule as a redacted regression case

"-" as an output file is standard output, and then nothing else goes there.
Exits 0 for promote, 2 for hold, 4 for rollback, and 3 when it cannot run.
`,
  async run(args) {
    const { values, positionals: live } = parseCommandLine(args, {
      stage: { type: "string" },
      watch: { type: "boolean" },
      release: { type: "string" },
      control: { type: "string", multiple: true },
      drill: { type: "string", multiple: true },
      config: { type: "string" },
      json: { type: "string" },
      markdown: { type: "string" },
      cases: { type: "string" },
    });
    const { stage, watch, release, control = [], drill: drills = [] } = values;
    if (stage === undefined || release === undefined)
      throw new GateError("usage", "Name both: trajectory-gate promote --stage <name> --release <report.json>");
    const targets = { promotion: values.json, markdown: values.markdown, cases: values.cases };
    const checkout = await openCheckout(values.config);
    await refuseToOverwrite(targets, { checkout, paths: [release, ...live, ...control, ...drills] });

    const cases: string[] = [];
    const onCase = values.cases === undefined ? undefined : (one: object) => cases.push(jsonLine(one));
    const report = await promoteIn(checkout, { stage, watch, release, live, control, drills, onCase });
    await writeTargets(targets, {
      promotion: () => jsonDocument(report),
      markdown: () => [renderPromotionMarkdown(report)],
      cases: () => cases,
    });
    printReport(targets, (options) => renderPromotionTerminal(report, options));
    return DECISION_EXIT_CODES[report.decision];
  },
};
