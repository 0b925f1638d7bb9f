import { entryOf } from "../../model/collections.ts";

interface OpenCall<T> {
  readonly id: string | undefined;
  readonly tool: string;
  readonly batch: number;
  readonly call: T;
}

/** The calls that await an answer. Ids repeat within real trials, so an id alone does not say whose an answer is. */
export class OpenCalls<T> {
  // Nearly always one call is open, and it is kept out of the map, which would have to hash its id.
  #only: OpenCall<T> | undefined;
  #byId: Map<string | undefined, OpenCall<T>[]> | undefined;
  #batch = 0;

  add(id: string | undefined, tool: string, call: T): void {
    const open = { id, tool, batch: this.#batch, call };
    if (this.#only === undefined && !this.#byId?.size) this.#only = open;
    else entryOf(this.#indexed(), id, () => []).push(open);
  }

  /** The conversation has moved on: a call that is still open is less likely to be answered than a later one. */
  endBatch(): void {
    this.#batch++;
  }

  /** Takes the call that an answer with this id, from this tool, belongs to. */
  take(id: string | undefined, tool: string | undefined): T | undefined {
    this.endBatch();
    const only = this.#only;
    if (id !== undefined && only?.id === id) {
      this.#only = undefined;
      return only.call;
    }
    const byId = this.#indexed();
    if (id !== undefined && byId.has(id)) return this.#takeFrom(id, tool) ?? this.#takeFrom(id, undefined);
    // With an id on one side only, or on neither, order and the tool's name are all there is to go by.
    for (const key of id === undefined ? byId.keys() : [undefined]) {
      const call = this.#takeFrom(key, tool);
      if (call !== undefined) return call;
    }
    return undefined;
  }

  /** The earliest call of the latest batch. */
  #takeFrom(id: string | undefined, tool: string | undefined): T | undefined {
    const calls = this.#indexed().get(id) ?? [];
    const fits = (open: OpenCall<T>) => tool === undefined || open.tool === tool;
    let at = calls.findLastIndex(fits);
    if (at === -1) return undefined;
    for (let earlier = at - 1; calls[earlier]?.batch === calls[at]!.batch; earlier--) {
      if (fits(calls[earlier]!)) at = earlier;
    }
    if (calls.length === 1) this.#indexed().delete(id);
    return calls.splice(at, 1)[0]!.call;
  }

  #indexed(): Map<string | undefined, OpenCall<T>[]> {
    this.#byId ??= new Map();
    if (this.#only) this.#byId.set(this.#only.id, [this.#only]);
    this.#only = undefined;
    return this.#byId;
  }
}
