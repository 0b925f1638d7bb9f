import OpenAI, { APIError } from "openai";
import type { GraderRequest } from "../config/grader-prompt.ts";
import { isRecord } from "../model/collections.ts";
import { messageOf } from "../model/error.ts";
import { parseIfJson } from "../model/json-value.ts";
import { withoutKey } from "../redact/masks.ts";
import type { Endpoint } from "./endpoints.ts";
import { errorIn, type Fault, faultOf, firstChoice } from "./provider-errors.ts";
import type { Usage } from "./tokens.ts";

export interface Patience {
  readonly timeoutMs: number;
  readonly retries: number;
}

export interface Completion {
  readonly choice: Readonly<Record<string, unknown>>;
  /** Undefined when the provider does not say. */
  readonly usage: Usage | undefined;
}

/** Why there is no reply, in the provider's words. */
export interface Failure {
  readonly error: string;
  readonly fault: Fault;
}

export type Complete = (request: GraderRequest) => Promise<Completion | Failure>;

/**
 * Reads the body here, since the SDK's timeout and retries end with the headers. It also gives every provider's error
 * OpenAI's shape and a failing status, so that the SDK keeps its words and retries an outage that came as a 200.
 */
async function fetchWhole(input: Parameters<typeof fetch>[0], init: RequestInit): Promise<Response> {
  const response = await fetch(input, init);
  const text = await response.text();
  const error = errorIn(parseIfJson(text), response.ok);
  if (!error) return new Response(text || null, response);
  const code = Number(error.code);
  const status = !response.ok ? response.status : Number.isInteger(code) && code >= 400 && code < 600 ? code : 502;
  const headers = new Headers(response.headers);
  if (faultOf(status, error) === "setup") headers.set("x-should-retry", "false");
  return new Response(JSON.stringify({ error }), { status, headers });
}

export function connect(endpoint: Endpoint, { timeoutMs, retries }: Patience): Complete {
  const { baseUrl, apiKey, isDefault, variables } = endpoint;
  if (baseUrl === undefined && apiKey === undefined) {
    return () => Promise.resolve({ error: `Neither ${variables.key} nor ${variables.url} is set.`, fault: "setup" });
  }
  const url = baseUrl === undefined ? undefined : new URL(baseUrl);
  // Azure's older API wants its version in the query, and its key in a header of its own.
  const azureKey: Record<string, string> =
    apiKey !== undefined && url?.searchParams.has("api-version") ? { "api-key": apiKey } : {};
  // The SDK adds headers from the `OPENAI_*` variables, and those are not for another provider's eyes.
  const ownHeaders = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const client = new OpenAI({
    baseURL: url ? url.origin + url.pathname.replace(/\/chat\/completions\/?$/, "") : null,
    defaultQuery: url && Object.fromEntries(url.searchParams),
    defaultHeaders: azureKey,
    // The SDK insists on a key, and a server of one's own may need none.
    apiKey: apiKey ?? "none",
    timeout: timeoutMs,
    maxRetries: retries,
    fetch: (input, init) =>
      fetchWhole(input, { ...init, ...(!isDefault && { headers: { ...ownHeaders, ...azureKey } }) }),
    // Its log would hold traces, and go to standard output.
    logLevel: "off",
  });
  let wasReached = false;
  return async (request) => {
    try {
      const reply: unknown = await client.chat.completions.create(request);
      wasReached = true;
      const choice = firstChoice(reply);
      return choice
        ? { choice, usage: usageIn(reply) }
        : { error: "The reply is not a chat completion.", fault: "unclear" };
    } catch (error) {
      const { error: words, fault } = failureOf(error, wasReached);
      return { error: `The request failed: ${withoutKey(words, apiKey)}`, fault };
    }
  };
}

/** No such host, nothing listening there, or a certificate that is not trusted. */
const WRONG_ADDRESS = /^(ENOTFOUND|ECONNREFUSED)$|CERT|SSL|UNABLE_TO_VERIFY/;

function failureOf(error: unknown, wasReached: boolean): Failure {
  if (error instanceof APIError && typeof error.status === "number")
    return { error: error.message, fault: faultOf(error.status, error) };
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  const code = cause instanceof Error && "code" in cause && typeof cause.code === "string" ? cause.code : undefined;
  return {
    error: messageOf(error) + (code === undefined ? "" : ` (${code})`),
    fault: !wasReached && WRONG_ADDRESS.test(code ?? "") ? "setup" : "moment",
  };
}

function usageIn(reply: unknown): Usage | undefined {
  const usage = isRecord(reply) && isRecord(reply.usage) ? reply.usage : {};
  const { prompt_tokens: input, completion_tokens: output, total_tokens: total } = usage;
  if (typeof input !== "number" || typeof output !== "number" || !(input > 0 && output >= 0)) return undefined;
  // Some providers count reasoning in the total alone.
  return { input, output: Math.max(output, typeof total === "number" ? total - input : 0) };
}
