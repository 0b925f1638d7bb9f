import type { RE2JS } from "re2js";
import { entryOf } from "../model/collections.ts";
import { canonical } from "../model/hash.ts";

// The agent chooses the text that patterns run on, so they run on RE2, which is linear in time.

let engine: typeof RE2JS | undefined;
const patterns = new Map<string, RE2JS>();

/**
 * RE2 is slow to load, and few configs need it. This runs before the config is validated, when its expressions
 * cannot be told from other text, so the name of the function, or of JSON Schema's keyword, anywhere in it is enough.
 */
export async function loadPatternsFor(config: unknown): Promise<void> {
  if (!engine && /matches|"pattern/.test(canonical(config))) engine = (await import("re2js")).RE2JS;
}

/** Throws for a pattern that RE2 does not accept. */
export function compilePattern(pattern: string): RE2JS {
  // Patterns can be built from a trial, so the cache has a bound.
  if (patterns.size > 1000) patterns.clear();
  return entryOf(patterns, pattern, () => engine!.compile(pattern));
}

/** For a pattern in JavaScript's syntax, as JSON Schema has it. */
export function compileJavaScriptPattern(pattern: string): RE2JS {
  return compilePattern(engine!.translateRegExp(pattern));
}
