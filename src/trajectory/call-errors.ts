import { isRecord } from "../model/collections.ts";
import type { FailureClass } from "../model/trial.ts";
import { textOf } from "../model/json-value.ts";

/** How tools and agent frameworks begin an error. "Errors: 0" is none. */
const ERROR_TEXT = new RegExp(
  `^\\s*"?(?:${[
    "Error(?!s?:? *(?:0|none)\\b)",
    "(?:error|ERROR|[\\w.]*(?:Error|Exception)):",
    "An error occurred",
    "Traceback \\(most recent",
    // A Python dict that was printed, not serialised.
    `\\{'error': (?:'[^']|"[^"]|\\{'|True)`,
  ].join("|")})`,
);

/** Whether a result says that its call failed. `parsed` is asked for only when the text could hold an error. */
export function reportsError(raw: unknown, parsed: () => unknown): boolean {
  if (typeof raw === "string") {
    if (ERROR_TEXT.test(raw)) return true;
    if (!raw.includes('rror"')) return false;
  }
  const result = parsed();
  return isRecord(result) && (result.isError === true || !isEmpty(result.error));
}

function isEmpty(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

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

export interface ErrorReading {
  readonly class: FailureClass;
  /** Whether a write that failed so may have happened all the same. */
  readonly ambiguous: boolean;
  /** Whether the call named something that does not exist. */
  readonly missingEntity: boolean;
}

export function readError(message: string): ErrorReading {
  const text = message.slice(0, 2000).replace(BUSINESS, "");
  const status = STATUS.exec(text)?.[1] ?? "none";
  // A server that answers 4xx has refused, whatever its words.
  const lost = PATTERNS.find(([, codes, words]) => codes.test(status) || (!status.startsWith("4") && words.test(text)));
  if (lost) return { class: lost[0], ambiguous: true, missingEntity: false };
  const missingEntity = status === "404" || NOT_FOUND.test(text);
  return { class: refusalClass(status, text), ambiguous: false, missingEntity };
}

function refusalClass(status: string, text: string): FailureClass {
  if (status === "429" || RATE_LIMITED.test(text)) return "provider";
  if (status === "401" || status === "403" || DENIED.test(text)) return "policy_denial";
  if (UNPARSED.test(text)) return "parse";
  return text.trim() === "" ? "unknown" : "tool_error";
}
