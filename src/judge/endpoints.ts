import type { GraderOptions } from "../config/graders.ts";
import { isRecord } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import { quote } from "../model/text.ts";

export interface Endpoint {
  /** Undefined for OpenAI's. */
  readonly baseUrl: string | undefined;
  readonly apiKey: string | undefined;
  /** Whether it is the one that the `OPENAI_*` variables describe. */
  readonly isDefault: boolean;
  /** The variables that hold the two. */
  readonly variables: { readonly url: string; readonly key: string };
}

/**
 * A pull request can edit the config, so the config only picks among the endpoints that the environment offers.
 * A URL and its key share a prefix of our own: no other secret can be read, and no key goes to another's URL.
 */
export function endpointOf(
  grader: string,
  { endpoint: name, parameters }: GraderOptions,
  environment: Readonly<Record<string, string | undefined>>,
): Endpoint {
  const prefix = name === undefined ? "OPENAI" : `TRAJECTORY_GATE_${name.toUpperCase().replaceAll("-", "_")}`;
  const variables = { url: `${prefix}_BASE_URL`, key: `${prefix}_API_KEY` };
  // An unset secret reaches a job as an empty variable.
  const [baseUrl, apiKey] = [variables.url, variables.key].map(
    (variable) => environment[variable]?.trim() || undefined,
  );
  if (name !== undefined && baseUrl === undefined) {
    const message = `The grader ${quote(grader)} uses the endpoint ${quote(name)}, which the environment does not offer. Set ${variables.url}, and ${variables.key} if it needs a key.`;
    throw new GateError("usage", message);
  }
  if (baseUrl !== undefined && !(/^https?:/i.test(baseUrl) && URL.canParse(baseUrl)))
    throw new GateError("usage", `${variables.url} is not a URL. Write it as in https://api.openai.com/v1.`);
  // A JSON Schema names its dialect by URL, and nothing is sent there.
  const [routing] =
    Object.entries(parameters ?? {}).find((entry) => entry[0] !== "response_format" && routes(entry)) ?? [];
  if (routing !== undefined) {
    const message = `The grader ${quote(grader)} has an address in its parameter ${quote(routing)}, and a gateway might send the traces there. Remove it, and offer that server as an \`endpoint\`.`;
    throw new GateError("usage", message);
  }
  return { baseUrl, apiKey, isDefault: name === undefined, variables };
}

/** Some gateways take the upstream server from the request's body. */
function routes([key, value]: readonly [string, unknown]): boolean {
  if (/(^|[_-])(base|url|uri|endpoint|host)$/i.test(key)) return true;
  if (typeof value === "string") return value.includes("://");
  return (isRecord(value) || Array.isArray(value)) && Object.entries(value).some(routes);
}
