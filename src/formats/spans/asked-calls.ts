import { entryOf } from "../../model/collections.ts";
import type { Request } from "../messages/turn.ts";
import { signatureOf } from "./tool-runs.ts";
import type { TraceEvent } from "./trace-event.ts";

interface Asked {
  readonly request: Request;
  readonly event: TraceEvent;
  /** A prompt has repeated it under the id that it was asked with, so it has no second id. */
  isConfirmed: boolean;
  /** The latest prompt that repeated it by its id alone. */
  repeatedIn: readonly Request[] | undefined;
}

/** The calls that the model has asked for so far. Each later prompt repeats them, and they must not count again. */
export class AskedCalls {
  readonly #byId = new Map<string | undefined, Asked[]>();
  /** By each kind of likeness. Comparing arguments is slow, so calls are listed only when ids do not settle a prompt. */
  readonly #lists = new Map<string, Asked[]>();
  readonly #unlisted: Asked[] = [];

  add(request: Request, event: TraceEvent): void {
    const asked = { request, event, isConfirmed: false, repeatedIn: undefined };
    this.#unlisted.push(asked);
    if (request.id !== undefined) entryOf(this.#byId, request.id, () => []).push(asked);
  }

  latest(id: string | undefined): TraceEvent | undefined {
    return this.#byId.get(id)?.at(-1)!.event;
  }

  /** For each request of one prompt, the call that it repeats. Ids can recur, so each known call stands for one request at most. */
  match(requests: readonly Request[]): (TraceEvent | undefined)[] {
    const matches = this.#byIdAlone(requests) ?? this.#byLikeness(requests);
    return matches.map((asked, index) => {
      const { id } = requests[index]!;
      if (asked && id !== undefined && id === asked.request.id) asked.isConfirmed = true;
      return asked?.event;
    });
  }

  /** Undefined unless each request has the id of one call of its tool, which no other has. */
  #byIdAlone(requests: readonly Request[]): Asked[] | undefined {
    const matches: Asked[] = [];
    for (const { id, tool } of requests) {
      const [asked, another] = this.#byId.get(id) ?? [];
      if (!asked || another || asked.request.tool !== tool || asked.repeatedIn === requests) return undefined;
      asked.repeatedIn = requests;
      matches.push(asked);
    }
    return matches;
  }

  #byLikeness(requests: readonly Request[]): (Asked | undefined)[] {
    for (const asked of this.#unlisted.splice(0))
      for (const key of keysOf(asked.request)) entryOf(this.#lists, key, () => []).push(asked);
    const matches = requests.map((): Asked | undefined => undefined);
    const taken = new Set<Asked>();
    const keys = requests.map(keysOf);
    const matchBy = (key: 0 | 1 | 2 | 3, fits: (asked: Asked, request: Request) => boolean) => {
      const firstFree = new Map<Asked[], number>();
      requests.forEach((request, index) => {
        const list = matches[index] ? undefined : this.#lists.get(keys[index]![key]);
        if (!list) return;
        let at = firstFree.get(list) ?? 0;
        while (taken.has(list[at]!)) at++;
        firstFree.set(list, at);
        while (at < list.length && (taken.has(list[at]!) || !fits(list[at]!, request))) at++;
        const asked = list[at];
        if (!asked) return;
        taken.add(asked);
        matches[index] = asked;
      });
    };
    matchBy(0, () => true);
    matchBy(1, () => true);
    // The Responses API gives a call two ids, and Gemini may give it none.
    matchBy(2, (asked, { id }) => id === undefined || !asked.isConfirmed);
    matchBy(3, (_, { id }) => id === undefined);
    return matches;
  }
}

/** From the closest likeness to the loosest. */
function keysOf(request: Request): [exact: string, id: string, args: string, tool: string] {
  const { id, tool } = request;
  const signature = signatureOf(request);
  return [
    `exact ${id}\0${signature}`,
    `id ${id}\0${id === undefined ? signature : tool}`,
    `args ${signature}`,
    `tool ${tool}`,
  ];
}
