import type { Config } from "../config/config.ts";
import { type Bundle, describeComponent } from "../model/bundle.ts";
import { compareStatus, type Check } from "../model/report.ts";
import { listed, quote } from "../model/text.ts";
import { evidenceCheck } from "./checks.ts";
import { meets } from "./semantic-version.ts";

export function checkRequires(config: Config, bundles: readonly Bundle[]): Check[] {
  return config.bundle.requires.map(({ when, need }, index) => {
    const location = config.locate(["bundle", "requires", index]);
    const wording = (table: typeof need) =>
      listed(Object.entries(table).map(([name, wanted]) => quote(`${name} ${wanted.join(" or ")}`)));
    const requirement =
      Object.keys(when).length > 0 ? `${wording(when)} needs ${wording(need)}` : `The bundle needs ${wording(need)}`;
    const judge = (bundle: Bundle): Check => {
      const answering = (table: typeof need, answer: boolean | undefined) =>
        Object.keys(table).filter((name) => meets(bundle[name]?.version, table[name]!) === answer);
      const found = (names: string[]) =>
        listed(names.map((name) => `${quote(name)} is ${quote(describeComponent(bundle[name]))}`));
      const [unmet, unknownNeed, unknownWhen] = [
        answering(need, false),
        answering(need, undefined),
        answering(when, undefined),
      ];
      if (answering(when, false).length > 0)
        return evidenceCheck("bundle-compatible", "pass", `${requirement}, which does not apply.`);
      if (unmet.length + unknownNeed.length === 0)
        return evidenceCheck("bundle-compatible", "pass", `${requirement}, which holds.`);
      if (unmet.length > 0 && unknownWhen.length === 0) {
        const action = "Ship versions that go together, or correct `bundle.requires`.";
        return evidenceCheck("bundle-compatible", "fail", `${requirement}, but ${found(unmet)}.`, { action, location });
      }
      const action =
        "Record a semantic version for it in the results' `bundle`, or write its exact name in `bundle.requires`.";
      const reason = `${requirement}, which cannot be told: ${found([...unknownWhen, ...unknownNeed])}.`;
      return evidenceCheck("bundle-compatible", "inconclusive", reason, { action, location });
    };
    return bundles.map(judge).sort((a, b) => compareStatus(a.status, b.status))[0] ?? judge({});
  });
}
