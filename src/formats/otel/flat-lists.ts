import { setOwn } from "./values.ts";

const LISTS = ["llm.input_messages", "llm.output_messages", "gen_ai.prompt", "gen_ai.completion"] as const;

/** The name of a list, and then the indexes and keys that lead to a value in it. */
export type Path = readonly (string | number)[];

type Holder = Record<string, unknown>;

/** Undefined for a key that is no part of a list. */
export function pathOf(key: string): Path | undefined {
  const list = LISTS.find((prefix) => key.startsWith(`${prefix}.`));
  const parts = list && key.slice(list.length + 1).split(".");
  return parts && [list, ...parts.map((part) => (/^\d+$/.test(part) ? Number(part) : part))];
}

/** Rebuilds the lists of messages that were flattened into keys such as `llm.input_messages.0.message.role`. */
export class FlatLists {
  readonly #lists: Holder = {};
  /** Where each holder is that began with an index, outermost first. */
  readonly #indexed: (readonly [parent: Holder, key: string | number, holder: Holder])[] = [];
  /** Objects that were recorded whole. One gives way to the keys that spell it out, and is never written to. */
  #whole: Set<unknown> | undefined;

  add(path: Path, value: unknown): void {
    let holder = this.#lists;
    for (let at = 0; at < path.length - 1; at++) holder = this.#inside(holder, path[at]!, path[at + 1]!);
    setOwn(holder, path.at(-1)!, value);
    if (typeof value === "object") (this.#whole ??= new Set()).add(value);
  }

  finish(): Readonly<Partial<Record<(typeof LISTS)[number], unknown>>> {
    for (const [parent, key, holder] of this.#indexed.reverse()) {
      // An object lists its whole-number keys first, and in ascending order.
      const isList = parent[key] === holder && /^\d+$/.test(Object.keys(holder).at(-1)!);
      if (isList) setOwn(parent, key, Object.values(holder));
    }
    return this.#lists;
  }

  #inside(parent: Holder, key: string | number, next: string | number): Holder {
    const known = key === "__proto__" && !Object.hasOwn(parent, key) ? undefined : parent[key];
    if (typeof known === "object" && !this.#whole?.has(known)) return known as Holder;
    const holder = {};
    setOwn(parent, key, holder);
    if (typeof next === "number") this.#indexed.push([parent, key, holder]);
    return holder;
  }
}
