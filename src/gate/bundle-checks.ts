import { type Bundle, describeComponent, differingComponents } from "../model/bundle.ts";
import { unique } from "../model/collections.ts";
import { formatLocation } from "../model/error.ts";
import type { Check } from "../model/report.ts";
import { listed, quote } from "../model/text.ts";
import { evidenceCheck } from "./checks.ts";
import type { GateRequest } from "./request.ts";
import type { RunView } from "./run-view.ts";
import { checkRequires } from "./version-requirements.ts";

/** Whether the candidate's bundle is known, uniform, fresh and compatible. */
export function checkBundle(request: GateRequest, run: RunView): Check[] {
  if (run.grades.length === 0) return [];
  const bundles = unique([...run.suites.values()].map((suite) => suite.bundle));
  const uniform = mixedBundleCheck(run, "bundle-uniform", "The results");
  return [
    checkKnown(request, bundles),
    uniform ?? evidenceCheck("bundle-uniform", "pass", "Each suite's trials share one bundle."),
    ...checkFresh(request, bundles),
    ...checkRequires(request.config, unique([...run.suites.values()].flatMap((suite) => [...suite.bundles.keys()]))),
  ];
}

function checkKnown({ config }: GateRequest, bundles: readonly Bundle[]): Check {
  const wanted = Object.keys(config.bundle.components);
  if (wanted.length === 0) return evidenceCheck("bundle-known", "skipped", "The config lists no `bundle.components`.");
  const unknown = wanted.filter((name) => bundles.some((bundle) => !bundle[name]));
  if (unknown.length === 0)
    return evidenceCheck("bundle-known", "pass", `${listed(wanted.map(quote), 10)} are recorded.`);
  const command = `trajectory-gate bundle --out <results>/bundle.json ${unknown.map((name) => `--set ${name}=<version>`).join(" ")}`;
  const status = unknown.every((name) => config.bundle.components[name]?.optional) ? "warn" : "inconclusive";
  return evidenceCheck(
    "bundle-known",
    status,
    `The results do not say which ${listed(unknown.map(quote), 10)} they are from.`,
    {
      action: `Add it to each record's \`bundle\`, or run ${quote(command)} in the eval job.`,
      location: config.locate(["bundle", "components", unknown[0]!]),
    },
  );
}

/** Undefined when each suite has one bundle. */
export function mixedBundleCheck(run: RunView, name: string, whose: string): Check | undefined {
  const items: string[] = [];
  const components = new Set<string>();
  for (const { bundle, bundles } of run.suites.values()) {
    const differing = unique([...bundles.keys()].flatMap((other) => differingComponents(bundle, other)));
    // Some trials may give a version alone, and the others two different digests for it.
    const digests = (component: string) =>
      unique([...bundles.keys()].flatMap((other) => other[component]?.digest ?? []));
    for (const component of unique([...differing, ...Object.keys(bundle).filter((key) => digests(key).length > 1)])) {
      components.add(component);
      for (const [other, [example]] of bundles) {
        items.push(
          `${quote(component)} is ${quote(describeComponent(other[component]))} at ${quote(formatLocation(example.source))}`,
        );
      }
    }
  }
  if (items.length === 0) return undefined;
  const reason = `${whose} mix bundles: ${listed([...components].map(quote))} differs between trials of one suite.`;
  return evidenceCheck(name, "inconclusive", reason, {
    items,
    action: "Remove stale results, and run the whole suite with one bundle.",
  });
}

export function checkFresh(
  { config, digests }: Pick<GateRequest, "config" | "digests">,
  bundles: readonly Bundle[],
): Check[] {
  return Object.entries(config.bundle.components).flatMap(([name, { files }]) => {
    if (!files) return [];
    const location = config.locate(["bundle", "components", name]);
    const stale = (reason: string, action: string) =>
      evidenceCheck("bundle-fresh", "inconclusive", reason, { action, location });
    const tested = digests[name];
    const recorded = bundles.map((bundle) => bundle[name]?.digest);
    if (tested === undefined) {
      return stale(
        `No file of ${quote(name)} matches ${listed(files.map(quote))}.`,
        "Correct its `files`, which are relative to the working directory.",
      );
    }
    if (recorded.includes(undefined)) {
      const action =
        "Run `trajectory-gate bundle --out <results>/bundle.json` in the eval job, and upload it with the results.";
      return stale(`The results have no digest of ${quote(name)}, so they cannot be tied to this commit.`, action);
    }
    const other = recorded.find((digest) => digest !== tested);
    if (other === undefined)
      return evidenceCheck("bundle-fresh", "pass", `The results are from this commit's ${quote(name)}.`);
    const [theirs, ours] = [other, tested].map((digest) => quote(describeComponent({ digest })));
    return stale(
      `The results are from another ${quote(name)} (${theirs}) than this commit's (${ours}).`,
      "Run the eval again on this commit.",
    );
  });
}
