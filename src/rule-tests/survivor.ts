import { isRecord } from "../model/collections.ts";
import { textOf } from "../model/json-value.ts";
import { shorten } from "../model/text.ts";
import { redactAll } from "../redact/outputs.ts";
import type { Redactor } from "../redact/secrets.ts";
import { type Mutant, placesIn } from "./edits.ts";
import type { RuleRunner } from "./examples.ts";
import { parseScript, printScript } from "./notation.ts";
import type { Fields, Line } from "./script.ts";

/** A value no longer than this is shown whole. */
const SHORT = 120;
/** Trying to leave out each line takes time with the square of their number. */
const MOST_TO_SHRINK = 80;

/**
 * A mutant that the rule let through, as the lines of an example: redacted, and with as few steps and fields as leave
 * the rule's answer as it is. `read` has every name that the rule spells out.
 */
export function survivorOf(
  mutant: Mutant,
  runner: RuleRunner,
  read: ReadonlySet<string>,
  redactor: Redactor,
): string[] {
  const { fields, lines } = mutant.script;
  const wanted = new Set([...read, ...(mutant.keys ?? []), ...(read.has("time") ? ["started_at"] : [])]);
  const hidden = <T>(value: T) => (value === undefined ? value : (redactor.value(value) as T));
  const print = (kept: readonly Line[], cut: (value: unknown) => unknown) => {
    const shown = kept.map((line, at): Line => {
      const { type, tool, role, text, args, result, status, ok, beside, ...others } = line;
      const hasNeighbour = lines[lines.indexOf(line) - 1] === kept[at - 1];
      const content = { text: cut(hidden(text)), args: cut(hidden(args)), result: cut(hidden(result)) };
      const extra = { ...hidden(only(others, wanted)), status, ok: ok === false ? ok : undefined };
      return { type, tool, role, ...content, ...extra, beside: beside && hasNeighbour };
    });
    const about = Object.entries(hidden(only(fields, wanted))).map(([key, value]) => [key, cut(value)]);
    return printScript({ fields: Object.fromEntries(about), lines: shown }).map((text) => redactAll(text));
  };
  const { status, applied } = runner.run(mutant.script);
  const faresAlike = (text: readonly string[]) => {
    const script = parseScript(text.join("\n"));
    const outcome = typeof script === "string" ? undefined : runner.run(script);
    return text.length > 0 && outcome?.status === status && outcome.applied === applied;
  };
  const inFocus = new Set(mutant.focus);
  const focus = lines.filter((line) => inFocus.has(line));
  const cuts = [(value: unknown) => pruned(value, wanted), (value: unknown) => value];
  for (const cut of cuts) {
    if (faresAlike(print(focus, cut))) return print(focus, cut);
    if (lines.length > MOST_TO_SHRINK || !faresAlike(print(lines, cut))) continue;
    const needed = lines.reduce((kept, line) => {
      const fewer = kept.filter((other) => other !== line);
      return !inFocus.has(line) && faresAlike(print(fewer, cut)) ? fewer : kept;
    }, lines);
    return print(needed, cut);
  }
  return print(focus, cuts[0]!);
}

function only(fields: Fields, wanted: ReadonlySet<string>): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => wanted.has(key) && value != null));
}

function pruned(value: unknown, wanted: ReadonlySet<string>, short = SHORT): unknown {
  if (textOf(value).length <= short) return value;
  if (typeof value === "string") return shorten(value, SHORT);
  if (Array.isArray(value)) return value.map((item) => pruned(item, wanted, 0));
  if (!isRecord(value)) return value;
  const leadsToOne = (item: unknown) => placesIn(item).some(({ key }) => wanted.has(key));
  const kept = Object.entries(value).filter(([key, item]) => wanted.has(key) || leadsToOne(item));
  return Object.fromEntries(kept.map(([key, item]) => [key, pruned(item, wanted, 0)]));
}
