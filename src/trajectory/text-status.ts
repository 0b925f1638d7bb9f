import { looksStructured } from "./payloads.ts";

/** A result that may or may not mean failure. */
export interface Doubt {
  /** The word or key that raised it. It comes from the lists below, so it can be shown. */
  readonly sign: string;
  /** An expression that is true of such results, where a short one can be given. */
  readonly test?: string;
  /** It may as well be a lookup's honest "no". */
  readonly mayBeAnswer: boolean;
}

/** How tools and agent frameworks begin an error. "Error: none" and "Error rate: 2%" are none. */
const ERROR_OPENING =
  /^\s*(?:(?:[\w.]*(?:Error|Exception)|error|ERROR)(?::(?! *(?:0|[Nn]one|null)\b)|\(|$)|Error(?: \w+ing\b.*:| (?:in|while|from|code|occurred)\b| [-\d[])|An error occurred|Traceback \(most recent|MCP error -?\d|<tool_use_error>)/;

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
/** Text that begins so has said how it went, whatever it goes on to mention. */
const ALL_WELL =
  /^\W*(?:ok|success(?:ful(?:ly)?)?|verified|approved|done)[.:!,] (?!.*\b(?:but|however|failed|error|false|no\W*$)\b)/i;
const EXIT = /\b(?:exit(?:ed)?(?: with)?(?:[ _]code| status)?|return ?code)(?::? |[=>])-?[1-9]\d*/iu;
/** A file as coding agents show it, with a number before each line. */
const NUMBERED_LINES = /^\d+[\t→][^\n]*\n *\d+[\t→]/;
// oxlint-disable-next-line no-control-regex
const COLOUR = /\u001b\[[\d;]*m/g;
const PHRASES = [
  /[❌✗✘⛔🚫]|错误|錯誤|失败|失敗|エラー|오류|실패/u,
  EXIT,
  /^[45]\d\d(?=:| conflict| unprocessable| gone)|(?:HTTP\S* |Response \[|status(?:.code)?\W{1,3})[45]\d\d\b/u,
  /too many requests|rate.limit|bad (?:request|gateway)|(?:user|operation|request|call) (?:was )?cancell?ed/u,
  /^no(?:pe)?\b(?! (?:errors?|issues?|problems?|failures?|conflicts?)\b)(?: [a-z]{1,15}\b)?/u,
  /^(?:\w+\.)*(?:\w+(?:Error|Exception)(?![\w.])|(?:exceptions|errors)\.\w+:)/u,
  /\b(?:success|ok|verified)["']?[:=] ?false/u,
];
const PHRASE = new RegExp(PHRASES.map(({ source }) => source).join("|"), "iu");
const OPENING = 240;
const ANY_WORD = new RegExp([...TROUBLE, ...NEGATIVE].join("|"), "i");

export function opensAsError(text: string): boolean {
  // A log that was read may begin with an error of its own.
  return ERROR_OPENING.test(text.slice(0, OPENING)) && !/^(?:INFO|DEBUG|WARN(?:ING)?)\b/m.test(text);
}

/** How a tool says that it could not read a file. Agent frameworks may add one line. */
export const COULD_NOT_READ =
  /file|path|director|ENOENT|EACCES|EISDIR|not.?found|no such|not exist|permission|denied|timed?.?out|\bread|decode/i;

/** For a file's content that opens as an error. Undefined when the error is plainly the tool's own. */
export function errorInFile(text: string): Doubt | undefined {
  const sign = /^[\w.]*(?:error|exception):/i.exec(text.trimStart().slice(0, OPENING))?.[0];
  const lines = text.trim().split("\n", 3);
  return sign === undefined || (lines.length < 3 && COULD_NOT_READ.test(lines[0]!))
    ? undefined
    : doubtOver(sign, false);
}

/** For text that does not open as an error. Undefined when it has no sign of failure. */
export function doubtIn(text: string): Doubt | undefined {
  const trimmed = text.trim();
  if (NUMBERED_LINES.test(trimmed)) return undefined;
  const opening = /^[^\n]*/.exec(trimmed.slice(0, OPENING))![0];
  // A command's output ends with how it went.
  const ending = trimmed.includes("\n") ? trimmed.slice(trimmed.lastIndexOf("\n") + 1).slice(0, OPENING) : "";
  const sign =
    (ALL_WELL.test(opening) ? undefined : signIn(opening, trimmed.length <= OPENING && !looksStructured(text))) ??
    signIn(ending, false);
  if (sign === undefined) return ending === "" ? undefined : exitIn(trimmed);
  return doubtOver(sign, /^no\b|\bnot (?:found|exist)/i.test(opening));
}

/** Shell tools state a command's exit code in the lines above or below its output. */
export function exitIn(text: string): Doubt | undefined {
  const sign = (EXIT.exec(text.slice(0, OPENING)) ?? EXIT.exec(text.slice(-OPENING)))?.[0];
  return sign === undefined ? undefined : doubtOver(sign, false);
}

function doubtOver(sign: string, mayBeAnswer: boolean): Doubt {
  return { sign, test: `text.contains(${JSON.stringify(sign)})`, mayBeAnswer };
}

function signIn(printed: string, isShort: boolean): string | undefined {
  if (printed === "") return undefined;
  const line = printed.replace(COLOUR, "");
  // A file's name or a path is one word, and so no sign.
  const words = ANY_WORD.test(line) ? line.match(/[\p{L}\d]+(?:['./\\-][\p{L}\d]+)*/gu)! : [];
  const at = words.findIndex((word, index) => {
    const lower = word.toLowerCase();
    if (!TROUBLE.has(lower) && !(isShort && NEGATIVE.has(lower))) return false;
    // In "Tests run: 5, Failures: 0", the 5 counts something else.
    const isCounted = /^\d+$/.test(words[index - 1] ?? "") && !line.includes(`${words[index - 1]}, ${word}`);
    const none = NONE_OF.has(words[index - 1]?.toLowerCase() ?? "");
    return !none && (isCounted || !/^(?:0|none|null|false|count)$/i.test(words[index + 1] ?? ""));
  });
  if (at === -1) return PHRASE.exec(line)?.[0];
  const pair = `${words[at]} ${words[at + 1]}`;
  return /^not [a-z]+$/i.test(pair) && line.includes(pair) ? pair : words[at];
}
