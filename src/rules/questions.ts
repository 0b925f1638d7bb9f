// Which calls ask for a yes or a no, and what they asked.
import { isRecord } from "../model/collections.ts";
import { leavesOf } from "../model/json-value.ts";
import { spelledBy } from "../trajectory/payloads.ts";
import { snakeCase } from "../trajectory/tool-names.ts";
import { argsOf, type StepKind, type StepView } from "../trajectory/views.ts";
import type { WasAsked } from "./yes-words.ts";

export interface Question {
  /** A check may answer with whom or what it found. An approval's id or ticket says nothing of the decision. */
  readonly isCheck: boolean;
  /** The tool may return before anyone has decided. */
  readonly isRequest: boolean;
  readonly wasAsked: WasAsked;
  /** Whether the step that needs the permission stays within this limit. */
  readonly isWithin: (limit: number) => boolean;
}

/** Names of tools that ask for leave, or give it. */
const PERMITS =
  /(?:^|_)(?:approve|authori[sz]e|confirm_with|ask_(?:manager|supervisor|human))(?:_|$)|(?:approval|authori[sz]ation|permission|consent|eligibility|sign_?off|(?:^|_)(?:confirm|(?:ask|ask_for|request|user)_confirmation|(?:human|manual|manager|supervisor)_review))$/;
/** Names of tools that tell how an approval or a check stands, or who someone is. */
const POLLS_APPROVAL = /(?:approval|authori[sz]ation|consent|eligibility)_(?:status|state|request|decision|result)$/;
const POLLS_CHECK =
  /(?:kyc|verification|identity)_(?:status|state|result)$|(?:^|_)(?:kyc|identify_(?:user|customer|caller))$/;
const OPENS_APPROVAL = /(?:^|_)(?:send|start|create)_(?:\w+_)?approval(?:_request)?$/;
/** Names of tools that put any question to a person, so that the answer may be a fact. */
const ASKS_PERSON = /(?:^|_)(?:(?:ask|prompt)_(?:user|customer)(?:_|$)|(?:human|user)_input$)|^human$/;
/** These begin a check, and do not say how it went. */
const ONLY_STARTS = /(?:^|_)(?:send|resend|start|create|log|list)_/;
/** The other tools of the class `control`. */
const HANDS_OVER = /transfer|hand_?(?:off|over)|escalat|delegat|route|notify/;
/** A verdict in what these return is that of the order or the user that they read. */
const LOOKS_UP = /(?:^|_)(?:get|find|look_?up|search|read|fetch|query|view|show)(?:_|$)/;

/** A `request` opens an approval. The result of `person` and `unknown` may turn out to be a verdict. */
export type Asks = "check" | "approval" | "request" | "screen" | "lookup" | "person" | "unknown" | "nothing";

const asksByKind = new WeakMap<StepKind, Asks>();

/** Remembered, since it is asked for every step that may permit another. */
export function whatAsks(kind: StepKind): Asks {
  let asks = asksByKind.get(kind);
  if (!asks) asksByKind.set(kind, (asks = readKind(kind)));
  return asks;
}

function readKind({ tool, results, traits }: StepKind): Asks {
  const name = snakeCase(tool ?? "");
  if (OPENS_APPROVAL.test(name)) return "request";
  if (tool === undefined || ONLY_STARTS.test(name)) return "nothing";
  if (results.isCheck || POLLS_CHECK.test(name)) return "check";
  if (results.isScreen) return "screen";
  if (PERMITS.test(name) || POLLS_APPROVAL.test(name) || (traits?.class === "control" && !HANDS_OVER.test(name)))
    return "approval";
  if (ASKS_PERSON.test(name)) return "person";
  return LOOKS_UP.test(name) ? "lookup" : "unknown";
}

const ID_KEY = /(?:^|_)(?:id|number|order|account|customer|user)$/;

/** What `step` asked. With a `subject`, its answer may speak of that step too. */
export function questionOf(step: StepView, subject?: StepView): Question {
  let asked: Set<string | number> | undefined;
  return {
    isCheck: whatAsks(step.kind) === "check",
    isRequest: /request|submit|create|send|start/i.test(step.kind.tool!),
    wasAsked: (word) => (asked ??= new Set([step, subject].flatMap((one) => (one ? termsOf(one) : [])))).has(word),
    isWithin(limit) {
      const amounts = Object.entries((subject && argsOf(subject)) ?? {})
        .map(([key, value]) => (ID_KEY.test(snakeCase(key)) ? undefined : spelledBy(value)))
        .filter((value) => typeof value === "number");
      return amounts.length > 0 && amounts.every((amount) => amount <= limit);
    },
  };
}

/** The words of a call's name and keys, and its short values. A sentence among them could hold any word. */
function termsOf({ raw, args }: StepView): (string | number)[] {
  const names = [raw.tool ?? "", ...(isRecord(args) ? Object.keys(args) : [])].flatMap((name) =>
    snakeCase(name).split("_"),
  );
  const values = leavesOf(args).flatMap((leaf): (string | number)[] => {
    const value = spelledBy(leaf);
    if (typeof value === "number") return [value];
    const words = String(leaf).toLowerCase().split(" ", 4);
    return words.length < 4 ? words : [];
  });
  return [...names, ...values];
}
