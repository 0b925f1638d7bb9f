import type { SpanTree } from "./span-tree.ts";
import type { Span } from "./span.ts";

/**
 * Finds what a person said among a trace's prompts. Each repeats what was said before, and the nodes of a graph also
 * send prompts of their own making under the role `user`.
 */
export class UserWords {
  /** Whether some words were left out, because they were cut off or may be a node's own. */
  hasDoubtful = false;
  /** What the whole run was given. */
  readonly #given: ReadonlySet<string>;
  /** The words that began the run, and when it began. */
  readonly opening: { readonly text: string; readonly time: bigint } | undefined;
  readonly #timesHeard = new Map<string, number>();
  readonly #ofModels = new Set<string>();
  #first: Span | undefined;

  constructor(tree: SpanTree) {
    const inputs = tree.outermost(({ input }) => input).filter(({ kind }) => kind !== "model");
    this.#given = new Set(
      inputs.flatMap(({ input }) => input!.flatMap(({ role, text }) => (role === "user" && text ? text : []))),
    );
    const text = inputs[0]?.input!.find((turn) => turn.role === "user" && turn.text)?.text;
    this.opening = text === undefined ? undefined : { text, time: inputs[0]!.start };
  }

  /** A model's words may come back under the role `user`: a critic's, or those of a simulated user. */
  modelSaid(text: string): void {
    this.#ofModels.add(text);
  }

  /** The indexes of the turns of a span's prompt in which the user says something new. */
  newIn(span: Span): Set<number> {
    const found = new Set<number>();
    const times = new Map<string, number>();
    let continues = false;
    span.input!.forEach(({ role, text, isCut }, index) => {
      if (isCut) this.hasDoubtful = true;
      if (role !== "user" || text === "") return;
      const count = (times.get(text) ?? 0) + 1;
      times.set(text, count);
      this.#first ??= span;
      if (count <= (this.#timesHeard.get(text) ?? 0)) continues = true;
      else if (this.#given.has(text) || (!this.#ofModels.has(text) && (continues || this.#followsFirst(span)))) {
        this.#timesHeard.set(text, count);
        found.add(index);
      } else this.hasDoubtful = true;
    });
    return found;
  }

  /** A server that keeps the conversation is sent only what is new, from the same place and with the same instructions. */
  #followsFirst(span: Span): boolean {
    const first = this.#first!;
    const instructionsOf = ({ input }: Span) => input!.map(({ instructions }) => instructions).join("");
    if (span === first) return true;
    return this.#given.size === 0 && span.parentId === first.parentId && instructionsOf(span) === instructionsOf(first);
  }
}
