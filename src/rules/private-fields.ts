import { isRecord, unique } from "../model/collections.ts";
import { MASK } from "../model/secrets.ts";
import { leavesOf } from "./json-value.ts";

/** A shorter value would match all over a trace, so it is hidden only where it stands under its name. */
const SHORTEST_VALUE = 4;

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Hides the fields that the config lists under `redact`, and their values wherever else the trial repeats them. */
export function privateFieldMasker(names: readonly string[], content: readonly unknown[]): (text: string) => string {
  const wanted = new Set(names.map((name) => name.toLowerCase().replace(/.*\./, "")));
  const values: string[] = [];
  const collect = (value: unknown): void => {
    if (Array.isArray(value)) return value.forEach(collect);
    for (const [key, item] of isRecord(value) ? Object.entries(value) : []) {
      if (wanted.has(key.toLowerCase())) for (const leaf of leavesOf(item)) values.push(String(leaf));
      else collect(item);
    }
  };
  collect(content);
  // Longest first, and also as they look inside JSON.
  const forms = unique(values.flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]))
    .filter((value) => value.length >= SHORTEST_VALUE)
    .sort((a, b) => b.length - a.length);
  const value = String.raw`\\?"(?:[^"\\]|\\[^"])*\\?"|'[^']*'|\[[^\]]*\]|\{[^}]*\}|[^\s,;}]+`;
  const labelled = new RegExp(
    String.raw`(?<![\w-])((?:${[...wanted].map(escaped).join("|")})\\?["']?\s*[:=]\s*)(?:${value})`,
    "gi",
  );
  return (text) => forms.reduce((masked, form) => masked.replaceAll(form, MASK), text.replace(labelled, `$1"${MASK}"`));
}
