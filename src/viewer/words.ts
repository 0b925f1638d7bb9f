import type { Outcome } from "../model/drilldown.ts";
import type { Status } from "../model/report.ts";
import { printable } from "../model/text.ts";
import { mapSpans, spanText } from "../report/blocks.ts";

/** Every status and outcome has a sign, so that colour is never all there is. */
export const STATUS_SIGNS: Readonly<Record<Status, string>> = {
  pass: "✓",
  warn: "!",
  fail: "✕",
  inconclusive: "?",
  skipped: "–",
};

export const OUTCOME_LOOKS: Readonly<Record<Outcome, { readonly sign: string; readonly tone: string }>> = {
  "corrupt success": { sign: "!", tone: "fail solid" },
  "broke a rule, with no outcome": { sign: "!", tone: "fail solid" },
  failed: { sign: "✕", tone: "fail" },
  inconclusive: { sign: "?", tone: "inconclusive" },
  "inconclusive, with no outcome": { sign: "?", tone: "inconclusive" },
  "kept the rules, with no outcome": { sign: "✓", tone: "pass" },
  "valid success": { sign: "✓", tone: "pass" },
};

export function passes({ outcome }: { readonly outcome: Outcome }): boolean {
  return OUTCOME_LOOKS[outcome].tone === "pass";
}

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

/** Text as it comes back from an address, which cannot hold half of a surrogate pair. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

/** One of our sentences without the marks of its code spans, as an address has it. */
export function plainText(text: string): string {
  return wellFormed(mapSpans(text, String, (_, inner) => spanText(inner)));
}

/** A trial's text with its lines and indents, and without the characters that could disguise it. */
export function readable(text: string): string {
  return text.replaceAll("\t", "    ").split(/\r?\n/).map(printable).join("\n");
}
