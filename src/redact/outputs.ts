import { isRecord } from "../model/collections.ts";
import { findCredentials, redactCredentials } from "./secrets.ts";

/** Excerpts are redacted as they are made. This is for a credential in a task id, a version or a file name. */
export function redactAll<T>(value: T): T {
  const text = JSON.stringify(value);
  // One scan settles nearly every report. An escape must not pass for a letter that joins a credential to its neighbour.
  if (findCredentials(text.replace(/\\[nrt"]/g, " ")).length === 0) return JSON.parse(text) as T;
  return JSON.parse(text, (_, field: unknown) => {
    if (typeof field === "string") return redactCredentials(field);
    return isRecord(field)
      ? Object.fromEntries(Object.entries(field).map(([key, item]) => [redactCredentials(key), item]))
      : field;
  }) as T;
}

/** Scanning many trials for credentials at once is far quicker than one at a time. */
const BATCH = 1000;

export function* inRedactedBatches<T, Out>(items: readonly T[], present: (item: T) => Out): Generator<Out> {
  for (let from = 0; from < items.length; from += BATCH) yield* redactAll(items.slice(from, from + BATCH).map(present));
}
