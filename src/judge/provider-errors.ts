// What `judge` does, by what the provider answers:
// - That the key, model, URL, credit or a parameter is wrong, or it cannot be reached at all: Stops with the provider's
//   words, and exits 3.
// - That a trace is too long or was filtered: Leaves that trial unknown.
// - Another refusal: Leaves that trial unknown. It exits 3 if the grader has no answer by the third refusal, or by the
//   end.
// - A rate limit, a server error or a timeout: Retries, and then leaves that trial unknown.
//
// After 20 failures in a row, nothing more is sent for that grader.
import { isRecord } from "../model/collections.ts";

/**
 * Whose fault a failed request is: of this `trace`, of the `moment`, or of the `setup`, which is the key, the model, the
 * URL and the parameters. An `unclear` refusal may be the first or the last, and only other requests can tell which.
 */
export type Fault = "trace" | "moment" | "setup" | "unclear";

/** An error in the shape that OpenAI gives it. */
export interface ProviderError {
  readonly message: string;
  readonly code?: unknown;
  readonly param?: unknown;
}

const BROKE_OFF = /error|abort|cancel|timeout|insufficient|unavailable/i;

/** The error in a reply's body. Providers put it in a list, at the top level, or in a choice of a reply that says 200. */
export function errorIn(body: unknown, ok: boolean): ProviderError | undefined {
  const reply: unknown = Array.isArray(body) ? body[0] : body;
  if (!isRecord(reply)) return undefined;
  const choice = firstChoice(reply);
  const error = choice?.error || reply.error || (ok ? undefined : reply);
  if (error === undefined) {
    const ending = choice?.finish_reason;
    const brokeOff = typeof ending === "string" && BROKE_OFF.test(ending);
    return brokeOff ? { message: `The provider broke off, with the finish reason "${ending}".` } : undefined;
  }
  const { message, detail, code, param, metadata } = isRecord(error) ? error : { message: error };
  const words = message ?? detail ?? error;
  // A router's own message may be only "Provider returned error".
  const upstream = isRecord(metadata) && typeof metadata.raw === "string" ? ` ${metadata.raw}` : "";
  return { message: (typeof words === "string" ? words : JSON.stringify(words)) + upstream, code, param };
}

export function firstChoice(reply: unknown): Readonly<Record<string, unknown>> | undefined {
  const choice: unknown = isRecord(reply) && Array.isArray(reply.choices) ? reply.choices[0] : undefined;
  return isRecord(choice) ? choice : undefined;
}

const OF_TRACE =
  /context.(length|window|size)|too.long|too many (input )?tokens|token count|content.(filter|policy|management)|flagged|moderation|guardrail|invalid.prompt/i;
const OF_SETUP =
  /api.?key|credit|billing|model.not.found|access to model|(invalid|unknown|valid) model|(unsupported|unknown|unrecognized) (request )?(parameter|value|argument|name|field)|response.format/i;

export function faultOf(status: number, { message, code, param }: ProviderError): Fault {
  if ([401, 402, 404, 405].includes(status) || code === "insufficient_quota") return "setup";
  if ([408, 409, 429].includes(status) || status >= 500) return "moment";
  const words = `${String(code)} ${message}`;
  if (status === 413 || OF_TRACE.test(words)) return "trace";
  const blamesParameter = typeof param === "string" && /^(?!messages|prompt|input)./.test(param);
  return blamesParameter || OF_SETUP.test(words) ? "setup" : "unclear";
}
