import { isRecord } from "../model/collections.ts";
import type { Fields } from "./define.ts";
import { RUN_AGAIN, Unreadable } from "./unreadable.ts";

/** A list that may hold a call, so nothing in it can be skipped as `recordsOf` would. An absent one is empty. */
export function everyRecordOf(value: unknown, what: string): Fields[] {
  if (value == null) return [];
  if (Array.isArray(value) && value.every(isRecord)) return value;
  throw new Unreadable(`has ${what} that are not a list of objects`, RUN_AGAIN);
}
