import { lstatSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { importOnly } from "../init/import-only.ts";
import { GateError } from "../model/error.ts";
import { counted, printable } from "../model/text.ts";
import { draftFrom } from "../init/init.ts";
import { openCheckout } from "../pipeline/checkout.ts";
import { DEFAULT_CONFIG_FILE } from "../config/load.ts";
import { redactAll } from "../redact/outputs.ts";
import { type Command, parseCommandLine } from "./command.ts";
import { STANDARD_OUTPUT, writeOutputs } from "../io/output.ts";

const WORKFLOW_FILE = ".github/workflows/trajectory-gate.yml";

export const init: Command = {
  help: `Usage: trajectory-gate init <path>... [options]

Drafts a config and ${WORKFLOW_FILE} from eval results. It overwrites nothing:
a config that has only an "import" section is completed, and keeps that section.

  --out <file>      Where the config goes (default: ${DEFAULT_CONFIG_FILE}). With "-" it is printed, and no file is written
  --config <file>   A config whose "import" section says how to read the results (default: ${DEFAULT_CONFIG_FILE}, if there is one)
`,
  async run(args) {
    const { values, positionals: paths } = parseCommandLine(args, {
      out: { type: "string" },
      config: { type: "string" },
    });
    if (paths.length === 0)
      throw new GateError("usage", "Name the results to draft from: trajectory-gate init <path>...");
    const out = values.out ?? DEFAULT_CONFIG_FILE;
    const isTaken = out !== STANDARD_OUTPUT && exists(out);
    // Some results cannot be read without an `import` section, so that much of the config comes first.
    const isRead = resolve(out) === resolve(values.config ?? DEFAULT_CONFIG_FILE);
    const begun = isTaken && isRead && lstatSync(out).isFile() ? importOnly(readFileSync(out, "utf8")) : undefined;
    if (isTaken && begun === undefined) {
      throw new GateError(
        "usage",
        "this exists, and is never overwritten. Write the draft elsewhere with --out <file>.",
        { file: out },
      );
    }
    const { config, cwd } = await openCheckout(values.config);
    const draft = await draftFrom(paths, cwd, config.import, begun);
    if (out === STANDARD_OUTPUT) return (process.stdout.write(draft.config), 0);

    const hasWorkflow = exists(WORKFLOW_FILE) || resolve(out) === resolve(WORKFLOW_FILE);
    await writeOutputs([
      { target: out, pieces: [draft.config] },
      ...(hasWorkflow ? [] : [{ target: WORKFLOW_FILE, pieces: [draft.workflow] }]),
    ]);
    const list = (title: string, items: readonly string[]) =>
      items.length > 0 ? ["", title, ...items.map((item) => `  ${item}`)] : [];
    const lines = [
      `${begun === undefined ? "Wrote" : "Completed"} ${out} from ${counted(draft.trials, "trial")} and ${counted(draft.tools, "tool")}.`,
      hasWorkflow ? `Left ${WORKFLOW_FILE} as it is.` : `Wrote ${WORKFLOW_FILE}.`,
      ...list("Some of the results could not be read:", draft.unread),
      ...list("These results cannot support the following checks:", draft.limits),
      ...list("Next:", nextSteps(draft, paths, out)),
    ];
    process.stdout.write(`${redactAll(lines).map(printable).join("\n")}\n`);
    return 0;
  },
};

function nextSteps(draft: Awaited<ReturnType<typeof draftFrom>>, paths: readonly string[], out: string): string[] {
  const first = paths[0]!;
  const folder = statSync(first, { throwIfNoEntry: false })?.isDirectory() ? first : dirname(first);
  const versions = draft.unknownComponents.map((name) => `--set ${name}=<version>`).join(" ");
  const breaches = `, under which ${counted(draft.breaches, "trial breaks", "trials break")} a built-in rule`;
  return [
    draft.tools > 0 && `Correct the guessed tool classes${draft.breaches > 0 ? breaches : ""}.`,
    versions &&
      `To tie the verdict to more versions, record them and list them under \`bundle\`: trajectory-gate bundle --out ${join(folder, "bundle.json")} ${versions}`,
    `Try it: trajectory-gate check ${paths.join(" ")}${out === DEFAULT_CONFIG_FILE ? "" : ` --config ${out}`}`,
    "In the workflow, fill in OWNER and the step that runs the evals.",
  ].flatMap((step) => step || []);
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
