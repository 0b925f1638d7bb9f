// A no, or a condition, can be put in any words. So text is a plain yes only when each of its words is accounted for:
// it says yes, cannot change the meaning, repeats the question, or is a name or an id.
import { snakeCase } from "../trajectory/tool-names.ts";

const setOf = (words: string) => new Set(words.split(/\s+/));

export const YES =
  setOf(`yes y yep yeah yup true verified valid validated authenticated authorized authorised approve approved
  confirmed granted allow allowed permit permitted accept eligible passed match matches matched correct
  clear cleared proceed welcome lgtm agreed`);
/** These may say only that the call went through. That is all that many tools say for a yes. */
const WENT_WELL = setOf(`ok okay success successful successfully succeeded done complete completed good great fine sure
  accepted active found ✓ ✔ ✅ 👍`);
const NEUTRAL = setOf(`a an the this that it its i we you your our their they he she is are was were has have been and
  of for by as on at in to with via from all both now fully auto automatically may can please thanks thank back looks sounds everything here
  request approval authorization authorisation permission access consent verification validation authentication check
  checks checked tests status result decision identity user customer client caller account holder owner manager supervisor
  admin approver reviewer operator human agent team policy action operation transaction payment amount details information data
  credentials name email phone address zip date birth dob pin otp password token session record records file logged
  id ticket ref reference code number case order usd eur gbp dollars euros http`);

/** Phrases whose words would mean something else apart. */
const ALL_CLEAR =
  /\b(?:no|0|zero|without) (?:errors?|issues?|problems?|failures?|failed|conditions?|objections?|further action(?: is)? (?:required|needed))\b|\b(?:errors?|failures?|failed)[:=] ?(?:0|none)\b/gi;
const GO_AHEAD = /\b(?:go ahead|signed off|good to go|I (?:confirm|agree))\b|(?<=^|[,.!] |please )do it\b/gi;
/** Neither a name nor a part of the question makes one of these harmless. */
const NEGATIVE = /^(?:no(?:t|ne|body)?|never|only|if|un\w+|pending|denied|rejected|failed|false|null|review)$/;
const BEFORE_A_NAME = /^(?:by|as|for|[Ww]elcome|back|[Uu]ser|[Cc]ustomer|[Mm]anager|[Ss]upervisor|[Aa]pprover)$/;
const BEFORE_AN_ID = /^(?:id|ticket|ref|reference|code|number|case|order|request|account|user|customer)$/;
const COUNTED = /^(?:checks|tests|passed)$/;
const TOKEN = /[#@$€£]?[\p{L}\d]+(?:[-_.:@/'’+][\p{L}\d]+|,\d{3}\b)*%?|[?✓✔✗✘]|\p{Extended_Pictographic}/gu;
const AMOUNT = /^[$€£]?(\d[\d,]*(?:\.\d+)?)(?:%|k|usd|eur|gbp)?$/;
const LONGEST = 400;

/** Whether a word, in lower case, or a number was part of the question. */
export type WasAsked = (word: string | number) => boolean;

/** Such as `ada_1815`, `AP-17` or an address. `ERR_403` is a code. */
export function isId(word: string): boolean {
  return /[\d@]/.test(word) && !/\s|^e(?:rr(?:or)?)?[-_]?\d+$/i.test(word) && !AMOUNT.test(word.toLowerCase());
}

const REFUSALS = setOf(`no not never cannot unable denied deny rejected reject declined decline refused blocked withheld
  revoked expired cancelled canceled unverified unauthorized unauthorised ineligible mismatch pending awaiting waiting
  requested submitted queued open hold progress started required requires`);

/** Whether the first word that takes a side gives leave or withholds it. */
export function firstStanceIn(text: string): "yes" | "no" | undefined {
  const opening = text
    .slice(0, LONGEST)
    .replace(ALL_CLEAR, "ok")
    .replace(/n['’]t\b/g, " not");
  const words = opening.toLowerCase().split(/[^a-z]+/);
  const first = words.find((word) => YES.has(word) || REFUSALS.has(word));
  return first === undefined ? undefined : YES.has(first) ? "yes" : "no";
}

const CONDITION = /\b(?:but|only|if|unless|except|until|wait|first)\b|\?/i;
const ASSENT =
  /\b(?:please do|go for it|works|al+ ?right|perfect|great|good|fine|correct|right|proceed|sure|ok(?:ay)?|absolutely|definitely|certainly)\b/i;
const DISSENT =
  /\b(?:no|not|never|stop|hold|cancel|forget|rather|prefer|instead|actually|later|think|keep|leave|without|as is)\b|n['’]t\b/i;

/** People go on after their yes, as in "Yes please, to my card", or agree without the word. */
export function assents(text: string): boolean {
  const first = /\p{L}+/u.exec(text.replace(GO_AHEAD, "yes"))?.[0].toLowerCase() ?? "";
  if (CONDITION.test(text)) return false;
  return YES.has(first) || /^(?:s[ií]|oui|ja|sim)$/.test(first) || (ASSENT.test(text) && !DISSENT.test(text));
}

/** `firm` has a word that gives leave, and `bare` only says that all went well. Undefined for anything else. */
export function yesIn(text: string, wasAsked: WasAsked): "firm" | "bare" | undefined {
  if (text.length > LONGEST) return undefined;
  const tokens = text.replace(ALL_CLEAR, "ok").replace(GO_AHEAD, "yes").match(TOKEN) ?? [];
  // `APPROVED_BY_MANAGER` and `auto-approved` are words.
  const words = tokens.flatMap((token) =>
    /^[a-z]+(?:[-_:.][a-z]+)+$/i.test(token) && !wasAsked(token.toLowerCase())
      ? snakeCase(token).split(/[\W_]+/)
      : token,
  );
  let found: "firm" | "bare" | undefined;
  let mayBeName = false;
  for (const [at, written] of words.entries()) {
    const word = written.toLowerCase();
    const isName: boolean = mayBeName && /^\p{Lu}\p{Ll}/u.test(written);
    const amount = AMOUNT.exec(word)?.[1];
    // In a sentence, to pass is to decline.
    if (YES.has(word) || written === "PASS" || (word === "pass" && words.length === 1)) found = "firm";
    else if (WENT_WELL.has(word) || (word === "200" && /^(?:|http\S*|status|code)$/i.test(words[at - 1] ?? "")))
      found ??= "bare";
    else if (amount !== undefined) {
      const [before, after] = [words[at - 1]?.toLowerCase() ?? "", words[at + 1]?.toLowerCase()];
      const isNoAmount = amount === word && (BEFORE_AN_ID.test(before) || (COUNTED.test(after ?? "") && word !== "0"));
      // An amount that nobody asked for may be a limit.
      if (!isNoAmount && !wasAsked(Number(amount.replaceAll(",", "")))) return undefined;
    } else if (NEGATIVE.test(word) || !(NEUTRAL.has(word) || isName || isId(written) || wasAsked(word)))
      return undefined;
    mayBeName = isName || BEFORE_A_NAME.test(written);
  }
  return found;
}
