import { type Config, sectionsOf } from "../config/config.ts";
import { defaultConfig } from "../config/load.ts";
import { finding } from "../gate/finding.ts";
import { Unavailable } from "../io/project.ts";
import type { ConfigChange } from "../model/change.ts";
import { isRecord, unique } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import { canonical } from "../model/hash.ts";
import { NOTES } from "../report/wording/pull-request.ts";

/** The configs that decide. */
export interface Configs {
  readonly head: Config;
  /** Only when it has a say and differs from the head's. */
  readonly base?: Config;
  /** Why the base's config, which has a say, could not be read. */
  readonly baseOutage?: Unavailable;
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
  const alone = (...notes: string[]) => ({ head, notes });

  if (base instanceof Unavailable) return { ...alone(), baseOutage: base };
  if (base instanceof GateError) return alone(NOTES.baseConfigInvalid(base.message));
  if (base === undefined) return baseHasSay && own ? alone(NOTES.baseConfigAbsent) : alone();
  if (base.digest === head.digest) return alone();

  const changes = own ? configChanges(sectionsOf(base), sectionsOf(head)) : [{ verb: "removes", what: file } as const];
  return { ...alone(NOTES.configChanged(changes)), base };
}

export function findBaseOutage({ baseOutage: cause }: Configs) {
  return cause ? [finding("base-config-unavailable", "inconclusive", { name: "base-config", cause })] : [];
}

/** What differs between two configs, down to the rule, tool or slice. */
function configChanges(base: unknown, head: unknown, path: readonly string[] = []): ConfigChange[] {
  if (canonical(base) === canonical(head)) return [];
  const [before, after] = [base ?? {}, head ?? {}];
  if (path.length < 2 && isRecord(before) && isRecord(after)) {
    const keys = unique([...Object.keys(before), ...Object.keys(after)]);
    return keys.flatMap((key) => configChanges(before[key], after[key], [...path, key]));
  }
  return [{ verb: base === undefined ? "adds" : head === undefined ? "removes" : "changes", what: path.join(".") }];
}
