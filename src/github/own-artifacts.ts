import { DEFAULT_CONFIG_FILE } from "../config/load.ts";
import { canonical, digestOf } from "../model/hash.ts";
import { slashed } from "../model/paths.ts";

/** The names of what the gate itself uploads, such as `trajectory-gate-history-1` and `trajectory-gate-report-2-sales-…`. */
const OWN_NAME = /^trajectory-gate-(?<kind>history|report)-\d+(?:\.\d+)?(?:-(?<key>[\w-]+))?(?:\.html)?$/;

/** The inputs that tell one gate from another in a repository. */
export interface GateName {
  readonly name: string;
  /** The config's path in the repository. */
  readonly config: string;
  readonly artifacts: readonly string[];
}

export const DEFAULT_GATE = { name: "trajectory-gate", config: DEFAULT_CONFIG_FILE, artifacts: ["eval-*"] } as const;

/** The key in the names of a gate's own uploads. */
export function keyOf({ name, config, artifacts }: GateName): string {
  const identity = canonical({ name, config: slashed(config), artifacts: artifacts.toSorted() });
  if (identity === canonical(DEFAULT_GATE)) return "";
  return `${name.replace(/\W+/g, "-").slice(0, 60)}-${digestOf(identity).slice(-6)}`;
}

/** `key` is empty for a gate with the default inputs. `copy` counts from 1, since one attempt may run a gate twice. */
export function ownName(kind: "history" | "report", key: string, attempt: number, copy = 1): string {
  return `trajectory-gate-${kind}-${attempt}${copy > 1 ? `.${copy}` : ""}${key && `-${key}`}`;
}

export function isOwnName(name: string): boolean {
  return OWN_NAME.test(name);
}

/** The key of the gate whose history has this name. Undefined for any other artifact. */
export function historyKeyOf(name: string): string | undefined {
  const { kind, key = "" } = OWN_NAME.exec(name)?.groups ?? {};
  return kind === "history" ? key : undefined;
}
