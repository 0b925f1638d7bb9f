// `is_error: false` says only that the tool did not throw, and many harnesses write it on every result. So `failed`
// still applies, and an error or a sign of failure beside it is doubtful. The exception is text from a tool that is
// named like one that shows files, pages or output (`read_file`, `get_logs`, `grep`, `bash`, `fetch`): there the flag
// outweighs all but an exit code. `ok` in the `steps` form is final, so write it only when you know. The `status` in a
// `read` tool's data is taken to be that of the order or job that it read, unless the tool is named like a check
// (`verify_identity`, `validate_card`). A tool can say no in words that are no sign at all, so `precede` asks a
// check or an approval for a plain yes.
//
// A `where` that names the sign, as `result.status == "denied"` does, takes it for an answer. So does a `reconcile`
// lookup with "not found". Past six doubtful calls for one rule, it is inconclusive unless its answer needs none of
// them.
import { isRecord } from "../model/collections.ts";
import { decode, insideOf, looksStructured, piecesOf, spelledBy, unpackMcp } from "./payloads.ts";
import { beginsAsData, DOUBTFUL_STATE, FAILED_STATE, REMARKS, type Role, roleOf } from "./status-keys.ts";
import { type Doubt, doubtIn, opensAsError } from "./text-status.ts";

// What a result says of its own call. Only a convention makes a failure certain. Anything that merely looks like one is
// a doubt, which costs nothing unless a rule's answer depends on it.

/** `error` is one in so many words, `failed` a structured result that says no, and undefined no sign of failure. */
export type ResultStatus = "error" | "failed" | Doubt | undefined;

interface Question {
  /** Whether the tool only reads. */
  readonly isRead: boolean;
  /** Whether it checks something, such as an identity. Its data is then its answer, though it only reads. */
  readonly isCheck: boolean;
  /** Only a certain failure matters, so prose is not searched for doubts, which is most of the cost. */
  readonly onlyFailure?: boolean;
}

const givesData = ({ isRead, isCheck }: Question) => isRead && !isCheck;

export function statusOf(result: unknown, asked: Question, depth = 0): ResultStatus {
  if (typeof result === "string")
    return opensAsError(result) ? "error" : asked.onlyFailure ? undefined : doubtInText(result, asked);
  if (result === false) return { sign: "false", test: 'text.matches("(?i)false")', mayBeAnswer: true };
  if (depth > 2) return undefined;
  if (isRecord(result)) return statusOfFields(result, asked, depth);
  // Python's `return False, "why"`.
  if (Array.isArray(result) && result.length === 2 && result[0] === false && typeof result[1] === "string")
    return { sign: "false", mayBeAnswer: true };
  // A batch of one. A longer list is data, whatever its items say.
  return Array.isArray(result) && result.length === 1 && isRecord(result[0]) && !givesData(asked)
    ? asDoubt(statusOfFields(result[0], asked, depth + 1), "error")
    : undefined;
}

/** Text may hold data that could not be decoded whole: it is cut off, or more follows, as an error does. */
function doubtInText(text: string, asked: Question): Doubt | undefined {
  if (!looksStructured(text)) return doubtIn(text);
  const { pieces, words } = piecesOf(text);
  for (const piece of pieces) {
    if (beginsAsData(piece)) continue;
    const value = decode(piece);
    const doubt = typeof value === "string" ? doubtIn(piece) : asDoubt(statusOf(value, asked, 1), "error");
    if (doubt) return doubt;
  }
  return doubtIn(words) ?? (opensAsError(words) ? asDoubt("error", "error") : undefined);
}

type Fields = Readonly<Record<string, unknown>>;

/** What one field's meaning depends on. */
interface Context {
  readonly fields: Fields;
  readonly asked: Question;
  readonly depth: number;
  /** It has no data of its own, so it speaks of the call. Otherwise its status may be that of an order or a job. */
  readonly isEnvelope: boolean;
  /** What a read returned beyond an envelope. */
  readonly isData: boolean;
  readonly saysSucceeded: boolean;
}

function statusOfFields(fields: Fields, asked: Question, depth: number): ResultStatus {
  const keys = Object.keys(fields);
  const isEnvelope = keys.every((key) => roleOf(key) !== null);
  const saysSucceeded = says(fields, "succeeded");
  const context = { fields, asked, depth, isEnvelope, isData: givesData(asked) && !isEnvelope, saysSucceeded };
  let found: ResultStatus;
  for (const key of keys) {
    const role = roleOf(key);
    if (role === null) continue;
    const status = statusOfField(key, role, context);
    if (status === "error") return status;
    if (status === "failed" || !found) found = status;
  }
  return found;
}

function says(fields: Fields, role: Role): boolean {
  return Object.keys(fields).some((key) => roleOf(key) === role && spelledBy(fields[key]) === true);
}

function statusOfField(key: string, role: Role, context: Context): ResultStatus {
  const { fields, depth, isEnvelope, isData, saysSucceeded } = context;
  const value = spelledBy(fields[key]);
  const doubtIf = (holds: boolean, mayBeAnswer = false) =>
    holds ? fieldDoubt(key, value, key, mayBeAnswer, depth) : undefined;
  switch (role) {
    case "succeeded":
      return value === false ? "failed" : doubtIf(value === 0);
    case "flag":
      return value === true ? "error" : doubtIf(isCount(value) && !isData);
    case "error":
      if (isEmpty(value)) return undefined;
      return doubtIf(saysSucceeded || typeof value === "number" || isAllClear(value)) ?? "error";
    case "errors":
      if (isEmpty(value) || saysSucceeded || isData) return undefined;
      return doubtIf(!isEnvelope || !isEmpty(fields.data) || typeof value === "number") ?? "failed";
    case "exit":
      return doubtIf(typeof value === "number" && value !== 0);
    case "verdict":
      return doubtIf(value === false && !isData, true);
    case "state":
    case "code":
      return saysSucceeded ? undefined : statusOfState(key, value, context);
    case "words":
    case "payload":
      return statusOfContent(key, context);
  }
}

function statusOfState(
  key: string,
  value: unknown,
  { fields, asked, depth, isEnvelope, isData }: Context,
): ResultStatus {
  const doubt = (sign: string, mayBeAnswer: boolean) => fieldDoubt(key, value, sign, mayBeAnswer, depth);
  if (value === false) return doubt(key, true);
  if (isRecord(value)) return isData ? undefined : asDoubt(statusOf(value, asked, depth + 1), key);
  if (typeof value === "string" && FAILED_STATE.test(value)) {
    // A lookup may be telling of something else that failed.
    const mayBeOfOther = asked.isRead && /^f/i.test(value);
    return mayBeOfOther && isData ? undefined : isEnvelope && !mayBeOfOther ? "failed" : doubt(value, true);
  }
  if (typeof value === "string" && DOUBTFUL_STATE.test(value)) return isData ? undefined : doubt(value, true);
  if (key === "code") {
    // Alone, a code may be a coupon's or an area's. Beside a message and no data, it is an API's.
    const isApis = isEnvelope && (isBadStatus(value) || Object.keys(fields).some((other) => roleOf(other) === "words"));
    return isApis && !/^(?:0+|2\d\d|ok|success|null)$/i.test(String(value)) ? doubt(key, value === 404) : undefined;
  }
  if (isBadStatus(value)) return isEnvelope ? "failed" : doubt(key, value === 404);
  return typeof value === "number" && value < 0 ? doubt(key, false) : undefined;
}

const isBadStatus = (value: unknown) => typeof value === "number" && value >= 400 && value < 600;

function statusOfContent(key: string, { fields, asked, depth, isEnvelope, saysSucceeded }: Context): ResultStatus {
  const value = fields[key];
  if (!isEnvelope && !(REMARKS.includes(key) && typeof value === "string")) return undefined;
  if (saysSucceeded || saysOk(fields) || says(fields, "verdict")) return undefined;
  // FastAPI lists what was wrong with a request so.
  if (key === "detail" && Array.isArray(value) && value.some((item) => isRecord(item) && "loc" in item))
    return "failed";
  if (insideOf(fields) !== undefined) return inside(value, asked, depth + 1);
  return asked.onlyFailure ? undefined : asDoubt(inside(value, asked, depth + 1), key);
}

function inside(raw: unknown, asked: Question, depth: number): ResultStatus {
  const value = decode(raw);
  const mcp = unpackMcp(value);
  return mcp?.isError === true ? "error" : statusOf(mcp ? mcp.value : value, asked, depth);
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

function saysOk(fields: Fields): boolean {
  const { status, status_code: code } = fields;
  if (Object.keys(fields).some((key) => roleOf(key) === "exit" && fields[key] === 0)) return true;
  return typeof status === "string" ? /^(?:ok|success)$/i.test(status) : (status ?? code) === 200;
}
