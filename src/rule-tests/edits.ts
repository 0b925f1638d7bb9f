import { isRecord } from "../model/collections.ts";
import type { Line, Script } from "./script.ts";

/** A trial that was changed so that it ought to break a rule. */
export interface Mutant {
  /** What was done, as in "drops `approve`". Mutants are counted by it. */
  readonly change: string;
  readonly script: Script;
  /** The lines that show the change, and the keys in them that matter. */
  readonly focus: readonly Line[];
  readonly keys?: readonly string[];
  /** A guess, which may well be a valid trial. It counts only if it is caught, or if nothing is. */
  readonly guess?: boolean;
}

export function without(script: Script, dropped: readonly Line[]): Script {
  const gone = new Set(dropped);
  let lostFirst = false;
  const lines = script.lines.flatMap((line) => {
    const isFirst = !line.beside || lostFirst;
    lostFirst = isFirst && gone.has(line);
    // What ran beside a dropped line did not run beside the one before that.
    return gone.has(line) ? [] : isFirst && line.beside ? { ...line, beside: false } : line;
  });
  return { ...script, lines };
}

export function replaced(script: Script, old: readonly Line[], fresh: readonly Line[]): Script {
  const freshFor = new Map(old.map((line, at) => [line, fresh[at]]));
  return { ...script, lines: script.lines.map((line) => freshFor.get(line) ?? line) };
}

/** With these lines before the one at `at`, or before the parallel group that it is in. */
export function inserted(script: Script, at: number, added: readonly Line[]): Script {
  while (at > 0 && script.lines[at]?.beside) at--;
  return { ...script, lines: script.lines.toSpliced(at, 0, ...added) };
}

/** A copy that is a step of its own: no retry, and no part of a parallel group. */
export function copyOf(line: Line): Line {
  const ids = { id: undefined, retry_of: undefined, idempotency_key: undefined, side_effect_id: undefined };
  return { ...line, ...ids, beside: false };
}

export function failed(line: Line): Line {
  if (line.type === "message") return { ...line, text: "No." };
  if (line.type === "approval") return { ...line, status: "denied" };
  if (line.type === "guardrail") return { ...line, status: "blocked" };
  return { ...line, result: "Error: denied", ok: false, side_effect: undefined };
}

type Path = readonly (string | number)[];

export interface Place {
  readonly path: Path;
  /** The nearest name in its path. */
  readonly key: string;
  readonly value: unknown;
}

const DEEPEST = 6;
const MOST_ITEMS = 20;

/** Every value inside another, outermost first. */
export function placesIn(holder: unknown, path: Path = [], key = ""): Place[] {
  if (path.length >= DEEPEST) return [];
  const entries = Array.isArray(holder)
    ? [...holder.slice(0, MOST_ITEMS).entries()]
    : isRecord(holder)
      ? Object.entries(holder)
      : [];
  return entries.flatMap(([step, value]) => {
    const place = { path: [...path, step], key: typeof step === "string" ? step : key, value };
    return value === undefined ? [] : [place, ...placesIn(value, place.path, place.key)];
  });
}

export function withValue<T>(holder: T, [step, ...rest]: Path, value: unknown): T {
  if (step === undefined) return value as T;
  if (Array.isArray(holder)) return holder.with(step as number, withValue(holder[step as number], rest, value)) as T;
  return { ...holder, [step]: withValue((holder as Record<string, unknown>)[step], rest, value) };
}

export function nameOf({ path }: Place): string {
  return path.filter((step) => typeof step === "string").join(".");
}

/** Another value of the same type. It owes nothing to this one, which may be a secret. */
export function otherThan(value: unknown): string | number {
  const [first, second] = typeof value === "number" ? [7919, 7920] : ["another", "yet another"];
  return value === first ? second : first;
}
