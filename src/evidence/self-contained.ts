import type { Format, Item, Reader } from "../formats/define.ts";
import { parseJson } from "../formats/json/text.ts";
import { FORMATS } from "../formats/list.ts";
import type { RawRecord } from "../formats/source.ts";
import { isRecord } from "../model/collections.ts";
import type { Trial } from "../model/trial.ts";
import { formatOfRecord } from "./readers.ts";
import { type Done, headingOf } from "./work.ts";

/**
 * Gives a function that does the work on a record which is a whole trial by itself. For any other record, or one that
 * goes wrong, it gives undefined: the scan then reads that one, so no other thread has to know about overlays or damage.
 */
export async function selfContainedWork<T>(on: (trial: Trial) => T): Promise<(raw: RawRecord) => Done<T> | undefined> {
  const readers = new Map<Format | undefined, Reader>();
  for (const format of FORMATS) if (format.selfContained) readers.set(format, await format.open({}));
  return (raw) => {
    try {
      const record = parseJson(raw.bytes);
      if (!isRecord(record)) return undefined;
      const format = formatOfRecord(record, {});
      const [item]: Iterable<Item | undefined> = readers.get(format)?.record!(record, raw) ?? [];
      if (item?.kind !== "trial" || !item.trial.trajectory) return undefined;
      return { kind: "done", format: format!, heading: headingOf(item.trial), value: on(item.trial), place: raw.place };
    } catch {
      return undefined;
    }
  };
}
