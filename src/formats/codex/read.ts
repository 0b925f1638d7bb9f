import { groupBy } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import type { Trial } from "../../model/trial.ts";
import type { Fields, Item, Reader } from "../define.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf, firstText } from "../loose.ts";
import { locationOf, type Place, type RawRecord } from "../source.ts";
import { Unreadable } from "../unreadable.ts";
import { isRolloutLine } from "./shapes.ts";
import { readRollouts } from "./rollout.ts";
import { readStream } from "./stream.ts";

/** What the scan notes of one thread in one file. Its lines are read again when its trial is made. */
interface Thread {
  readonly id: string;
  readonly source: Location;
  readonly isRollout: boolean;
  /** The thread that started it, for a sub-agent. */
  readonly parentId: string | undefined;
  /** It begins with a copy of another thread's lines. */
  readonly isFork: boolean;
  /** It is Codex's own reviewer of approvals, and not the agent. */
  readonly isReviewer: boolean;
  readonly places: Place[];
}

export function codexReader(): Reader {
  const threads: Thread[] = [];
  return {
    record(line, { place }) {
      if ("record_type" in line)
        throw new Unreadable(
          "is a rollout in Codex's first layout, which is not read",
          "Run the eval with a newer Codex.",
        );
      const last = threads.at(-1);
      const started = threadOf(line, locationOf(place));
      const isAnother = started && started.id !== last?.id && !last?.isFork;
      if (last?.source.file !== place.source.name || isAnother)
        threads.push(started ?? unnamedThread(line, locationOf(place)));
      threads.at(-1)!.places.push(place);
      return [];
    },
    *finish(): Generator<Item> {
      const agents = threads.filter(({ isReviewer }) => !isReviewer);
      const children = groupBy(agents, ({ parentId }) => parentId);
      const byId = groupBy(agents, ({ id }) => id);
      for (const [id, copies] of byId) {
        if (byId.has(copies[0].parentId ?? "")) continue;
        const rollouts = copies.filter(({ isRollout }) => isRollout);
        // A rollout says more than the output of the same run, but only the output's file is named after the task.
        const named = copies.find(({ isRollout }) => !isRollout);
        for (const main of rollouts.length > 0 ? rollouts : copies) {
          const family = new Set([main]);
          for (const thread of main.isRollout ? family : [])
            for (const child of children.get(thread.id) ?? []) family.add(child);
          const { source } = main.isRollout ? (named ?? main) : main;
          const places = [...family].flatMap((thread) => thread.places);
          const make = (records: readonly RawRecord[]) => trialOf(id, source, [...family], records);
          yield { kind: "spread", source, recipe: { places, make } };
        }
      }
    },
  };
}

function unnamedThread(line: Fields, source: Location): Thread {
  const isRollout = isRolloutLine(line);
  return { id: source.file, source, isRollout, parentId: undefined, isFork: false, isReviewer: false, places: [] };
}

/** The thread that a line starts, if it starts one. */
function threadOf(line: Fields, source: Location): Thread | undefined {
  if (line.type !== "session_meta" && line.type !== "thread.started") return undefined;
  const meta = fieldsOf(line.payload);
  const role = fieldsOf(fieldsOf(meta.source).subagent);
  const parentId = firstText(fieldsOf(role.thread_spawn).parent_thread_id, meta.parent_thread_id);
  return {
    ...unnamedThread(line, source),
    id: firstText(meta.id, line.thread_id) ?? source.file,
    parentId,
    isFork: (meta.forked_from_id ?? parentId) != null,
    isReviewer: role.other === "guardian",
  };
}

function trialOf(id: string, source: Location, family: readonly Thread[], records: readonly RawRecord[]): Trial {
  const unread = records.map(({ bytes }) => fieldsOf(parseJson(bytes)));
  const lines = family.map(({ places }) => unread.splice(0, places.length));
  const [main] = family;
  const read = main!.isRollout ? readRollouts(lines, main!.parentId !== undefined) : readStream(lines[0]!);
  return { source, suite: null, taskId: null, traceId: id, tags: {}, success: null, inferredBundle: {}, ...read };
}
