import { readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload, type SourceMapping } from "node:module";

/** A stack's frame, with or without a function's name before its place. */
const FRAME = /^( +at (?:async )?)(?:.*? \()?(.+\.js):(\d+):(\d+)\)?$/;

/**
 * An error's stack, with places in the bundle turned into files and lines of the source.
 * Node's own support for source maps would read them all at every start, and this reads them only after a crash.
 */
export function sourceStack(error: unknown): string {
  const lines = ((error instanceof Error && error.stack) || String(error)).split("\n");
  const frames = lines.map(sourceFrame);
  return frames
    .map((frame, at) => {
      if (!frame) return lines[at];
      // The bundle has shortened a function's own name, but the map has the name that the next frame called it by.
      const name = frames[at + 1]?.calls;
      return name ? `${frame.before}${name} (${frame.place})` : `${frame.before}${frame.place}`;
    })
    .join("\n");
}

function sourceFrame(text: string) {
  const [, before, file, line, column] = FRAME.exec(text) ?? [];
  if (file === undefined) return undefined;
  const entry: Partial<SourceMapping> & { name?: string } = {
    ...mapOf(file)?.findEntry(Number(line) - 1, Number(column) - 1),
  };
  if (entry.originalSource === undefined) return undefined;
  const place = `${entry.originalSource}:${entry.originalLine! + 1}:${entry.originalColumn! + 1}`;
  return { before, place, calls: entry.name };
}

function mapOf(file: string): SourceMap | undefined {
  try {
    return new SourceMap(JSON.parse(readFileSync(`${file}.map`, "utf8")) as SourceMapPayload);
  } catch {
    // The frame is then shown as it is.
    return undefined;
  }
}
