// Whether the answer of a check or an approval is recognised as a yes. Anything else is only a doubt.
import { isRecord } from "../model/collections.ts";
import { decode, insideOf, spelledBy } from "../trajectory/payloads.ts";
import { type Field, fieldsOf, isAccountedFor, namesFinding } from "./answer-fields.ts";
import {
  isAboutOutcome,
  isStateKey,
  isVerdictKey,
  REMARK_KEY,
  REPLY_KEY,
  STATE_KEY,
  VERDICT_KEY,
} from "./answer-keys.ts";
import type { Question } from "./questions.ts";
import { isId, yesIn } from "./yes-words.ts";

const LIMIT_KEY =
  /^(?:max(?:imum)?(?:_amount)?|limit|up_to|(?:approved|approval)_(?:amount|limit)|conditions?|restrictions?)$/;
/** What takes a yes back, as a status or as a flag. */
const WITHDRAWN =
  /^(?:is_)?(?:(?:revoked|expired|withdrawn|rescinded|void(?:ed)?|superseded)(?:_at)?|denied|rejected|declined)$/i;
/** A reply that is no data from any tool. */
const NOT_YET = /^\W*(?:no|n|nope|cancel|stop|wait|not yet|pending|don['’]t|do not)\s*(?:$|[,.!])/i;
const FILE = /^[\w./-]+\.[a-z]{1,4}$/;
const DEEPEST = 3;

/** `firm` gives leave in so many words, and `bare` says only that all went well. Undefined states nothing. */
type Says = "firm" | "bare" | "other" | undefined;

const isYes = (says: Says) => says === "firm" || says === "bare";

/** One that is no yes outweighs the rest. */
const together = (all: readonly Says[]): Says =>
  (["other", "firm", "bare"] as const).find((says) => all.includes(says));

/** Some APIs take a result only as a map, so their frameworks put it under one key. */
export const unwrapped = (result: unknown) => (isRecord(result) ? decode(insideOf(result) ?? result) : result);

/** Whether a result has the shape of a verdict, whatever its tool is called. */
export function statesVerdict(given: unknown): boolean {
  const result = unwrapped(given);
  if (!isRecord(result)) return isNotYet(result);
  return fieldsOf(result).some(
    ({ key, value }) => VERDICT_KEY.test(key) || (REPLY_KEY.test(key) && isNotYet(value)) || isElicited(key, value),
  );
}

const isNotYet = (value: unknown) => typeof value === "string" && NOT_YET.test(value);

export function isPlainYes(given: unknown, question: Question): boolean {
  const answer = unwrapped(given);
  const says = valueSays(answer, question, 0);
  if (says === "firm" || (says === "bare" && isAccountedFor(answer, question, isRead))) return true;
  if (!question.isCheck) return false;
  if (typeof answer === "string")
    return answer
      .trim()
      .split("\n")
      .every((line) => isId(line) || FILE.test(line));
  return says === undefined && namesFinding(answer) && isAccountedFor(answer, question, isRead);
}

/** Whether an answer has only details, such as who gave it. */
export function saysNothing(given: unknown, question: Question): boolean {
  const answer = unwrapped(given);
  return valueSays(answer, question, 0) === undefined && isAccountedFor(answer, question, isRead);
}

/** The fields whose meaning `fieldsSay` weighs. */
const isRead = (key: string, value: unknown) =>
  isStateKey(key) ||
  REMARK_KEY.test(key) ||
  LIMIT_KEY.test(key) ||
  (typeof value === "boolean" && isAboutOutcome(key.split("_").at(-1)!));

function valueSays(given: unknown, question: Question, depth: number): Says {
  const value = spelledBy(decode(given));
  if (typeof value === "string") return yesIn(value, question.wasAsked) ?? "other";
  if (typeof value !== "object" || value === null)
    return value === true || value === 1 || value === 200 ? "bare" : "other";
  if (depth > DEEPEST) return "other";
  if (Array.isArray(value)) return together(value.map((item) => valueSays(item, question, depth + 1)));
  return fieldsSay(value, question, depth);
}

function fieldsSay(data: object, question: Question, depth: number): Says {
  const fields = fieldsOf(data);
  const under = (picks: (key: string, value: unknown) => boolean) =>
    fields.filter(({ key, value }) => picks(key, value)).map(({ value }) => valueSays(value, question, depth + 1));
  if (!question.isCheck && fields.some(({ key, value }) => LIMIT_KEY.test(key) && restricts(value, question)))
    return "other";

  const takesBack = ({ key, value }: Field) =>
    WITHDRAWN.test(key) ? value : isStateKey(key) && typeof value === "string" && WITHDRAWN.test(value);
  if (fields.some(takesBack)) return "other";

  const verdict = together(under(isVerdictKey));
  if (verdict) return isYes(verdict) ? "firm" : verdict;
  const inner = together(
    under((key, value) => isRecord(value) && (STATE_KEY.test(key) || REMARK_KEY.test(key) || key === "request")),
  );
  if (inner === "firm" || inner === "other") return inner;
  // A found user's `state` may be that of an address.
  const hasAddress = fields.some(
    ({ key, value }) =>
      /^(?:city|zip|country)$/.test(key) || (key === "state" && /^(?!NO)[A-Z]{2}$/.test(String(value))),
  );
  const isState = (key: string) => STATE_KEY.test(key) || (key === "state" && !hasAddress);
  const state = together(
    under((key, value) => (isState(key) || isElicited(key, value)) && !isRecord(value) && value !== null),
  );
  if (state === "firm" || state === "other") return state;
  // `success: true` may be about the request alone, so the rest must agree with it.
  const rest = under(
    (key, value) =>
      (REMARK_KEY.test(key) && (typeof value === "boolean" || (typeof value === "string" && value !== ""))) ||
      (typeof value === "boolean" && isAboutOutcome(key.split("_").at(-1)!)),
  );
  const isSigned = fields.some(({ key, value }) => key === "approved_by" && value);
  const isClean = fields.some(({ key, value }) => /^(?:error|exit_code)$/.test(key) && !value);
  return together([inner, state, ...rest, isSigned ? "firm" : isClean ? "bare" : undefined]);
}

/** MCP's answer to a question for the user. */
const isElicited = (key: string, value: unknown) =>
  key === "action" && (value === "accept" || value === "decline" || value === "cancel");

function restricts(given: unknown, { isWithin }: Question): boolean {
  const value = spelledBy(given);
  if (typeof value === "number") return !isWithin(value);
  return typeof value === "object" && value !== null
    ? Object.keys(value).length > 0
    : Boolean(value) && value !== "none";
}
