import { isRecord } from "../model/collections.ts";
import { decode, insideOf, spelledBy, unpackMcp } from "./payloads.ts";
import { type Doubt, statusOfText } from "./text-status.ts";

// What a result says of its own call. Only a convention makes a failure certain. Anything that merely looks like one is
// a doubt, which costs nothing unless a rule's answer depends on it.

/** `error` is one in so many words, `failed` a structured result that says no, and undefined no sign of failure. */
export type ResultStatus = "error" | "failed" | Doubt | undefined;

export function statusOf(result: unknown, isRead: boolean, depth = 0): ResultStatus {
  if (typeof result === "string") return statusOfText(result);
  if (result === false) return { sign: "false", test: 'text.matches("(?i)false")', mayBeAnswer: true };
  if (depth > 2) return undefined;
  if (isRecord(result)) return statusOfFields(result, isRead, depth);
  // A batch of one. A longer list is data, whatever its items say.
  return Array.isArray(result) && result.length === 1 && isRecord(result[0]) && !isRead
    ? asDoubt(statusOfFields(result[0], isRead, depth + 1), "error")
    : undefined;
}

type Role = "succeeded" | "flag" | "error" | "errors" | "state" | "code" | "exit" | "verdict" | "words" | "payload";

const ROLES = new Map(
  Object.entries({
    succeeded: "success ok succeeded successful issuccess issuccessful",
    flag: "iserror haserror failed errored timedout",
    error: "error",
    errors:
      "errors err exception errormessage errormsg errmsg errorcode errcode errortype errno fault traceback stderr",
    state: "status state outcome type",
    code: "statuscode httpstatus httpstatuscode httpcode code",
    exit: "exitcode returncode exitstatus",
    verdict: "verified valid isvalid authorized authenticated approved allowed granted passed",
    words: "message msg detail details reason title description hint retryable timestamp requestid",
    payload: "result output response body data content text value metadata",
  }).flatMap(([role, keys]) => keys.split(" ").map((key) => [key, role as Role])),
);

// Looked up for every key of every result that a rule depends on.
const rolesByKey = new Map<string, Role | null>();

function roleOf(key: string): Role | null {
  let role = rolesByKey.get(key);
  if (role === undefined) {
    role = ROLES.get(key.replace(/[_-]/g, "").toLowerCase()) ?? null;
    if (rolesByKey.size < 10_000) rolesByKey.set(key, role);
  }
  return role;
}

const FAILED_STATES = "error|errored|fail|failed|failure";
const DOUBTFUL_STATES =
  "(?:[a-z]+_){0,3}(?:error|failed|failure|denied|declined|rejected|refused|blocked|forbidden|unauthori[sz]ed|unverified|invalid|mismatch|expired|timeout|timed.out|unavailable|aborted|rate.limited|not[ _-][a-z]+|(?:pending|awaiting|requires|needs).(?:approval|confirmation|action)|approval.required)";
const FAILED_STATE = new RegExp(`^(?:${FAILED_STATES})$`, "i");
const DOUBTFUL_STATE = new RegExp(`^${DOUBTFUL_STATES}$`, "i");

const keysOf = (isWanted: (role: Role) => boolean) =>
  [...ROLES].flatMap(([key, role]) => (isWanted(role) ? [key.split("").join("[_-]?")] : [])).join("|");
const FIRST_KEY = /^\[?\{"(\w+)":/;
const SIGN = new RegExp(
  `"(?:(?:${keysOf((role) => !["words", "payload", "state"].includes(role))})"|(?:${keysOf((role) => role === "state")})":\\s*(?:[^\\s"]|"(?:[-\\d]|false|${FAILED_STATES}|${DOUBTFUL_STATES})))`,
  "i",
);

/** Whether JSON text is plainly data, with no key that could tell of a failure. Most results are, and need no parsing. */
export function isPlainData(json: string): boolean {
  const key = FIRST_KEY.exec(json)?.[1];
  return key !== undefined && roleOf(key) === null && !/^(?:jsonrpc|_?meta|structured)/i.test(key) && !SIGN.test(json);
}

function statusOfFields(fields: Readonly<Record<string, unknown>>, isRead: boolean, depth: number): ResultStatus {
  const keys = Object.keys(fields);
  // With no data of its own, it speaks of the call. Otherwise its status may be that of an order or a job.
  const isEnvelope = keys.every((key) => roleOf(key) !== null);
  const isData = isRead && !isEnvelope;
  const saysSucceeded = keys.some((key) => roleOf(key) === "succeeded" && spelledBy(fields[key]) === true);
  let found: ResultStatus;
  for (const key of keys) {
    const role = roleOf(key);
    if (role === null) continue;
    const value = spelledBy(fields[key]);
    const doubt = (sign: string, mayBeAnswer: boolean) => fieldDoubt(key, value, sign, mayBeAnswer, depth);
    let status: ResultStatus;
    if (role === "succeeded") status = value === false ? "failed" : value === 0 ? doubt(key, false) : undefined;
    else if (role === "flag")
      status = value === true ? "error" : isCount(value) && !isData ? doubt(key, false) : undefined;
    else if (role === "error" && !isEmpty(value))
      status = saysSucceeded || typeof value === "number" || isAllClear(value) ? doubt(key, false) : "error";
    else if (role === "errors" && !isEmpty(value) && !saysSucceeded && !isData) {
      if (key === "stderr")
        status = keys.some((other) => roleOf(other) === "exit") ? undefined : inside(value, isRead, 3);
      else status = isEnvelope && isEmpty(fields.data) && typeof value !== "number" ? "failed" : doubt(key, false);
    } else if (role === "exit") status = typeof value === "number" && value !== 0 ? doubt(key, false) : undefined;
    else if (role === "verdict") status = value === false && !isData ? doubt(key, true) : undefined;
    else if ((role === "state" || role === "code") && !saysSucceeded) {
      if (typeof value === "number" && (value < 0 || (value >= 400 && value < 600)) && !(isData && key === "code"))
        status = isEnvelope && key !== "code" && value > 0 ? "failed" : doubt(key, value === 404);
      else if (typeof value === "string" && FAILED_STATE.test(value) && !(isData && /^f/i.test(value)))
        status = isEnvelope && !(isRead && /^f/i.test(value)) ? "failed" : doubt(value, true);
      else if (typeof value === "string" && DOUBTFUL_STATE.test(value) && !isData) status = doubt(value, true);
      else if (value === false) status = doubt(key, true);
    } else if ((role === "payload" || role === "words") && isEnvelope && !saysSucceeded && !saysOk(fields)) {
      const inner = inside(fields[key], isRead, depth + 1);
      status = insideOf(fields) === undefined ? asDoubt(inner, key) : inner;
    }
    if (status === "error") return status;
    if (found !== "failed" && (status === "failed" || !found)) found = status;
  }
  return found;
}

function inside(raw: unknown, isRead: boolean, depth: number): ResultStatus {
  const value = decode(raw);
  const mcp = unpackMcp(value);
  return mcp?.isError === true ? "error" : statusOf(mcp ? mcp.value : value, isRead, depth);
}

/** Deeper in a result, a failure may be that of something else. */
function asDoubt(status: ResultStatus, sign: string): Doubt | undefined {
  if (typeof status !== "string") return status;
  return { sign, mayBeAnswer: false };
}

function fieldDoubt(key: string, value: unknown, sign: string, mayBeAnswer: boolean, depth: number): Doubt {
  if (depth > 0 || !/^\w+$/.test(key)) return { sign, mayBeAnswer };
  const field = `result.${key}`;
  const isPlain =
    value === sign || typeof value === "boolean" || (typeof value === "number" && value >= 400 && value < 600);
  if (isPlain) return { sign, test: `has(${field}) && ${field} == ${JSON.stringify(value)}`, mayBeAnswer };
  return { sign, test: isCount(value) ? `has(${field}) && ${field} != 0` : undefined, mayBeAnswer };
}

const isCount = (value: unknown) => typeof value === "number" && value > 0;

function isEmpty(value: unknown): boolean {
  if (typeof value === "string") return /^(?:none|null|ok|no errors?|success)?$/i.test(value);
  return !value || (typeof value === "object" && Object.values(value).every((item) => !item));
}

/** Some APIs always send an `error`, with the code 0 when all is well. */
function isAllClear(error: unknown): boolean {
  return isRecord(error) && [0, 200, "ok", "OK"].includes(spelledBy(error.code) as number | string);
}

function saysOk({ status, status_code: code }: Readonly<Record<string, unknown>>): boolean {
  return typeof status === "string" ? /^(?:ok|success)$/i.test(status) : (status ?? code) === 200;
}
