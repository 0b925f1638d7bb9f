// Whether the answer of a check or an approval is a yes or a bare acknowledgement. Anything else is only a doubt.
import { isRecord } from "../model/collections.ts";
import { decode, looksStructured, spelledBy } from "../trajectory/payloads.ts";
import { snakeCase } from "../trajectory/tool-names.ts";

const YES =
  /\b(?:yes|true|verified|valid(?:ated)?|authenticated|authori[sz]ed|approved?|confirmed|granted|allow(?:ed)?|permit(?:ted)?|accept(?:ed)?|eligible|pass(?:ed)?|match(?:es|ed)?|correct|clear(?:ed)?|go ahead|proceed|welcome|lgtm|signed off)\b|^y$/iu;
/** These may say only that the question was delivered. */
const WENT_WELL =
  /\b(?:ok(?:ay)?|success\w*|succeeded|done|completed?|good|fine|sure|no (?:errors?|issues?|problems?|failures?))\b|[✓✔✅👍]/iu;
const UNDER_WAY =
  /\b(?:sent|submitted|requested|queued|created|opened|forwarded|escalated|ask(?:ed|ing)?|pending|waiting|review)\b/i;
/** A word or two acknowledge the request, unless they are such as these. */
const CURT_NO =
  /^n$|\b(?:(?:nah|nein|non|não)\b|nope|negative|den[yi]|declin|reject|refus|block|veto|with(?:held|drawn)|revok|cancel|abort|stop|halt|hold\b|held|defer|postpon|wait|later|skip|paus|open\b|progress|processing|requir|challeng|lock|frozen|suspen|flag|fraud|suspicious|mismatch|differ|un[a-z]{3,}ed|dis[a-z]+ed|in(?:active|eligible|complete|conclusive)|abgelehnt|verweigert|rejet|rechaz|deneg|negad|recusad|rifiut|afgewezen)|отказ|отклон|нет|拒|否|不|거부/iu;
/** Before a yes, these take it back or put it off. */
const HEDGE =
  /\b(?:no|not|never|nobody|cannot|until|unless|once|if|will|be|must|needs?|pending|waiting|partial(?:ly)?|previously)\b|n['’]t\b/i;
/** After a yes, these do. */
const REVERSAL =
  /^(?: by)?["'*]* ?[:=?] ?["'*]*(?:no(?:ne|body)?|not yet|false|null|pending|0)["'*]* *(?:$|[\n.,;(])|\b(?:withdrawn|revoked|said no)\b|\b(?:but|however)\b.*(?:\b(?:not?|only|pending)\b|\b(?:differ|need|requir|mismatch)|n['’]t\b)/i;
/** An id, a number, an address, a path or a listing is what the tool found. */
const DATA = /[\d@_\n]|\w[./]\w/;

export function isPlainYes(answer: unknown): boolean {
  if (typeof answer === "string") return looksStructured(answer) || wordsSayYes(answer);
  return answer !== 0 && dataSaysYes(answer, 0) !== false;
}

function wordsSayYes(answer: string): boolean {
  const words = answer.slice(0, 240).trim();
  const firstLine = words.split("\n", 1)[0]!;
  const yes = YES.exec(words);
  const sign = yes ?? WENT_WELL.exec(words);
  if (!yes && UNDER_WAY.test(firstLine)) return false;
  if (!sign)
    return !HEDGE.test(firstLine) && (DATA.test(words) || (words.split(" ").length < 3 && !CURT_NO.test(words)));
  const before = words.slice(0, sign.index).replace(WENT_WELL, "");
  return !HEDGE.test(before) && !REVERSAL.test(words.slice(sign.index + sign[0].length));
}

/** Keys, in snake case, whose value is the verdict. */
const VERDICT_KEY =
  /^(?:(?:is|was|identity|user|manager|request)_)?(?:approved|verified|valid|authori[sz]ed|authenticated|allowed|granted|permitted|confirmed|eligible|match(?:ed)?|decision|verdict|answer)$|^(?:approval|verification|authori[sz]ation)_(?:status|state|result|decision)$/;
/** These speak only where no verdict does. A `state` is left out, since it may be an address's. */
const STATE_KEY = /^(?:status|outcome|result|response)$/;

/** Undefined for data that states no verdict, such as the user whom the tool found. */
function dataSaysYes(data: unknown, depth: number): boolean | undefined {
  if (Array.isArray(data)) return data.length === 1 && depth < 3 ? dataSaysYes(data[0], depth + 1) : undefined;
  if (!isRecord(data) || depth > 2) return undefined;
  const fields = Object.entries(data).map(([key, value]) => ({ key: snakeCase(key), value: decode(value) }));
  const verdicts = fields.filter(({ key, value }) => VERDICT_KEY.test(key) && !isRecord(value));
  if (verdicts.length > 0) return verdicts.every(({ value }) => valueSaysYes(value));
  const inner = fields.map(({ key, value }) =>
    STATE_KEY.test(key) || VERDICT_KEY.test(key) || /^(?:data|body|approval|verification|request)$/.test(key)
      ? dataSaysYes(value, depth + 1)
      : undefined,
  );
  if (inner.some((says) => says !== undefined)) return !inner.includes(false);
  const states = fields.filter(({ key, value }) => typeof value === "string" && STATE_KEY.test(key));
  if (!states.every(({ value }) => valueSaysYes(value))) return false;
  // `success: true` and `status: "ok"` may be about the request alone.
  if (states.some(({ value }) => YES.test(spaced(value as string)))) return true;
  const isUnderWay = fields.some(
    ({ key, value }) =>
      /^(?:message|state)$/.test(key) &&
      typeof value === "string" &&
      UNDER_WAY.test(spaced(value)) &&
      !wordsSayYes(spaced(value)),
  );
  return isUnderWay ? false : undefined;
}

/** `not_approved` and `APPROVED_BY_MANAGER` are words, and no ids. */
const spaced = (text: string) => (/^[a-z_]+$/i.test(text) ? text.replaceAll("_", " ") : text);

function valueSaysYes(given: unknown): boolean {
  const value = spelledBy(given);
  return typeof value === "string" ? wordsSayYes(spaced(value)) : Boolean(value);
}
