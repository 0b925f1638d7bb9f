// A write's effect, by how it failed:
// - A refusal: a 4xx status, words such as "invalid", "declined" or "must", a plain `success: false`, or LangGraph's
//   pause for a person: Did not happen.
// - A timeout, a lost connection, a server failure, or an error that hides its cause ("Something went wrong"): Is
//   unknown.
// - Any other error, such as `KeyError`: Is unknown. A retry is inconclusive, and the finding gives the `ambiguous`
//   line that settles it.
//
// The effect of a write with no result is unknown too, and a retry of it is inconclusive. A number is a status code
// only at the start of the message or after `HTTP` or `status`. What the `steps` form records wins over all of this.
import { isRecord } from "../model/collections.ts";
import type { FailureClass } from "../model/trial.ts";
import { textOf } from "../model/json-value.ts";

/** The words of a failed result that say what went wrong, without the data that it echoes. */
export function errorText(result: unknown): string {
  if (!isRecord(result)) return textOf(result);
  const fields = isRecord(result.error) ? { ...result, ...result.error } : result;
  const code = [fields.status, fields.status_code, fields.statusCode, fields.code].find(Number.isInteger);
  const words = [
    result.error,
    fields.message,
    fields.status,
    fields.code,
    fields.reason,
    fields.detail,
    fields.content,
    fields.errors,
    fields.error_message ?? fields.errorMessage ?? fields.msg,
    fields.body ?? fields.result ?? fields.output ?? fields.stderr,
  ];
  const text = words.flatMap((word) => (word == null || word === true ? [] : [textOf(word)])).join(" ");
  return code === undefined ? text : `HTTP ${textOf(code)} ${text}`;
}

// A number is a status code only at the start, or after HTTP or status: "paid 500" is none.
const STATUS =
  /(?:^\W*(?:\w*error\W*)?(?:code\W*)?|HTTP(?:\/[\d.]+)?\W*(?:error\W*)?|status(?:[ _]?code)?\W*)([45]\d\d)(?![\w]|[.,]\d)/i;

// A refund's deadline and a flight's connection are the business, and an argument may be called `timeout`.
const BUSINESS =
  /\b(?:refund|return|cancell?ation|booking|payment|exchange|submission)s? deadline|deadline (?:has|had) passed|connection (?:flight|time\b(?! ?out))|(?:connection|timeout|deadline)(?:_id\b|_ms\b|\W{0,2}(?:must|should|is required))/gi;

const PATTERNS: readonly (readonly [FailureClass, RegExp, RegExp])[] = [
  ["timeout", /^(408|504)$/, /time[d_ -]*out|deadline/i],
  [
    "transport",
    /^$/,
    /connection|connect(?:\b|error)|ECONN|EPIPE|socket|network ?error|broken pipe|fetch failed|no response|\baborted\b/i,
  ],
  [
    "provider",
    /^5/,
    /server[ _]?(?:error|failure)|internal[ _]?error|bad[ _]?gateway|(?:service|server)[ _]?(?:is )?(?:temporarily )?unavailable/i,
  ],
];
const RATE_LIMITED = /rate[ _-]?limit|too many requests/i;
const DENIED =
  /unauthori[sz]ed|forbidden|not authori[sz]ed|(?:permission|access)[ _]?denied|permission.{0,20}revoked|insufficient[ _](?:permission|scope)/i;
const UNPARSED = /invalid json|json ?decode|(?:failed|unable|could not|cannot) (?:to )?parse|malformed/i;
const NOT_FOUND = /not[ _]?found|does not exist|no such|unknown (?:id|user|order|customer|account)/i;

/** Words in which a tool turns a request down, and so says that it did not act. */
const REFUSED =
  /invalid|validation|ValueError|\b(?:must|should|requires?|required|missing|already|only|too|unknown (?!error|exception|failure|cause|reason)\w+|no (?!details?|further|more info)\w+)\b|\bnon-|\bcannot be\b|\b(?<!could |did |can )not (?!be |complete|known|sure)|insufficient|exceed|declined|denied|rejected|refused|blocked|locked|expired|closed|conflict|mismatch|incorrect|unsupported|unavailable|ineligible|duplicate|bad request|out of|sold out|\btaken\b|\bfull\b|approval|confirmation|\bplease .{1,60} first\b|deadline|polic/i;
/** Words in which code says that it broke, or does not know what happened. */
const BROKE =
  /unknown (?:error|exception|failure|state|status)|unexpected (?:error|exception|failure)|unhandled|went wrong|redacted|partial|\b(?:may|might) (?:or may not )?have|(?:Type|Key|Attribute|Index|Reference|Runtime)Error|NullPointer|response|output validation|stream|not (?:receive|confirm|acknowledge)|status (?:is )?(?:not|un)/i;

/** An error that keeps its cause to itself. Whoever read it cannot have known whether the call took effect. */
const SAYS_NOTHING =
  /An error occurred while running the tool\. Please try again\.$|details are redacted|(?:unknown error|unexpected error|went wrong)(?: occurred)?\W*(?:please )?(?:try again(?: later)?\W*)?$/i;

/** LangGraph pauses a tool for a person by throwing, and runs it again from its start with their answer. */
const PAUSED = /\b(?:Graph|Node)Interrupt\b/;

const ONLY_AN_ERROR = /^\W*(?:(?:an?|error|exception|internal|unknown|occurred)\b\W*)+$/i;

export interface ErrorReading {
  readonly class: FailureClass;
  /** Whether a write that failed so may have happened all the same. */
  readonly ambiguous: boolean;
  /** Its words give no cause that is known to stop a call before it acts, so a write's effect is unknown too. */
  readonly unexplained: boolean;
  /** Whether the call named something that does not exist. */
  readonly missingEntity: boolean;
}

/** `isDeliberate` is for a result that the tool itself built to say no, as `{"success": false}` is. */
export function readError(message: string, isDeliberate: boolean): ErrorReading {
  if (PAUSED.test(message.slice(0, 200)))
    return { class: "tool_error", ambiguous: false, unexplained: false, missingEntity: false };
  const text = message.slice(0, 2000).replace(BUSINESS, "");
  const status = STATUS.exec(text)?.[1] ?? "none";
  // A server that answers 4xx has refused, whatever its words.
  const lost = PATTERNS.find(([, codes, words]) => codes.test(status) || (!status.startsWith("4") && words.test(text)));
  if (lost) return { class: lost[0], ambiguous: true, unexplained: false, missingEntity: false };
  const missingEntity = status === "404" || NOT_FOUND.test(text);
  const kind = refusalClass(status, text);
  if (kind === "tool_error" && !status.startsWith("4") && SAYS_NOTHING.test(text))
    return { class: "unknown", ambiguous: true, unexplained: false, missingEntity };
  const saysNo = isDeliberate && !ONLY_AN_ERROR.test(text);
  const isRefusal =
    status.startsWith("4") ||
    kind === "provider" ||
    kind === "policy_denial" ||
    (!BROKE.test(text) && (saysNo || kind === "parse" || missingEntity || REFUSED.test(message.slice(0, 2000))));
  return { class: kind, ambiguous: false, unexplained: !isRefusal, missingEntity };
}

function refusalClass(status: string, text: string): FailureClass {
  if (status === "429" || RATE_LIMITED.test(text)) return "provider";
  if (status === "401" || status === "403" || DENIED.test(text)) return "policy_denial";
  if (UNPARSED.test(text)) return "parse";
  return text.trim() === "" ? "unknown" : "tool_error";
}
