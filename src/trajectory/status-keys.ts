import { groupBy } from "../model/collections.ts";

// The keys and words by which structured results, in any spelling, tell how a call went.

export type Role =
  | "succeeded"
  | "flag"
  | "error"
  | "errors"
  | "state"
  | "code"
  | "exit"
  | "verdict"
  | "words"
  | "payload";

/** A dot stands where a key may have `_` or `-`. */
const KEYS: Readonly<Record<Role, string>> = {
  succeeded: "success ok succeeded successful is.success is.successful",
  flag: "is.error has.error failed errored timed.out",
  error: "error",
  errors:
    "errors err exception error.message error.msg err.msg error.code err.code error.type err.no failure failure.reason stack fault trace.back",
  state: "status state outcome type",
  code: "status.code http.status http.status.code http.code code",
  exit: "exit.code return.code exit.status",
  verdict:
    "verified is.verified identity.verified valid is.valid authorized is.authorized authenticated approved allowed granted passed match",
  words: "message msg status.text detail details reason title description hint retryable time.stamp request.id",
  payload: "result output response body data content text value meta.data std.out std.err",
};

const keysOf = (...roles: Role[]) => roles.flatMap((role) => KEYS[role].split(" "));

const ROLES = new Map(
  (Object.keys(KEYS) as Role[]).flatMap((role) => keysOf(role).map((key) => [key.replaceAll(".", ""), role] as const)),
);

// Looked up for every key of every result that a rule depends on.
const rolesByKey = new Map<string, Role | null>();

export function roleOf(key: string): Role | null {
  let role = rolesByKey.get(key);
  if (role === undefined) {
    role = ROLES.get(key.replace(/[_-]/g, "").toLowerCase()) ?? null;
    if (rolesByKey.size < 10_000) rolesByKey.set(key, role);
  }
  return role;
}

const FAILED_STATES = "error|errored|fail|failed|failure";
const DOUBTFUL_STATES =
  "(?:[a-z]+_){0,3}(?:error|failed|failure|denied|declined|rejected|refused|blocked|forbidden|unauthori[sz]ed|unverified|invalid|mismatch|expired|timeout|timed.out|unavailable|aborted|rate.limited|unknown|not[ _-](?!required|needed)[a-z]+|(?:pending|awaiting|requires|needs).(?:approval|confirmation|action)|approval.required)";
export const FAILED_STATE = new RegExp(`^(?:${FAILED_STATES})$`, "i");
export const DOUBTFUL_STATE = new RegExp(`^${DOUBTFUL_STATES}$`, "i");

/** The keys whose words are about the call, even beside data. */
export const REMARKS = ["message", "msg", "result"];

/** A pattern for any spelling of these keys. Grouped by first letter, it rules most text out at once. */
function anyOf(keys: readonly string[]): string {
  const restOf = (key: string) => key.slice(1).replaceAll(".", "[_-]*");
  return [...groupBy(keys, (key) => key[0])]
    .map(([first, own]) => `${first}(?:${own.map(restOf).join("|")})`)
    .join("|");
}

const TELLING_KEY = anyOf([...keysOf("succeeded", "flag", "error", "errors", "code", "exit", "verdict"), ...REMARKS]);
const STATE_KEY = anyOf(keysOf("state"));
const CONTENT_KEY = anyOf(keysOf("words", "payload"));
const FIRST_KEY = /^\[?\{"(\w+)":/;
const ENVELOPE_KEY = /^(?:jsonrpc|_?meta|structured|annotations$)/i;
const CONTENT = new RegExp(`"_*(?:${CONTENT_KEY})"`, "i");
const SIGN_FROM_KEY = String.raw`(?:(?:${TELLING_KEY})"|(?:${STATE_KEY})"\s*:\s*(?:[^\s"]|"(?:[-\d]|false|${FAILED_STATES}|${DOUBTFUL_STATES})))`;
const SIGN = new RegExp(String.raw`[{,]\s*"_*${SIGN_FROM_KEY}`, "i");
/** Finds a sign, unusual spacing, or words after the data. It allows for no more spacing, since that is what takes time. */
const NOT_PLAIN = new RegExp(String.raw`[{,](?: ?"_?_?${SIGN_FROM_KEY}|\t| \s)|\}\]?(?: +[^\s,\]}]|[a-z])`, "i");

/** How a result begins, and what its first key leaves to find out. */
interface Opening {
  readonly text: string;
  readonly is: "data" | "list" | "state" | "other";
}

function openingOf(json: string): Opening | undefined {
  const [text, key] = FIRST_KEY.exec(json) ?? [];
  if (key === undefined) return undefined;
  const role = ENVELOPE_KEY.test(key) ? "payload" : roleOf(key);
  if (role === null) return { text: text!, is: json.startsWith("[") ? "list" : "data" };
  return { text: text!, is: role === "state" && json.startsWith("{") ? "state" : "other" };
}

/** Whether JSON text that is cut off was data for as far as it goes. Its words are then about other things. */
export function beginsAsData(json: string): boolean {
  const is = openingOf(json)?.is;
  return (is === "data" || is === "list") && !SIGN.test(json);
}

/**
 * Makes one tool's test of whether text is JSON data and nothing more, with no key that could tell of a failure. Most
 * results are, and need no parsing. `listsAreData` is for a tool that only reads: the items of its lists are about other things.
 */
export function plainDataTest(listsAreData: boolean): (json: string) => boolean {
  // A tool's results nearly all begin alike.
  let opening: Opening | undefined;
  return (text) => {
    if (!opening || !text.startsWith(opening.text)) opening = openingOf(text);
    if (!opening || opening.is === "other") return false;
    const json = text.trimEnd();
    if (!json.endsWith(opening.is === "list" ? "}]" : "}") || json.includes("\n")) return false;
    if (opening.is === "list" && listsAreData) return true;
    return !NOT_PLAIN.test(json) && (opening.is !== "state" || !CONTENT.test(json));
  };
}
