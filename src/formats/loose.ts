// Other tools' files change with their versions and settings, so importers take what is there and leave the rest.
import { isRecord, unique } from "../model/collections.ts";
import type { Fields } from "./define.ts";
import { parseTime } from "../model/days.ts";

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

export function recordsOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** An object with its own keys in snake_case. */
export function snakeCased(value: unknown): Fields {
  const renamed = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(fieldsOf(value)).map(([key, inner]) => [renamed(key), inner]));
}

/** The first that is a number, or text that is not empty. */
export function firstText(...values: unknown[]): string | undefined {
  for (const value of values) {
    if (typeof value === "number") return String(value);
    if (typeof value === "string" && value !== "") return value;
  }
  return undefined;
}

/** The distinct texts among these, a line for each. */
export function linesOf(values: readonly unknown[]): string | undefined {
  return unique(values.flatMap((value) => firstText(value) ?? [])).join("\n") || undefined;
}

/** The first that is a number, or spells one, and is not negative. */
export function firstAmount(...values: unknown[]): number | undefined {
  for (const value of values) {
    const amount = Number(firstText(value));
    if (amount >= 0 && amount < Infinity) return amount;
  }
  return undefined;
}

/** The sum of those that are known. Undefined when none is. */
export function totalOf(values: readonly unknown[]): number | undefined {
  let total: number | undefined;
  for (const value of values) {
    const amount = firstAmount(value);
    if (amount !== undefined) total = (total ?? 0) + amount;
  }
  return total;
}

export function timeOf(value: unknown): number | undefined {
  const timeMs = typeof value === "string" ? parseTime(value) : Number.NaN;
  return Number.isNaN(timeMs) ? undefined : timeMs;
}

/** A list or an object that was stored as JSON text, even twice over. Anything else stays as it is. */
export function decoded(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[{["]/.test(value)) return value;
  try {
    return decoded(JSON.parse(value));
  } catch {
    return value;
  }
}

/** The entries that can name a slice. Metadata also holds whole documents, which every trial would carry along. */
export function tagsOf(metadata: unknown): Fields {
  const isLabel = (value: unknown) => (typeof value === "string" ? value.length <= 200 : typeof value !== "object");
  return Object.fromEntries(
    Object.entries(fieldsOf(metadata)).filter(([, value]) => [value].flat().every(isLabel) || isSmall(value)),
  );
}

function isSmall(value: unknown): boolean {
  return isRecord(value) && JSON.stringify(value).length <= 1000;
}

/** Whether what carries a tool's result is flagged as a failure, in any of the usual spellings. */
export function isFlaggedFailed({ is_error, isError, error, status, ok, success }: Fields): boolean {
  if (is_error === true || isError === true || ok === false || success === false) return true;
  if (typeof status === "string" && /^(error|errored|failed|failure|denied|rejected)$/i.test(status)) return true;
  return isRecord(error)
    ? Object.values(error).some(Boolean)
    : error === true || (typeof error === "string" && error !== "");
}

/** Whether it says outright that the tool raised no error. `status: "success"` is only a default in some frameworks. */
export function isFlaggedFine({ is_error, isError }: Fields): boolean {
  return is_error === false || isError === false;
}

/** A bundle of the components whose version is known. */
export function versions(components: Readonly<Record<string, string | undefined>>) {
  return Object.fromEntries(
    Object.entries(components).flatMap(([name, version]) => (version ? [[name, { version }]] : [])),
  );
}
