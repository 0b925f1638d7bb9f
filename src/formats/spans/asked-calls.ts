import { entryOf } from "../../model/collections.ts";
import type { Request } from "../messages/turn.ts";
import { signatureOf } from "./tool-runs.ts";
import type { TraceEvent } from "./trace-event.ts";

interface Asked {
  readonly id: string | undefined;
  readonly event: TraceEvent;
}

/** The calls that the model has asked for so far. Each later prompt repeats them, and they must not count again. */
export class AskedCalls {
  readonly #lists = new Map<string, Asked[]>();
  readonly #latestById = new Map<string | undefined, TraceEvent>();
  /** Calls that a prompt has repeated under the id that they were asked with, and so have no second id. */
  readonly #confirmed = new Set<Asked>();
  readonly #signatures = new Map<Request, string>();

  add(request: Request, event: TraceEvent): void {
    const asked = { id: request.id, event };
    for (const key of this.#keysOf(request)) entryOf(this.#lists, key, () => []).push(asked);
    if (request.id !== undefined) this.#latestById.set(request.id, event);
  }

  latest(id: string | undefined): TraceEvent | undefined {
    return this.#latestById.get(id);
  }

  /** Finds the calls that one prompt repeats. Ids can recur, so each known call stands for one request at most. */
  match(requests: readonly Request[]): Map<Request, TraceEvent> {
    const matches = new Map<Request, TraceEvent>();
    const taken = new Set<Asked>();
    const keys = requests.map((request) => this.#keysOf(request));
    const matchBy = (key: 0 | 1 | 2 | 3, fits: (asked: Asked, request: Request) => boolean) => {
      const firstFree = new Map<Asked[], number>();
      requests.forEach((request, index) => {
        const list = matches.has(request) ? undefined : this.#lists.get(keys[index]![key]);
        if (!list) return;
        let at = firstFree.get(list) ?? 0;
        while (taken.has(list[at]!)) at++;
        firstFree.set(list, at);
        while (at < list.length && (taken.has(list[at]!) || !fits(list[at]!, request))) at++;
        const asked = list[at];
        if (!asked) return;
        taken.add(asked);
        matches.set(request, asked.event);
        if (asked.id !== undefined && asked.id === request.id) this.#confirmed.add(asked);
      });
    };
    matchBy(0, () => true);
    matchBy(1, () => true);
    // The Responses API gives a call two ids, and Gemini may give it none.
    matchBy(2, (asked, { id }) => id === undefined || !this.#confirmed.has(asked));
    matchBy(3, (_, { id }) => id === undefined);
    return matches;
  }

  /** From the closest likeness to the loosest. */
  #keysOf(request: Request): [exact: string, id: string, args: string, tool: string] {
    const { id, tool } = request;
    const signature = entryOf(this.#signatures, request, () => signatureOf(request));
    return [
      `exact ${id}\0${signature}`,
      `id ${id}\0${id === undefined ? signature : tool}`,
      `args ${signature}`,
      `tool ${tool}`,
    ];
  }
}
