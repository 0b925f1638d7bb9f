import type { Turn } from "../messages/turn.ts";
import type { Span } from "./span.ts";
import { signatureOf } from "./tool-runs.ts";

/** The model's replies in one trace, which must be shown in the order in which their spans started. */
export class Replies {
  /** By what a reply says, the last span that had it. Only a span that overlaps an earlier one needs this. */
  readonly #byGist = new Map<string, Span>();
  readonly #unlisted: (readonly [Span, readonly Turn[]])[] = [];
  #latestEnd: bigint | undefined;

  /** A span's output, without the input that it echoes, and nothing when a second instrumentation has recorded it. */
  newIn(span: Span): readonly Turn[] {
    const { input = [], start, end = start } = span;
    const output = span.output!;
    const echoes = output.length > input.length && input.every((turn, at) => gistOf(turn) === gistOf(output[at]!));
    const turns = echoes ? output.slice(input.length) : output;
    const isCopy = start < (this.#latestEnd ?? start) && this.#hasTwin(span, turns);
    this.#unlisted.push([span, turns]);
    if (end >= (this.#latestEnd ?? end)) this.#latestEnd = end;
    return isCopy ? [] : turns;
  }

  #hasTwin({ start, parentId }: Span, turns: readonly Turn[]): boolean {
    for (const [earlier, said] of this.#unlisted.splice(0)) this.#byGist.set(said.map(gistOf).join("\0"), earlier);
    const twin = this.#byGist.get(turns.map(gistOf).join("\0"));
    // Workers that run side by side can ask for the same thing, but not under the same ids.
    const hasIds = turns.every(({ requests }) => requests.every(({ id }) => id !== undefined));
    return hasIds && twin !== undefined && twin.parentId === parentId && start < (twin.end ?? twin.start);
  }
}

function gistOf({ role, text, requests, answers, gap }: Turn): string {
  const calls = requests.map((request) => [request.id, signatureOf(request)]);
  return JSON.stringify([role, text, calls, answers.map(({ id }) => id), gap]);
}
