import { jsonDocument } from "../io/output.ts";
import { GateError } from "../model/error.ts";
import { openCheckout, recordBundle } from "../pipeline/checkout.ts";
import { type Command, parseCommandLine } from "./command.ts";
import { refuseToOverwrite, writeTargets } from "./outputs.ts";

export const bundle: Command = {
  help: `Usage: trajectory-gate bundle --out <file> [options]

Records the versions and digests of this checkout. Run it in the eval job, and keep the file beside the results.

  --out <file>             Where to write it, such as results/bundle.json; "-" is standard output
  --set <name>=<version>   A component's version, such as model=m-2026-11. Repeat it for each
  --config <file>          The config whose bundle.components name the files (default: trajectory-gate.yml)
`,
  async run(args) {
    const { values, positionals } = parseCommandLine(args, {
      out: { type: "string" },
      set: { type: "string", multiple: true },
      config: { type: "string" },
    });
    if (positionals.length > 0)
      throw new GateError("usage", `"${positionals[0]}" is no option. Put --set before each version.`);
    if (!values.out) throw new GateError("usage", "Say where to write the bundle: --out results/bundle.json");
    const versions = (values.set ?? []).map((pair) => {
      const [, name, version] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
      if (!name || !version)
        throw new GateError("usage", `--set ${pair} needs a name and a version, as in --set model=m-2026-11.`);
      return [name, version] as const;
    });
    const targets = { bundle: values.out };
    const checkout = await openCheckout(values.config);
    await refuseToOverwrite(targets, { checkout, paths: [] });
    const recorded = await recordBundle(checkout, Object.fromEntries(versions));
    await writeTargets(targets, { bundle: () => jsonDocument(recorded) });
    return 0;
  },
};
