import { isRecord } from "../model/collections.ts";
import { leavesOf } from "../model/json-value.ts";
import { quote } from "../model/text.ts";
import type { Step } from "../model/trial.ts";
import { errorText } from "./call-errors.ts";
import { guessClass } from "./tool-class.ts";
import { looksStructured } from "./payloads.ts";
import { type ResultStatus, statusOf } from "./result-status.ts";
import { plainDataTest, roleOf } from "./status-keys.ts";
import { COULD_NOT_READ, type Doubt, errorInFile, exitIn } from "./text-status.ts";
import { snakeCase } from "./tool-names.ts";
import { prefixed, some, type Truth, type Undecided } from "./truth.ts";

/** What is read of a step's view. */
interface Call<Self> {
  readonly raw: Step;
  readonly isPlainSuccess: boolean;
  readonly result: unknown;
  readonly envelope: { readonly isError: unknown } | undefined;
  readonly kind: {
    readonly tool: string | undefined;
    readonly results: ResultReading;
    readonly traits?: {
      readonly class: string;
      readonly entry: string | undefined;
      readonly failedSource?: string;
      readonly failed?: (step: Self) => Truth;
    };
  };
  assuming<T>(succeeded: boolean, ask: () => T): T;
}

export interface CallStatus {
  readonly succeeded: Truth;
  readonly doubt?: Doubt;
  /** The tool returned its "no" as a value, and raised no error. */
  readonly isDeliberate?: boolean;
}

const SUCCEEDED: CallStatus = { succeeded: true };
const FAILED: CallStatus = { succeeded: false };
const SAID_NO: CallStatus = { succeeded: false, isDeliberate: true };
const NO_RESULT: CallStatus = { succeeded: { undecided: "its result was not recorded" } };
const AGAINST_FLAG: Doubt = { sign: "a failure beside a flag that says there was none", mayBeAnswer: false };
const IN_FILE: Doubt = { sign: "error", test: `text.startsWith("{")`, mayBeAnswer: false };
const CUT_OFF: Doubt = { sign: "an answer that is cut off", mayBeAnswer: false };
const NO_ANSWER: Doubt = { sign: "an empty answer", mayBeAnswer: true };
const OK_WITH_ERROR: Doubt = { sign: "an error beside ok: true", test: "has(step.error)", mayBeAnswer: false };
const OK_THOUGH_DENIED: Doubt = { sign: "authorization: denied beside ok: true", mayBeAnswer: false };

/** Names of tools whose result is a verdict, and no record of something else. */
const CHECKS =
  /verif(?:y|ication)(?!.*(?:status|history))|validate|authenticate|(?:check|confirm).?identity|(?:identity|kyc).?check|check.?(?:kyc|pin|otp|password)$/i;
/** Names of tools that look for something bad, so that to find nothing is their yes. */
const SCREENS =
  /^(?=.*(?:check|screen|scan|detect))(?:.*_)?(?:fraud|sanctions?|(?:block|black|deny|watch)_?list|aml|abuse|malware)(?:_|$)/;
/** Names of tools that tell who the user is, and may answer with nothing when there is no such person. */
const IDENTIFIES = /(?:find|look.?up|get|check|identify).?(?:user|customer|account)(?:.?id|.?details)?(?:.?by.*)?$/i;
const FOUND_NONE = /^(?:no (?!response|answer|access|result|data|connection)|match$|not.found)/i;
const READS_FILE =
  /(?:^|__|[./:])(?:read|cat|view|tail)$|(?:read|get|open|show|view).?(?:text.?)?(?:file|log)s?(?:.?contents?)?$/i;
const RELAYS_TEXT =
  /(?:^|_)(?:read|cat|grep|glob|tail|view|bash|shell|logs)(?:_|$)|(?:^|_)(?:(?:get|open|show)_(?:file|log)(?:_contents?)?|(?:web|file|code)_search|search(?:_(?:web|files|code|docs))?|fetch|fetch_url|fetch_page|exec|command|terminal)$/;

/** Whether the tool is named like one that shows files, pages or output. An error in those is not the tool's own. */
const relaysText = (tool: string) => RELAYS_TEXT.test(snakeCase(tool));

/** What a tool's name and class say of how to read its results. */
export interface ResultReading {
  readonly isRead: boolean;
  readonly isCheck: boolean;
  readonly isScreen: boolean;
  readonly isPlainData: (json: string) => boolean;
}

export function resultReadingOf(tool: string, isRead: boolean): ResultReading {
  const isCheck = CHECKS.test(tool);
  return { isRead, isCheck, isScreen: SCREENS.test(snakeCase(tool)), isPlainData: plainDataTest(isRead && !isCheck) };
}

export function isPlainSuccess<View extends Call<View>>({ raw: { ok, recorded, result }, kind }: View): boolean {
  const hasOtherSay = ok !== undefined || recorded?.side_effect || recorded?.authorization || kind.traits?.failed;
  if (hasOtherSay || typeof result !== "string" || !kind.results.isPlainData(result)) return false;
  return !kind.results.isCheck || result.endsWith("}") || result.endsWith("]");
}

/** A recorded flag wins, then the tool's `failed`, then the conventions of results. With `onlyFailure`, a doubt may pass for a success. */
export function callStatus<View extends Call<View>>(step: View, onlyFailure = false): CallStatus {
  const { ok, type, recorded, flaggedFine } = step.raw;
  if (ok === false || type !== "tool_call") return ok === false ? FAILED : SUCCEEDED;
  if (ok) {
    const doubt = againstOk(step.raw);
    return doubt ? settled(step, doubt) : SUCCEEDED;
  }
  const effect = recorded?.side_effect;
  const tool = step.kind.traits;
  if (step.isPlainSuccess) return SUCCEEDED;
  const { result, envelope } = step;
  const isDenied = recorded?.authorization === "denied";
  if (envelope?.isError === true || effect === "not_started") return FAILED;
  if (isDenied && effect === "definitely_not_applied") return FAILED;
  if (result === undefined) return effect === "definitely_applied" ? SUCCEEDED : isDenied ? FAILED : NO_RESULT;

  if (tool?.failedSource === "false") return SUCCEEDED;
  const { isRead, isCheck, isScreen } = step.kind.results;
  const doubtCanFail = isDenied || tool?.failed !== undefined;
  let status = statusOf(result, { isRead, isCheck, onlyFailure: onlyFailure && !doubtCanFail });
  if (isScreen && typeof status === "object" && status.mayBeAnswer && FOUND_NONE.test(status.sign)) status = undefined;
  if (!status && isCheck && looksStructured(result)) status = CUT_OFF;
  if (!status && isEmpty(result) && (isCheck || IDENTIFIES.test(step.kind.tool!))) status = emptyAnswer(result);
  // Such a flag says only that the tool did not throw, and many harnesses write it on every result.
  if (typeof status === "string" && isRecord(result) && READS_FILE.test(step.kind.tool!))
    status = errorInDataFile(result, status);
  if (flaggedFine || envelope?.isError === false) {
    if (typeof result === "string" && status && relaysText(step.kind.tool!)) status = exitIn(result);
    else if (typeof status === "string") status = AGAINST_FLAG;
  } else if (status === "error" && typeof result === "string" && READS_FILE.test(step.kind.tool!))
    status = errorInFile(result) ?? status;
  if (typeof status === "object" && isDenied) return FAILED;
  if (typeof status === "object" && effect === "definitely_applied") status = undefined;
  return settled(step, status);
}

/** A file of messages or of colours has an `error` too. A tool's own error has few other keys, and is about the file. */
function errorInDataFile(fields: Readonly<Record<string, unknown>>, status: "error" | "failed"): ResultStatus {
  const own = Object.keys(fields).filter((key) => roleOf(key) === null && !/path|file/i.test(key));
  if (own.length === 0) return status;
  return own.length > 2 && !COULD_NOT_READ.test(errorText(fields)) ? undefined : IN_FILE;
}

/** What the rest of a record says against its `ok: true`. The result's text has no say. */
function againstOk({ recorded }: Step): Doubt | undefined {
  if (!recorded || recorded.side_effect === "definitely_applied") return undefined;
  if (recorded.authorization === "denied") return OK_THOUGH_DENIED;
  const { class: cause, message = "" } = recorded.error ?? {};
  return cause !== undefined || !/^(?:none|null)?$/i.test(message) ? OK_WITH_ERROR : undefined;
}

/** An MCP server sends a function's `None` as no content. */
function isEmpty(result: unknown): boolean {
  if (typeof result === "string") return result.trim() === "";
  if (!isRecord(result) || !Array.isArray(result.content)) return result === null;
  return leavesOf(result).length === 0;
}

function emptyAnswer(result: unknown): Doubt {
  return result ? NO_ANSWER : { ...NO_ANSWER, test: 'result == null || result == ""' };
}

/** Lets the tool's `failed` have its say on what the evidence suggests. */
function settled<View extends Call<View>>(step: View, status: ResultStatus): CallStatus {
  const tool = step.kind.traits;
  if (status === "error") return FAILED;
  if (tool?.failed) {
    // A result with a sign of failure is tried with `ok` both ways, so `!ok` picks all such results.
    const failed = some(status ? [true, false] : [true], (reading) => step.assuming(reading, () => tool.failed!(step)));
    if (typeof failed === "boolean") return failed ? SAID_NO : SUCCEEDED;
    if (status !== "failed") return { succeeded: prefixed("its tool's `failed` expression", failed) };
  }
  if (status === undefined) return SUCCEEDED;
  if (status === "failed") return SAID_NO;
  return { succeeded: howToSettleStatus(step, status), doubt: status };
}

function howToSettleStatus(step: Call<never>, { sign, test }: Doubt): Undecided {
  const others = test === undefined ? "false" : `'!ok && !(${test.replaceAll("'", "''")})'`;
  const settings = ["failed: '!ok'", `failed: ${others}`] as const;
  return prefixed(`its result may mean that it failed (${quote(sign)}).`, choice(step, settings));
}

/** Completes a sentence about a write that failed with an error of unknown cause. */
export function howToSettleEffect(step: Call<never>): Undecided {
  const settings = [
    "ambiguous: '!ok'",
    `ambiguous: '!ok && text.matches("(?i)time.{0,2}out|connection|server")'`,
  ] as const;
  return prefixed("whose error gives no cause, so it may have taken effect.", choice(step, settings));
}

function choice({ kind }: Call<never>, [yes, no]: readonly [string, string]): Undecided {
  const { tool = "", traits } = kind;
  const name = traits?.entry === undefined || traits.entry.includes("*") ? tool : traits.entry;
  const key = /^[a-z_][\w.-]*$/i.test(name) ? name : JSON.stringify(name);
  const isListed = traits?.entry !== undefined;
  // As a write, a check or an approval that is asked for twice would be a duplicate effect.
  const given = isListed ? traits.class : guessClass(tool).class;
  const line = (setting: string) => quote(`${key}: { class: ${given}, ${setting} }`);
  const ifUnlisted =
    given === "write" ? ", with `class: read` if it changes nothing" : ", with `class: write` if it changes anything";
  const beside = isListed ? ", with the tool's other keys" : ifUnlisted;
  return {
    undecided: `If so, write ${line(yes)} under \`tools\`${beside}; if not, ${line(no)}`,
    cause: "unclear-result",
  };
}
