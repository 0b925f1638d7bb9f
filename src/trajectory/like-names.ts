// Names are alike when they differ by a server, a prefix or a version (`shop_create_refund`, `create_refund_v2`). If
// the config's name matches no call, a slip of one letter or another order of words counts too, and so does a second
// word (`shop_refund` for `refund`) where it leaves a rule with nothing to check. `get_user` and `set_user` are not
// alike. A call that was refused, as when the agent makes up a tool, has not run.
import { distance } from "fastest-levenshtein";
import { isGlob, shortForms, snakeCase, toolMatcher } from "./tool-names.ts";

// Names that are not the same tool for certain, and too close to be taken for two.

/** Words that a tool can gain or lose and still do the same. */
const FILLER = /^(?:v?\d+|tool|fn|func|function|action|api|mcp|async|new|legacy|impl)$/;
const SERVER = /^(?:mcp|plugin|server|service|tools)$/;
const DOES = /^(?:create|issue|make|do|run|exec|execute|process|perform|submit)$/;
/** Words that, in front of a name, make it another act: `preview_send_email`. */
const OTHER_ACT =
  /^(?:get|list|read|find|search|lookup|fetch|show|view|can|is|check|verify|validate|preview|draft|dry|simulate|plan|estimate|request|approve|confirm|cancel|undo|revert|log)$/;
/** Words that, after a name, make it a question about the act: `refund_status`. */
const ABOUT = /^(?:status|policy|history|info|details|eligibility|quote)$/;

function wordsOf(name: string): string[] {
  return snakeCase(name).split("_").filter(Boolean);
}

function baseOf(name: string): string {
  // Some hosts put the server last, as in `refund_mcp_shop`, and some models leak a token such as `<|channel|>`.
  return shortForms(name.replace(/(?<=[a-z\d])(?:_mcp_|<\|).*/i, "")).at(-1)!;
}

/** Whether the two may be one tool under another server, prefix or version. */
export function mayBeAlias(a: string, b: string): boolean {
  if (isGlob(a)) return false;
  const [shorter, longer] = [a, b].map((name) => wordsOf(baseOf(name))).sort((x, y) => x.length - y.length) as [
    string[],
    string[],
  ];
  // In `orders.delete` and `drafts.delete`, the namespace says what is deleted.
  const nouns = shorter.length === 1 && [a, b].every((name) => name !== baseOf(name) && !name.includes("__"));
  const [core, other] = [withoutFiller(shorter), withoutFiller(longer)];
  const prefix = other.slice(0, other.length - core.length);
  if (nouns || core.length === 0 || other.slice(prefix.length).join() !== core.join()) return false;
  if (core.length === 1 && !prefix.some((word) => SERVER.test(word))) return prefix.every((word) => DOES.test(word));
  return !prefix.some((word) => OTHER_ACT.test(word));
}

/** Whether `called` may be the one word `written` with its server or its object, as in `shop_refund` or `refund_order`. */
export function mayBeLongFor(written: string, called: string): boolean {
  const [[word, ...more], theirs] = [wordsOf(baseOf(written)), wordsOf(baseOf(called))];
  if (isGlob(written) || more.length > 0 || theirs.length !== 2 || !theirs.includes(word!)) return false;
  return !theirs.some((other) => other !== word && (OTHER_ACT.test(other) || ABOUT.test(other)));
}

/** Whether `called` may be `written` with its server in front, as in `shop_refund` or `my-shop-refund`. */
export function mayBeUnderServer(written: string, called: string): boolean {
  const [own, name] = [baseOf(written).toLowerCase(), baseOf(called)];
  if (!name.toLowerCase().endsWith(own)) return false;
  const server = name.slice(0, -own.length);
  return /.[_-]$/.test(server) && !wordsOf(server).some((word) => OTHER_ACT.test(word));
}

function withoutFiller(words: readonly string[]): string[] {
  return words.slice(0, words.findLastIndex((word) => !FILLER.test(word)) + 1);
}

/** Whether `written`, from the config, may be a slip for the tool `called`. */
export function mayBeSlipFor(written: string, called: string): boolean {
  // A regular expression in place of a glob, or a list with no brackets.
  if (isGlob(written)) return toolMatcher([written.replace(/^\^|\$$/g, "").replaceAll(".*", "*")])(called);
  if (written.split(/\s+/).includes(called)) return true;
  const [ours, theirs] = [wordsOf(baseOf(written)), wordsOf(baseOf(called))];
  if (ours.join() === theirs.join()) return mayBeAlias(written, called) || isTypo(written, called);
  if (ours.join("") === theirs.join("") || ours.toSorted().join() === theirs.toSorted().join()) return true;
  const differing = ours.flatMap((word, at) => (word === theirs[at] ? [] : at));
  return (
    ours.length === theirs.length && differing.length === 1 && isTypo(ours[differing[0]!]!, theirs[differing[0]!]!)
  );
}

/** One letter dropped, added, changed or swapped. `get` and `set`, or `tier1` and `tier2`, are other words. */
function isTypo(a: string, b: string): boolean {
  const longest = Math.max(a.length, b.length);
  if (longest < 3 || a.replace(/\d/g, "") === b.replace(/\d/g, "")) return false;
  const edits = distance(a, b);
  if (edits === 2) return a.split("").sort().join("") === b.split("").sort().join("");
  return edits === 1 && (longest >= 5 || (a.length !== b.length && a[0] === b[0]));
}
