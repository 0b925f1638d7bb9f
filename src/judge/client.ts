import OpenAI, { APIError } from "openai";
import type { GraderRequest } from "../config/grader-prompt.ts";
import { isRecord } from "../model/collections.ts";
import { messageOf } from "../model/error.ts";
import { withoutKey } from "../redact/masks.ts";

export interface Endpoint {
  readonly baseUrl: string | undefined;
  readonly apiKey: string | undefined;
  readonly timeoutMs: number;
  readonly retries: number;
}

export type Choice = Readonly<Record<string, unknown>>;

/** Why there is no reply, and whether the fault is of this request, of the moment, or of the key, model or URL. */
export interface Failure {
  readonly error: string;
  readonly fault: "request" | "passing" | "setup";
}

export type Complete = (request: GraderRequest) => Promise<{ readonly choice: Choice } | Failure>;

/** The SDK's timeout and retries end with the headers. Reading the body here brings it under both. */
const fetchWhole: typeof fetch = async (input, init) => {
  const response = await fetch(input, init);
  return new Response(await response.arrayBuffer(), response);
};

function faultOf(error: unknown): Failure["fault"] {
  const status: unknown = error instanceof APIError ? error.status : undefined;
  if (status === 401 || status === 404 || (error instanceof APIError && error.code === "insufficient_quota"))
    return "setup";
  // A content filter can answer 403 for one trace alone, so that is not held against the key at once.
  return status === 400 || status === 413 || status === 422 ? "request" : "passing";
}

export function connect({ baseUrl, apiKey, timeoutMs, retries }: Endpoint): Complete {
  if (baseUrl === undefined && apiKey === undefined) {
    return () => Promise.resolve({ error: "Neither OPENAI_API_KEY nor OPENAI_BASE_URL is set.", fault: "setup" });
  }
  const client = new OpenAI({
    baseURL: baseUrl ?? null,
    // The SDK insists on a key, and a server of one's own may need none.
    apiKey: apiKey ?? "none",
    timeout: timeoutMs,
    maxRetries: retries,
    fetch: fetchWhole,
    // Its log would hold traces, and go to standard output.
    logLevel: "off",
  });
  return async (request) => {
    try {
      const reply: unknown = await client.chat.completions.create(request);
      const choice: unknown = isRecord(reply) && Array.isArray(reply.choices) ? reply.choices[0] : undefined;
      return isRecord(choice) ? { choice } : { error: "The reply is not a chat completion.", fault: "passing" };
    } catch (error) {
      const message = withoutKey(messageOf(error), apiKey);
      return { error: `The request failed: ${message}`, fault: faultOf(error) };
    }
  };
}
