import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";

export function isRun(value: unknown): boolean {
  if (!isRecord(value) || typeof value.run_type !== "string") return false;
  return ("id" in value || "run_id" in value) && ("start_time" in value || "dotted_order" in value);
}

/** Undefined for a record that is no list of runs. The last page of one may be empty. */
export function listedRuns({ runs, items, cursors }: Fields): unknown[] | undefined {
  const list: unknown = runs ?? items;
  return Array.isArray(list) && (list.some(isRun) || (list.length === 0 && isRecord(cursors))) ? list : undefined;
}
