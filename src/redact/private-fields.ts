import { isRecord, unique } from "../model/collections.ts";
import { MASK } from "./secrets.ts";
import { leavesOf, parseIfJson } from "../model/json-value.ts";

/** A shorter value would match all over a trace, so it is hidden only where it stands under its name. */
const SHORTEST_VALUE = 4;

/** Longer than any excerpt, and short enough for a pattern. */
const LONGEST_VALUE = 2000;

/** A user may well say these aloud before the agent passes them to a tool. */
const ALWAYS_PRIVATE = ["password", "api_key", "access_token"];

const keysOf = (names: readonly string[] = []) =>
  new Set([...ALWAYS_PRIVATE, ...names].map((name) => name.toLowerCase().replace(/.*\./, "")));

/** Whether an expression reads a private field. */
export function namesPrivateField(source: string, names: readonly string[] | undefined): boolean {
  const anyName = [...keysOf(names)].map(escaped).join("|");
  return new RegExp(String.raw`(?<!\w)(?:${anyName})(?!\w)`, "i").test(source);
}

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Hides the fields that the config lists under `redact`, and their values wherever else the trial repeats them. */
export function privateFieldMasker(
  names: readonly string[] | undefined,
  content: readonly unknown[],
): (text: string) => string {
  const wanted = keysOf(names);
  const values: string[] = [];
  const collect = (value: unknown): void => {
    if (Array.isArray(value)) return value.forEach(collect);
    for (const [key, item] of isRecord(value) ? Object.entries(value) : []) {
      if (wanted.has(key.toLowerCase())) for (const leaf of leavesOf(item)) values.push(String(leaf));
      else collect(item);
    }
  };
  const anyName = [...wanted].map(escaped).join("|");
  const mentions = new RegExp(anyName, "i");
  // JSON text is parsed only if it names one of them.
  collect(content.map((item) => (typeof item === "string" && mentions.test(item) ? parseIfJson(item) : item)));
  // Longest first, and also as they look inside JSON.
  const forms = unique(values.flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]))
    .filter((value) => value.length >= SHORTEST_VALUE)
    .map((value) => value.slice(0, LONGEST_VALUE))
    .sort((a, b) => b.length - a.length);
  const value = String.raw`\\?"(?:[^"\\]|\\[^"])*\\?"|'[^']*'|\[[^\]]*\]|\{[^}]*\}|[^\s,;}]+`;
  const labelled = new RegExp(String.raw`(?<![\w-])((?:${anyName})\\?["']?\s*[:=]\s*)(?:${value})`, "gi");
  const repeated = forms.length > 0 ? new RegExp(forms.map(escaped).join("|"), "gi") : undefined;
  return (text) => {
    const masked = text.replace(labelled, `$1"${MASK}"`);
    return repeated ? masked.replace(repeated, MASK) : masked;
  };
}
