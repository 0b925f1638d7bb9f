import { readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";

/** The place in a stack's frame, with or without a function's name before it. */
const FRAME = /^( +at (?:async )?(?:.*? \()?)(.+\.js):(\d+):(\d+)(\)?)$/gm;

/**
 * An error's stack, with places in the bundle turned into files and lines of the source.
 * Node's own support for source maps would read them all at every start, and this reads them only after a crash.
 */
export function sourceStack(error: unknown): string {
  const stack = (error instanceof Error && error.stack) || String(error);
  return stack.replace(FRAME, (frame, before: string, file: string, line: string, column: string, after: string) => {
    const entry = mapOf(file)?.findEntry(Number(line) - 1, Number(column) - 1);
    if (!entry || !("originalSource" in entry)) return frame;
    return `${before}${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}${after}`;
  });
}

function mapOf(file: string): SourceMap | undefined {
  try {
    return new SourceMap(JSON.parse(readFileSync(`${file}.map`, "utf8")) as SourceMapPayload);
  } catch {
    // The frame is then shown as it is.
    return undefined;
  }
}
