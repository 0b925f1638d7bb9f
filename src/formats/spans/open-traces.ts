import { type Content, showsAgent, type TracePart } from "./contents.ts";
import { showsWork } from "./gaps.ts";
import type { Span } from "./span.ts";

/** A trace is kept in memory while this much input goes by, at most. */
const MOST_OPEN_BYTES = 16 * 2 ** 20;
/** Open traces are looked over each time that this much has gone by. */
const BYTES_BETWEEN_SWEEPS = 2 ** 19;
/** No more traces are held once this many more are to be read again than were read once. */
const MOST_WASTED = 100;

interface Open {
  readonly contents: Content[];
  /** How much input had gone by at its first record, and at its latest. */
  first: number | undefined;
  latest: number;
  hasRoot: boolean;
  hasWork: boolean;
  isTrial: boolean;
}

/**
 * The traces that are still arriving. It guesses when each is whole, so that most are read only once.
 * A wrong guess costs time and nothing else, since a trace that is dropped here or gets a late span is read again.
 */
export class OpenTraces<Trace> {
  readonly #open = new Map<Trace, Open>();
  #passed = 0;
  #sweptAt = 0;
  /** Once a span has come after its root, a trace must also have gone quiet. */
  #waitsForQuiet = false;
  /** The traces that were read once, less those that are to be read again. */
  #gain = 0;

  /** In a run whose traces are mostly spread far apart, holding them is wasted work. */
  begin(trace: Trace): void {
    if (this.#gain < -MOST_WASTED) return;
    this.#open.set(trace, {
      contents: [],
      first: undefined,
      latest: 0,
      hasRoot: false,
      hasWork: false,
      isTrial: false,
    });
  }

  has(trace: Trace): boolean {
    return this.#open.has(trace);
  }

  noteLateSpan(): void {
    this.#gain -= 2;
    this.#waitsForQuiet = true;
  }

  /** Gives back its contents. They are taken out, since a Map's outgrown tables keep their values until a full collection. */
  drop(trace: Trace): Content[] {
    const contents = this.#open.get(trace)?.contents.splice(0) ?? [];
    this.#open.delete(trace);
    return contents;
  }

  /** Takes what a record of this length says of each trace, and gives the traces that now look whole. */
  *add(
    found: Iterable<{ readonly trace: Trace; readonly parts: readonly TracePart[] }>,
    length: number,
  ): Generator<readonly [Trace, Content[]]> {
    this.#passed += length;
    for (const { trace, parts } of found) {
      const open = this.#open.get(trace);
      if (!open) continue;
      open.first ??= this.#passed;
      open.latest = this.#passed;
      if (!readInto(open, parts)) this.drop(trace);
      else if (!this.#waitsForQuiet && looksWhole(open)) yield this.#close(trace);
    }
    if (this.#passed - this.#sweptAt >= BYTES_BETWEEN_SWEEPS) yield* this.#sweep();
  }

  /** When the input has ended, what is still open is as whole as it will be. */
  *rest(): Generator<readonly [Trace, Content[]]> {
    for (const trace of this.#open.keys()) yield this.#close(trace);
  }

  *#sweep(): Generator<readonly [Trace, Content[]]> {
    for (const [trace, open] of this.#open) {
      if (open.latest <= this.#sweptAt && looksWhole(open)) yield this.#close(trace);
      else if (this.#passed - open.first! > MOST_OPEN_BYTES) {
        this.drop(trace);
        this.#gain--;
      }
    }
    this.#sweptAt = this.#passed;
  }

  #close(trace: Trace): readonly [Trace, Content[]] {
    this.#gain++;
    return [trace, this.drop(trace)];
  }
}

/** False when a part cannot be read, which is reported when its trace is read again. */
function readInto(open: Open, parts: readonly TracePart[]): boolean {
  try {
    for (const part of parts) {
      const content = part.read();
      const { span } = content;
      open.contents.push(content);
      open.isTrial ||= showsAgent(content);
      if (!span) continue;
      open.hasRoot ||= endsTrace(span, content);
      open.hasWork ||= showsWork(span);
    }
    return true;
  } catch {
    return false;
  }
}

/** A span is exported when it ends, so a root comes last. A caller in another process may yet send the span that names the task. */
function endsTrace({ parentId, parentIsLocal, end }: Span, { labels = {}, awaitsScores }: Content): boolean {
  const isRoot = parentId === undefined || (parentIsLocal === false && "task_id" in labels);
  return isRoot && end !== undefined && !awaitsScores;
}

/** A harness's root may be in another file than the agent's work. */
function looksWhole({ hasRoot, hasWork, isTrial }: Open): boolean {
  return hasRoot && (hasWork || !isTrial);
}
