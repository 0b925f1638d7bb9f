// The keys, in snake case, under which a check or an approval says how it went.
import { snakeCase } from "../trajectory/tool-names.ts";
import { YES } from "./yes-words.ts";

/** The value of these is the verdict. */
export const VERDICT_KEY =
  /^(?:(?:is|was|identity|user|manager|request|final)_)?(?:approved|verified|valid|authori[sz]ed|authenticated|allowed|granted|permitted|eligible|decision|verdict)$|^(?:approval|verification|authori[sz]ation)_(?:status|state|result|decision)$/;
/** These are verdicts only from a tool that is known to give one. */
export const REPLY_KEY = /^(?:(?:is|user|manager)_)?(?:confirm(?:ed)?|match(?:ed)?|answer|reply)$|^user_response$/;
/** These speak only where no verdict does. */
export const STATE_KEY =
  /^(?:status|outcome|result|response|approval|verification|kyc_status|success|ok|(?:status|http)_code)$/;
/** These hold more of the answer, as words or as data. */
export const REMARK_KEY = /^(?:message|msg|reason|detail|text|output|data|body|content)$/;

export const isVerdictKey = (key: string) => VERDICT_KEY.test(key) || REPLY_KEY.test(key);
export const isStateKey = (key: string) => STATE_KEY.test(key) || key === "state";

/** As in `kyc_passed` or `pin_ok`. */
export const isAboutOutcome = (word: string) => YES.has(word) || word === "ok";

/** Whether a field of this name would say how a question was answered. */
export function holdsVerdict(name: string): boolean {
  const key = snakeCase(name);
  return isVerdictKey(key) || STATE_KEY.test(key) || key.split("_").some(isAboutOutcome);
}
