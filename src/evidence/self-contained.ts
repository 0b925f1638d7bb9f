import type { Format, Item, Reader } from "../formats/define.ts";
import { parseJson } from "../formats/json/text.ts";
import { FORMATS } from "../formats/list.ts";
import { native } from "../formats/native/format.ts";
import type { ImportOptions } from "../formats/options.ts";
import type { RawRecord } from "../formats/source.ts";
import { allowingForSubAgents } from "../formats/sub-agents.ts";
import { isRecord } from "../model/collections.ts";
import type { CallSign, Trial } from "../model/trial.ts";
import { type OverlayFiles, overlayGuesser } from "./overlay-guesses.ts";
import { applyOverlays } from "./overlays.ts";
import { formatOfRecord } from "./readers.ts";
import { type Done, headingOf } from "./work.ts";

/**
 * Gives a function that does the work on a record which is a whole trial by itself. For any other record, or one that
 * goes wrong, it gives undefined: the scan then reads that one, so no other thread has to know about overlays or damage.
 */
export async function selfContainedWork<T>(
  on: (trial: Trial) => T,
  options: ImportOptions,
  overlayFiles: OverlayFiles,
): Promise<(raw: RawRecord) => Done<T> | undefined> {
  const readers = new Map<Format | undefined, Reader>();
  for (const format of FORMATS) if (format.selfContained) readers.set(format, await format.open(options));
  const guess = overlayGuesser(overlayFiles, readers.get(native)!);
  const signs = new Set<CallSign>();
  return (raw) => {
    try {
      const record = parseJson(raw.bytes);
      if (!isRecord(record)) return undefined;
      const format = formatOfRecord(record, options);
      const [item]: Iterable<Item | undefined> = readers.get(format)?.record!(record, raw) ?? [];
      if (item?.kind !== "trial" || !item.trial.trajectory) return undefined;
      const trial = allowingForSubAgents(item.trial, options);
      // The scan gathers the run's signs of calls, so it is left the first record that shows each.
      const known = signs.size;
      for (const sign of trial.callSigns ?? []) signs.add(sign);
      if (signs.size > known) return undefined;
      const { overlays, guessed } = guess(trial);
      const [heading, value] = [headingOf(trial), on(applyOverlays(trial, overlays))];
      return { kind: "done", format: format!, heading, value, place: raw.place, guessed };
    } catch {
      return undefined;
    }
  };
}
