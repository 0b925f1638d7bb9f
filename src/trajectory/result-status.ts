import { isRecord } from "../model/collections.ts";
import { decode, insideOf, looksStructured, spelledBy, unpackMcp } from "./payloads.ts";

// What a result says of its own call. Only a convention makes a failure certain. Anything that merely looks like one is
// a doubt, which costs nothing unless a rule's answer depends on it.

/** A result that may or may not mean failure. */
export interface Doubt {
  /** The word or key that raised it. It comes from the lists below, so it can be shown. */
  readonly sign: string;
  /** An expression that is true of such results, where a short one can be given. */
  readonly test?: string;
  /** It may as well be a lookup's honest "no". */
  readonly mayBeAnswer: boolean;
}

/** `error` is one in so many words, `failed` a structured result that says no, and undefined no sign of failure. */
export type ResultStatus = "error" | "failed" | Doubt | undefined;

/** How tools and agent frameworks begin an error. "Error: none" and "Error rate: 2%" are none. */
const ERROR_OPENING =
  /^\s*(?:(?:[\w.]*(?:Error|Exception)|error|ERROR)(?::(?! *(?:0|[Nn]one|null)\b)|\(|$)|Error(?: \w+ing\b| (?:in|while|from|code|occurred)\b| [-\d[])|An error occurred|Traceback \(most recent|MCP error -?\d|<tool_use_error>)/;

const setOf = (words: string) => new Set(words.split(/\s+/));

const TROUBLE = setOf(`error errors errored err exception fail fails failed failure failures failing fatal panic crashed
  unsuccessful unable denied declined rejected refused forbidden unauthorized unauthorised unauthenticated blocked aborted
  interrupted killed timeout timed unavailable unreachable invalid incorrect wrong mismatch expired exceeded insufficient
  sorry oops awaiting unverified econnreset econnrefused etimedout enoent eacces
  erreur échec fehler fehlgeschlagen erro errore falló falha ошибка`);
/** These are common in any prose, so they count only in a short opening sentence. */
const NEGATIVE =
  setOf(`not cannot can't couldn't didn't doesn't don't isn't wasn't won't missing unknown required requires
  limited locked suspended problem`);
const NONE_OF = setOf("0 no zero without");
const OTHER_SIGN =
  /[❌✗✘⛔🚫]|错误|錯誤|失败|失敗|エラー|오류|실패|\bexit(?:ed)?(?: with)?(?: code| status)?:? -?[1-9]\d*|(?:^|HTTP\S* |status(?:.code)?\W+)[45]\d\d(?= [a-z]|:)|(?:HTTP\S* |Response \[)[45]\d\d|too many requests|bad (?:request|gateway)|^no (?:such|match\w*|results?|\w+ found)\b|^no\W*$|^(?:\w+\.)*\w+(?:Error|Exception)(?![\w.])/iu;
const OPENING = 240;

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

function statusOfText(text: string): ResultStatus {
  if (ERROR_OPENING.test(text.slice(0, OPENING))) return "error";
  const trimmed = text.trim();
  const opening = /^[^\n]*/.exec(trimmed.slice(0, OPENING))![0];
  // A command's output ends with how it went.
  const ending = trimmed.includes("\n") ? trimmed.slice(trimmed.lastIndexOf("\n") + 1).slice(0, OPENING) : "";
  const sign = signIn(opening, trimmed.length <= OPENING && !looksStructured(text)) ?? signIn(ending, false);
  if (sign === undefined) return undefined;
  const mayBeAnswer = /^no\b|\bnot (?:found|exist)/i.test(opening);
  return { sign, test: `text.contains(${JSON.stringify(sign)})`, mayBeAnswer };
}

function signIn(line: string, isShort: boolean): string | undefined {
  // A file's name or a path is one word, and so no sign.
  const words = line.match(/[\p{L}\d]+(?:['./\\-][\p{L}\d]+)*/gu) ?? [];
  const at = words.findIndex((word, index) => {
    const lower = word.toLowerCase();
    if (!TROUBLE.has(lower) && !(isShort && NEGATIVE.has(lower))) return false;
    const isCounted = /^\d+$/.test(words[index - 1] ?? "");
    const none = NONE_OF.has(words[index - 1]?.toLowerCase() ?? "");
    return !none && (isCounted || !/^(?:0|none|null|false)$/i.test(words[index + 1] ?? ""));
  });
  if (at === -1) return OTHER_SIGN.exec(line)?.[0] ?? /"(?:success|ok)": ?false/.exec(line)?.[0];
  const pair = `${words[at]} ${words[at + 1]}`;
  return /^not [a-z]+$/i.test(pair) && line.includes(pair) ? pair : words[at];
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

const FAILED_STATE = /^(?:error|errored|fail|failed|failure)$/i;
const DOUBTFUL_STATE =
  /^(?:[a-z]+_){0,3}(?:error|failed|failure|denied|declined|rejected|refused|blocked|forbidden|unauthori[sz]ed|unverified|invalid|mismatch|expired|timeout|timed.out|unavailable|aborted|rate.limited|not.[a-z]+|(?:pending|awaiting|requires|needs).(?:approval|confirmation|action)|approval.required)$/i;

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
