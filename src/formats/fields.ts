import * as z from "zod";
import { parseTime } from "../model/days.ts";
import type { Bundle, Component } from "../model/bundle.ts";

/** A field that may be left out, or be null. */
export function maybe<T extends z.ZodType>(schema: T) {
  return schema.nullish().transform((value) => value ?? undefined);
}

/** Harnesses write ids as text or as numbers. `z.int` refuses those that JSON has already rounded. */
export const id = z.union([z.string().min(1), z.int()], "expected text or a whole number").transform(String);

const numberAsText = z.string().regex(/^-?\d+(\.\d+)?$/, "expected a number");
export const number = z.union([z.number(), numberAsText], "expected a number").transform(Number);
export const amount = number.refine((value) => value >= 0, "expected a number that is not negative");
export const trialNumber = amount.refine(Number.isInteger, "expected a whole number");

export const boolean = () =>
  z
    .union(
      [z.boolean(), z.literal([0, 1]), z.string().regex(/^(true|false)$/i, "expected true, false or null")],
      "expected true, false or null",
    )
    .transform((value) => value === true || value === 1 || String(value).toLowerCase() === "true");

const TIME_WANTED = "expected an ISO 8601 time, or seconds or milliseconds since 1970";
// As seconds this is the year 5138, and as milliseconds 1973.
const LARGEST_SECONDS = 1e11;

export const time = () =>
  z
    .union([z.string(), z.number()], TIME_WANTED)
    .transform((value) => (typeof value === "string" ? parseTime(value) : value * (value < LARGEST_SECONDS ? 1000 : 1)))
    .refine((value) => Math.abs(value) < LARGEST_SECONDS * 1000, TIME_WANTED);

export const version = z.union([z.string(), z.number()]).transform(String);

const component = () =>
  z.union(
    [version, z.object({ version: maybe(version), digest: maybe(z.string()) })],
    "expected a version, or {version, digest}",
  );

export const bundle = () =>
  z.record(z.string(), component().nullable()).transform((components): Bundle => {
    const known: [string, Component][] = [];
    for (const [name, value] of Object.entries(components)) {
      const { version: label, digest } = typeof value === "string" ? { version: value, digest: "" } : (value ?? {});
      if (label || digest) known.push([name, { ...(label && { version: label }), ...(digest && { digest }) }]);
    }
    return Object.fromEntries(known);
  });

/** Both tau-bench and tau2 take a reward within a millionth of 1 as a pass. */
export function successFromReward(reward: number | undefined): boolean | null {
  return reward === undefined ? null : Math.abs(reward - 1) <= 1e-6;
}

export const usage = z.lazy(() =>
  z
    .object({
      total_tokens: maybe(amount),
      input_tokens: maybe(amount),
      output_tokens: maybe(amount),
      prompt_tokens: maybe(amount),
      completion_tokens: maybe(amount),
      totalTokens: maybe(amount),
    })
    .transform((counts) => {
      const input = counts.input_tokens ?? counts.prompt_tokens;
      const output = counts.output_tokens ?? counts.completion_tokens;
      return (
        counts.total_tokens ??
        counts.totalTokens ??
        (input === undefined || output === undefined ? undefined : input + output)
      );
    }),
);
