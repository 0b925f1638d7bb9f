import type { Location } from "../model/error.ts";
import type { Trial } from "../model/trial.ts";
import type { Item } from "./define.ts";
import type { RawRecord } from "./source.ts";
import { problemFrom } from "./unreadable.ts";

/** The trial that `make` makes of records that are at hand, with the recipe to make it again. Damage costs only this trial. */
export function trialFrom(
  records: readonly RawRecord[],
  make: (records: readonly RawRecord[]) => Trial,
  at: Location,
): Item {
  try {
    return { kind: "trial", trial: make(records), recipe: { places: records.map(({ place }) => place), make } };
  } catch (error) {
    return problemFrom(error, at);
  }
}
