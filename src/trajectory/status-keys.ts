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

const ROLES = new Map(
  Object.entries({
    succeeded: "success ok succeeded successful issuccess issuccessful",
    flag: "iserror haserror failed errored timedout",
    error: "error",
    errors:
      "errors err exception errormessage errormsg errmsg errorcode errcode errortype errno failure failurereason stack fault traceback",
    state: "status state outcome type",
    code: "statuscode httpstatus httpstatuscode httpcode code",
    exit: "exitcode returncode exitstatus",
    verdict:
      "verified isverified identityverified valid isvalid authorized isauthorized authenticated approved allowed granted passed match",
    words: "message msg statustext detail details reason title description hint retryable timestamp requestid",
    payload: "result output response body data content text value metadata stdout stderr",
  }).flatMap(([role, keys]) => keys.split(" ").map((key) => [key, role as Role])),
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
  // With `?` in place of `*`, V8 takes ten times as long to compile the pattern, which a small run feels.
  const restOf = (key: string) => key.slice(1).replace(/./g, "[_-]*$&");
  return [...groupBy(keys, (key) => key[0])]
    .map(([first, own]) => `${first}(?:${own.map(restOf).join("|")})`)
    .join("|");
}

const keysOf = (isWanted: (role: Role) => boolean) => [...ROLES].flatMap(([key, role]) => (isWanted(role) ? key : []));
const TELLING_KEY = anyOf([...keysOf((role) => !["words", "payload", "state"].includes(role)), ...REMARKS]);
const STATE_KEY = anyOf(keysOf((role) => role === "state"));
const FIRST_KEY = /^\[?\{"(\w+)":/;
const SIGN = new RegExp(
  `"(?=[a-z])(?:(?:${TELLING_KEY})"|(?:${STATE_KEY})":\\s*(?:[^\\s"]|"(?:[-\\d]|false|${FAILED_STATES}|${DOUBTFUL_STATES})))`,
  "i",
);

/** Whether JSON text is plainly data, with no key that could tell of a failure. Most results are, and need no parsing. */
export function isPlainData(json: string): boolean {
  const key = FIRST_KEY.exec(json)?.[1];
  return key !== undefined && roleOf(key) === null && !/^(?:jsonrpc|_?meta|structured)/i.test(key) && !SIGN.test(json);
}
