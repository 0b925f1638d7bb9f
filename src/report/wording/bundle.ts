import type { Requirement } from "../../gate/checks/bundle-compatible.ts";
import { type Bundle, describeComponent } from "../../model/bundle.ts";
import { unique } from "../../model/collections.ts";
import { formatLocation } from "../../model/error.ts";
import { listed, quote } from "../../model/text.ts";
import { itemsOf, type Topic } from "./words.ts";

const WRITE_BUNDLE = "trajectory-gate bundle --out <results>/bundle.json";

function describeRequirement({ when, need }: Requirement): string {
  const versions = (wanted: typeof need) =>
    listed(Object.entries(wanted).map(([name, choices]) => quote(`${name} ${choices.join(" or ")}`)));
  return `${Object.keys(when).length > 0 ? versions(when) : "the bundle"} needs ${versions(need)}`;
}

function describeVersions(bundle: Bundle, components: readonly string[]): string {
  return listed(components.map((name) => `${quote(name)} is ${quote(describeComponent(bundle[name]))}`));
}

/** Whether the candidate's bundle is known, uniform, fresh and compatible. */
export const BUNDLE_WORDING = {
  "bundle-unlisted": () => ({ reason: "the config lists no `bundle.components`." }),
  "bundle-known": ({ components }) => ({ reason: `${listed(components.map(quote), 10)} are recorded.` }),
  "bundle-unknown": ({ components }) => {
    const command = [WRITE_BUNDLE, ...components.map((name) => `--set ${name}=<version>`)].join(" ");
    return {
      reason: `the results do not say which ${listed(components.map(quote), 10)} they are from.`,
      action: `Add it to each record's \`bundle\`, or run ${quote(command)} in the eval job.`,
    };
  },

  "bundle-uniform": () => ({ reason: "each suite's trials share one bundle." }),
  "bundle-mixed": ({ role, values }) => {
    const components = unique(values.map(({ component }) => quote(component)));
    return {
      reason: `the ${role === "candidate" ? "" : `${role}'s `}results mix bundles: ${listed(components)} differs between trials of one suite.`,
      action: "Remove stale results, and run the whole suite with one bundle.",
      items: itemsOf(
        values,
        ({ component, value, source }) =>
          `${quote(component)} is ${quote(describeComponent(value))} at ${quote(formatLocation(source))}`,
      ),
    };
  },

  "component-fresh": ({ component }) => ({ reason: `the results are from this commit's ${quote(component)}.` }),
  "component-without-files": ({ component, files }) => ({
    reason: `no file of ${quote(component)} matches ${listed(files.map(quote))}.`,
    action: "Correct its `files`, which are relative to the working directory.",
  }),
  "component-without-digest": ({ component }) => ({
    reason: `the results have no digest of ${quote(component)}, so they cannot be tied to this commit.`,
    action: `Run ${quote(WRITE_BUNDLE)} in the eval job, and upload it with the results.`,
  }),
  "component-stale": ({ component, recorded, tested }) => {
    const [theirs, ours] = [recorded, tested].map((digest) => quote(describeComponent({ digest })));
    return {
      reason: `the results are from another ${quote(component)} (${theirs}) than this commit's (${ours}).`,
      action: "Run the eval again on this commit.",
    };
  },

  "requirement-not-applicable": ({ requirement }) => ({
    reason: `${describeRequirement(requirement)}, which does not apply.`,
  }),
  "requirement-met": ({ requirement }) => ({ reason: `${describeRequirement(requirement)}, which is met.` }),
  "requirement-unmet": ({ requirement, bundle, components }) => ({
    reason: `${describeRequirement(requirement)}, but ${describeVersions(bundle, components)}.`,
    action: "Ship versions that go together, or correct `bundle.requires`.",
  }),
  "requirement-unknown": ({ requirement, bundle, components }) => ({
    reason: `${describeRequirement(requirement)}, which cannot be told: ${describeVersions(bundle, components)}.`,
    action: "Record a semantic version for it in the results' `bundle`, or write its exact name in `bundle.requires`.",
  }),
} satisfies Topic;
