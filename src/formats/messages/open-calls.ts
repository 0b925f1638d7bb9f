import { entryOf } from "../../model/collections.ts";

interface OpenCall<T> {
  readonly id: string | undefined;
  readonly tool: string;
  readonly batch: number;
  readonly call: T;
  isTaken: boolean;
}

/** Calls in the order they were made. One that was taken stays until it is next looked at, so each costs one step. */
class Line<T> {
  readonly calls: OpenCall<T>[] = [];
  #next = 0;

  get first(): OpenCall<T> | undefined {
    while (this.calls[this.#next]?.isTaken) this.#next++;
    return this.calls[this.#next];
  }
}

/** The calls that await an answer. Ids repeat within real trials, so an id alone does not say whose an answer is. */
export class OpenCalls<T> {
  // Nearly always one call is open, and it is kept out of the maps, which would have to hash its id.
  #only: OpenCall<T> | undefined;
  /** By id, then by tool or `undefined` for any: a line for each batch. */
  #byId: Map<string | undefined, Map<string | undefined, Line<T>[]>> | undefined;
  #byTool: Map<string | undefined, Line<T>> | undefined;
  #indexed = 0;
  #batch = 0;

  add(id: string | undefined, tool: string, call: T): void {
    const open = { id, tool, batch: this.#batch, call, isTaken: false };
    if (this.#only === undefined && this.#indexed === 0) this.#only = open;
    else {
      this.#indexOnly();
      this.#index(open);
    }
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
    this.#indexOnly();
    // With an id on one side only, or on neither, order and the tool's name are all there is to go by.
    const open =
      id === undefined
        ? this.#find(this.#byTool?.get(tool)?.first?.id, tool)
        : (this.#find(id, tool) ?? this.#find(id, undefined) ?? this.#find(undefined, tool));
    if (!open) return undefined;
    open.isTaken = true;
    this.#indexed--;
    return open.call;
  }

  /** The earliest call of the latest batch. */
  #find(id: string | undefined, tool: string | undefined): OpenCall<T> | undefined {
    const batches = this.#byId?.get(id)?.get(tool) ?? [];
    while (batches.length > 0 && !batches.at(-1)!.first) batches.pop();
    return batches.at(-1)?.first;
  }

  #indexOnly(): void {
    if (this.#only) this.#index(this.#only);
    this.#only = undefined;
  }

  #index(open: OpenCall<T>): void {
    this.#indexed++;
    const ofId = entryOf((this.#byId ??= new Map()), open.id, () => new Map<string | undefined, Line<T>[]>());
    for (const tool of [open.tool, undefined]) {
      const batches = entryOf(ofId, tool, (): Line<T>[] => []);
      if (batches.at(-1)?.calls[0]!.batch !== open.batch) batches.push(new Line());
      batches.at(-1)!.calls.push(open);
      entryOf((this.#byTool ??= new Map()), tool, () => new Line<T>()).calls.push(open);
    }
  }
}
