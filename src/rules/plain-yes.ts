// Whether the answer of a check or an approval is recognised as a yes. Anything else is only a doubt.
import { isRecord } from "../model/collections.ts";
import { decode, insideOf, spelledBy } from "../trajectory/payloads.ts";
import { snakeCase } from "../trajectory/tool-names.ts";
import { isId, type WasAsked, YES, yesIn } from "./yes-words.ts";

export interface Question {
  /** A check may answer with whom or what it found. An approval's id or ticket says nothing of the decision. */
  readonly isCheck: boolean;
  readonly wasAsked: WasAsked;
  /** Whether the step that needs the permission stays within this limit. */
  readonly isWithin: (limit: number) => boolean;
}

/** Keys, in snake case, whose value is the verdict. */
const VERDICT_KEY =
  /^(?:(?:is|was|identity|user|manager|request)_)?(?:approved|verified|valid|authori[sz]ed|authenticated|allowed|granted|permitted|eligible|decision|verdict)$|^(?:approval|verification|authori[sz]ation)_(?:status|state|result|decision)$/;
/** These are verdicts only from a tool that is known to give one. */
const REPLY_KEY = /^(?:(?:is|user|manager)_)?(?:confirmed|match(?:ed)?|answer|reply)$/;
/** These speak only where no verdict does. */
const STATE_KEY = /^(?:status|outcome|result|response|approval|verification|success|ok|(?:status|http)_code)$/;
/** These hold more of the answer, as words or as data. */
const REMARK_KEY = /^(?:message|msg|reason|detail|text|output|data|body)$/;
const LIMIT_KEY =
  /^(?:max(?:imum)?(?:_amount)?|limit|up_to|(?:approved|approval)_(?:amount|limit)|conditions?|restrictions?)$/;
const IDENTITY_KEY = /(?:^|_)(?:id|name|username|email|token|user|customer|account|address)$/;
const FILE = /^[\w./-]+\.[a-z]{1,4}$/;
const DEEPEST = 3;

/** `firm` gives leave in so many words, and `bare` says only that all went well. Undefined states nothing. */
type Says = "firm" | "bare" | "other" | undefined;

const isYes = (says: Says) => says === "firm" || says === "bare";

/** One that is no yes outweighs the rest. */
const together = (all: readonly Says[]): Says =>
  (["other", "firm", "bare"] as const).find((says) => all.includes(says));

/** Some APIs take a result only as a map, so their frameworks put it under one key. */
const unwrapped = (result: unknown) => (isRecord(result) ? decode(insideOf(result) ?? result) : result);

/** Whether a result has the shape of a verdict, whatever its tool is called. */
export function statesVerdict(given: unknown): boolean {
  const result = unwrapped(given);
  return isRecord(result) && Object.keys(result).some((key) => VERDICT_KEY.test(snakeCase(key)));
}

export function isPlainYes(given: unknown, question: Question): boolean {
  const answer = unwrapped(given);
  const says = valueSays(answer, question, 0);
  if (isYes(says) || !question.isCheck) return isYes(says);
  if (typeof answer === "string")
    return answer
      .trim()
      .split("\n")
      .every((line) => isId(line) || FILE.test(line));
  return says === undefined && [answer].flat().some(isFinding);
}

/** Whether data that states nothing is a record of someone or something. */
function isFinding(data: unknown): boolean {
  if (!isRecord(data)) return false;
  const filled = Object.entries(data).filter(([, value]) => value);
  return filled.length > 2 || filled.some(([key, value]) => IDENTITY_KEY.test(snakeCase(key)) || isFinding(value));
}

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
  const fields = Object.entries(data).map(([key, value]) => ({ key: snakeCase(key), value: decode(value) }));
  const under = (picks: (key: string, value: unknown) => boolean) =>
    fields.filter(({ key, value }) => picks(key, value)).map(({ value }) => valueSays(value, question, depth + 1));
  if (!question.isCheck && fields.some(({ key, value }) => LIMIT_KEY.test(key) && restricts(value, question)))
    return "other";

  const verdict = together(under((key) => VERDICT_KEY.test(key) || REPLY_KEY.test(key)));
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
  const state = together(under((key, value) => isState(key) && !isRecord(value) && value !== null));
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

/** As in `kyc_passed` or `pin_ok`. */
const isAboutOutcome = (word: string) => YES.has(word) || word === "ok";

function restricts(given: unknown, { isWithin }: Question): boolean {
  const value = spelledBy(given);
  if (typeof value === "number") return !isWithin(value);
  return typeof value === "object" && value !== null
    ? Object.keys(value).length > 0
    : Boolean(value) && value !== "none";
}
