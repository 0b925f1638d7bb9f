import { isRecord } from "../model/collections.ts";
import type { Usage } from "../model/trial.ts";
import type { Fields } from "./define.ts";
import { fieldsOf, firstAmount, firstText, totalOf } from "./loose.ts";

/** Tokens by the price that each kind has. None is counted in two kinds. */
interface TokenCounts {
  readonly input: number;
  readonly output: number;
  readonly cached: number;
  readonly cacheWrite: number;
}

/** A list of the one usage, or nothing when none is stated. */
export function usageOf(counts: unknown, model?: unknown): Usage[] | undefined {
  return isRecord(counts) ? [{ model: firstText(model), counts }] : undefined;
}

/** The usages of a table that has one for each model. */
export function usageByModel(table: unknown): Usage[] {
  return Object.entries(fieldsOf(table)).flatMap(([model, counts]) => usageOf(counts, model) ?? []);
}

/** The model that a message says it came from, in any framework's spelling. */
export function modelOf(message: unknown): string | undefined {
  const outer = fieldsOf(message);
  const own = fieldsOf(outer.kwargs ?? outer.data ?? outer);
  const holders = [own, own.response_metadata, own.response, own.model].map(fieldsOf);
  const keys = ["model", "model_name", "modelId", "modelVersion", "model_version"];
  return firstText(...holders.flatMap((holder) => keys.map((key) => holder[key])));
}

/** Splits a usage in any API's spelling. Undefined unless it states both input and output. */
export function tokenCountsOf(usage: Fields): TokenCounts | undefined {
  const counts = flattened(usage);
  const first = (names: string) => firstAmount(...names.split(" ").map((name) => counts.get(name)));
  const input = first("inputtokens prompttokens prompttokencount requesttokens ninputtokens prompt input");
  const output = first(
    "outputtokens completiontokens candidatestokencount responsetokens noutputtokens completion output",
  );
  if (input === undefined || output === undefined) return undefined;
  const total = first("totaltokens totaltokencount total");
  const readApart = first("cachereadinputtokens inputtokenscacheread inputcachedtokens inputcacheread");
  const writtenApart = first("cachecreationinputtokens inputtokenscachewrite inputcachecreation");
  const cached =
    readApart ?? first("cachedtokens cachedinputtokens cachereadtokens cacheread cachedcontenttokencount ncachetokens");
  const cacheWrite = writtenApart ?? first("cachewriteinputtokens cachewritetokens cachecreation");
  const inCache = totalOf([cached, cacheWrite]) ?? 0;
  // Anthropic and Bedrock count the cache beside the input, and the others inside it. A total tells which.
  const isApart = inCache > input || ((readApart ?? writtenApart) !== undefined && total !== input + output);
  const fresh = (isApart ? input : input - inCache) + (first("tooluseprompttokencount") ?? 0);
  // Gemini has its thoughts in the total alone, and bills them as output.
  const billedOutput = Math.max(output, (total ?? 0) - fresh - inCache);
  return { input: fresh, output: billedOutput, cached: cached ?? 0, cacheWrite: cacheWrite ?? 0 };
}

/** The sum of all their tokens. Undefined when there are none, or one of them lacks a count. */
export function tokensIn(usages: readonly Usage[] = []): number | undefined {
  const counts = usages.map((usage) => tokenCountsOf(usage.counts));
  if (!counts.every((one) => one !== undefined)) return undefined;
  return totalOf(counts.flatMap((one) => [one.input, one.output, one.cached, one.cacheWrite])) || undefined;
}

/** By key without case or underscores, with the details of the input among the rest. */
function flattened(usage: Fields): Map<string, unknown> {
  const entries = Object.entries(usage);
  const details = entries.flatMap(([key, value]) =>
    /^(input|prompt)_?tokens?_?details$/i.test(key) ? Object.entries(fieldsOf(value)) : [],
  );
  const counts = [...details, ...entries].filter(([, value]) => firstAmount(value) !== undefined);
  return new Map(counts.map(([key, value]) => [key.replaceAll("_", "").toLowerCase(), value]));
}
