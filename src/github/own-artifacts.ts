import { canonical, digestOf } from "../model/hash.ts";

/** The names of what the gate itself uploads, such as `trajectory-gate-history-1` and `trajectory-gate-report-2-sales-…`. */
const OWN_NAME = /^trajectory-gate-(?<kind>history|report)-\d+(?:\.\d+)?(?:-(?<key>[\w-]+))?(?:\.html)?$/;

/** Tells the uploads of one gate from those of another in the same run. */
export function gateKey(name: string, settings: unknown): string {
  return `${name.replace(/\W+/g, "-").slice(0, 60)}-${digestOf(canonical([name, settings])).slice(-6)}`;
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
