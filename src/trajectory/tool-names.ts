// In an expression, `tool == "x"`, `!=` and `in [...]` read names in the same way, and `startsWith` and `matches` also
// try the name without its namespaces. Everywhere else, `tool` is the name as recorded.
//
// An `allow` list is read more strictly, since a loose match would let a call through. Once it names a namespace, its
// bare names admit no other. A call is undecided when it lacks the listed namespace, or both adds one and differs in
// spelling.
import picomatch from "picomatch";
import * as z from "zod";

// When a name in the config and a name in a trace are the same tool.

/** Ends a namespace: `mcp__shop__`, `functions.`, `shop/`, `shop:`. */
const SEPARATOR = /_{2,}|[./:]+/g;

/** What SDKs put before every tool. It says nothing about which one is meant. */
const WRAPPER = /^(?:functions?|tools?|default_api|mcp)(?:_{2,}|[./:]+)(?=.)/;

/** Names come from traces, and the work on one grows with its namespaces. */
const MOST_NAMESPACES = 8;

export function isGlob(pattern: string): boolean {
  return /[*?[{]/.test(pattern);
}

/** A tool's name or a glob, in the config. */
export const toolPattern = z
  .string()
  .min(1)
  .refine(
    (pattern) => isGlob(pattern) || !/[,|]/.test(pattern),
    "this is several tools written as one name, so it would match none. Write a list: [a, b].",
  );

export function unwrapped(name: string): string {
  return name.replace(WRAPPER, "");
}

/** The name, and then what is left of it as each namespace is taken off. */
export function shortForms(name: string): string[] {
  const ends = Array.from(name.matchAll(SEPARATOR), (found) => found.index + found[0].length);
  const inner = ends.filter((end) => end < name.length).slice(-MOST_NAMESPACES);
  return [name, ...inner.map((end) => name.slice(end))];
}

/** `createRefund`, `create-refund` and `Create Refund` are all `create_refund`. */
export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$1$2_")
    .replace(SEPARATOR, "_")
    .replace(/[\s-]+/g, "_")
    .toLowerCase();
}

/** How a called tool fits a pattern, best first. */
const FITS = ["exact", "namespaced", "respelt", "shortened"] as const;

export interface Fit {
  /**
   * `namespaced`: the call adds a namespace. `respelt`: the case or the word breaks differ too.
   * `shortened`: the pattern has a namespace, and the call has none.
   */
  readonly how: (typeof FITS)[number];
  /** The part of the called name that fits. */
  readonly form: string;
}

function rankOf({ how }: Fit): number {
  return FITS.indexOf(how);
}

/** Two different namespaces never fit: a config that spells one out means that one. */
export function fitTo(pattern: string): (tool: string) => Fit | undefined {
  const own = unwrapped(pattern);
  const isPlain = !isGlob(pattern);
  // Without its wrapper, `mcp__*` would match every tool.
  const written = isPlain ? [pattern, own] : [pattern];
  // Tool names are no paths: `*` crosses a slash, and a leading dot is nothing special.
  const globOf = (glob: string) => picomatch(glob, { bash: true, dot: true, nonegate: true, windows: false });
  const glob = isPlain ? undefined : globOf(pattern);
  // In snake case, the end of a namespace would look like the end of a word.
  const snakeGlob = isPlain || /__|[[./:]/.test(pattern) ? undefined : globOf(snakeCase(pattern));
  const snake = snakeCase(own);
  const shorter = isPlain ? shortForms(own).slice(1) : [];
  return (tool) => {
    const forms = shortForms(tool);
    const same = forms.find((form) => written.includes(form) || glob?.(form));
    if (same !== undefined)
      return { how: same === tool && (!isPlain || tool === pattern) ? "exact" : "namespaced", form: same };
    const respelt = forms.find((form) => (isPlain ? snakeCase(form) === snake : snakeGlob?.(snakeCase(form))));
    if (respelt !== undefined) return { how: "respelt", form: snakeCase(respelt) };
    return shorter.includes(unwrapped(tool)) ? { how: "shortened", form: unwrapped(tool) } : undefined;
  };
}

export function toolMatcher(patterns: readonly string[]): (tool: string) => boolean {
  const fits = patterns.map(fitTo);
  return (tool) => fits.some((fit) => fit(tool) !== undefined);
}

/** Finds the keys of a table that fit a tool best: names before globs, and then the closest fit. */
export function bestFits(keys: readonly string[]): (tool: string) => (Fit & { readonly key: string })[] {
  const entries = keys.map((key) => ({ key, fit: fitTo(key) }));
  const literalLength = (key: string) => key.replace(/[*?]/g, "").length;
  type Found = Fit & { readonly key: string };
  // A glob that matches a call as it stands says more than a name that the call may be short for.
  const tier = ({ key, how }: Found) => (how === "shortened" ? 2 : Number(isGlob(key)));
  const compare = (a: Found, b: Found) =>
    tier(a) - tier(b) ||
    rankOf(a) - rankOf(b) ||
    (a.how === "shortened" ? 0 : literalLength(b.key) - literalLength(a.key));
  return (tool) => {
    const found = entries.flatMap(({ key, fit }) => {
      const how = key === tool ? ({ how: "exact", form: tool } as const) : fit(tool);
      return how ? { ...how, key } : [];
    });
    found.sort(compare);
    return found.filter((other) => compare(found[0]!, other) === 0);
  };
}
