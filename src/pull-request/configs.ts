import { type Config, sectionsOf } from "../config/config.ts";
import { defaultConfig } from "../config/load.ts";
import { evidenceCheck } from "../gate/checks.ts";
import { Unavailable } from "../io/project.ts";
import { isRecord, unique } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import { canonical } from "../model/hash.ts";
import type { Check } from "../model/report.ts";
import { listed, quote } from "../model/text.ts";

/** The configs that decide. */
export interface Configs {
  readonly head: Config;
  /** Only when it has a say and differs from the head's. */
  readonly base?: Config;
  readonly checks: readonly Check[];
  readonly notes: readonly string[];
}

/** What came of loading the config at both commits. Undefined where there is no such file. */
interface Loaded {
  readonly file: string;
  readonly own: Config | undefined;
  readonly base: Config | GateError | Unavailable | undefined;
  readonly baseHasSay: boolean;
}

export function chooseConfigs({ file, own, base, baseHasSay }: Loaded): Configs {
  const head = own ?? defaultConfig();
  const alone = (...notes: string[]) => ({ head, checks: [], notes });

  if (base instanceof Unavailable) return { ...alone(), checks: [unreadableBase(base)] };
  if (base instanceof GateError)
    return alone(`The base's config is invalid, so this one decides: ${quote(base.message)}`);
  if (base === undefined)
    return baseHasSay && own ? alone("The base has no config yet, so this one decides.") : alone();
  if (base.digest === head.digest) return alone();

  const changes = own ? listed(configChanges(sectionsOf(base), sectionsOf(head)), 10) : `removes ${quote(file)}`;
  const note = `This pull request ${changes || "edits the config or a file that it names"}.`;
  return { ...alone(note), base };
}

function unreadableBase({ message, action }: Unavailable): Check {
  const reason = `The base's config has a say, but is out of reach. ${message}`;
  return evidenceCheck("base-config", "inconclusive", reason, { action });
}

/** What differs between two configs, down to the rule, tool or slice. */
function configChanges(base: unknown, head: unknown, path: readonly string[] = []): string[] {
  if (canonical(base) === canonical(head)) return [];
  const [before, after] = [base ?? {}, head ?? {}];
  if (path.length < 2 && isRecord(before) && isRecord(after)) {
    const keys = unique([...Object.keys(before), ...Object.keys(after)]);
    return keys.flatMap((key) => configChanges(before[key], after[key], [...path, key]));
  }
  return [`${base === undefined ? "adds" : head === undefined ? "removes" : "changes"} ${quote(path.join("."))}`];
}
