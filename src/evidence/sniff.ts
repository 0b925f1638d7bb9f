import { tableLayoutOf } from "../formats/csv/header.ts";
import { FORMATS } from "../formats/list.ts";
import type { ImportOptions } from "../formats/options.ts";
import type { Source } from "../formats/source.ts";
import { RUN_AGAIN, Unreadable } from "../formats/unreadable.ts";
import { HEAD_BYTES } from "./bytes.ts";

const lenient = new TextDecoder();
const NEWLINE = 10;
const MARKERS = FORMATS.flatMap((format) => format.markers);
const UPLOAD_PLAINLY = "Upload the results as plain files, gzip, zstd or zip. If it holds no results, leave it out.";

/** By their first bytes, in hex. */
const UNREAD_COMPRESSIONS = {
  bzip2: /^425a683\d(31|17)/,
  xz: /^fd377a585a/,
  lz4: /^04224d18/,
  "7-Zip": /^377abcaf/,
  RAR: /^52617221/,
};
const UNREAD_TABLES = {
  Parquet: /^50415231/,
  Arrow: /^4152524f57/,
  Avro: /^4f626a01/,
  SQLite: /^53514c697465/,
  pickle: /^800[2-5]/,
};

/** The start of a file, which is all that it is recognised by. */
export interface Start {
  readonly name: string;
  readonly head: Uint8Array;
  readonly text: string;
  /** It is named like results, or is a pipe. Damage or emptiness then cannot make it an unrelated file. */
  readonly isMeantAsResults: boolean;
}

export function startOf(name: string, head: Uint8Array, isPipe: boolean): Start {
  return {
    name,
    head,
    text: lenient.decode(head.subarray(0, HEAD_BYTES)),
    isMeantAsResults: isPipe || namedLikeResults(name),
  };
}

export function namedLikeResults(name: string): boolean {
  return /\.(json|jsonl|ndjson|zip|eval)(\.(gz|zstd?|bz2|xz|lz4|br))?$/i.test(name);
}

/** A harness that lists its failures in a file of their own leaves that file empty after a clean run. */
export function listsFailures(name: string): boolean {
  return /(^|[/._-])(failures|failed|errors)\.[^/]+$/i.test(name);
}

export function beginsLikeResults({ text }: Start): boolean {
  return hasKey(text, ["task_id", ...MARKERS]);
}

/** In either kind of quotes, since Python prints a dictionary with single ones. */
function hasKey(text: string, keys: readonly string[]): boolean {
  return new RegExp(`["'](${keys.join("|")})["']\\s*:`).test(text);
}

/** Throws for a file that is empty, or that plainly holds results in a form that we do not read. */
export function refuseUnreadable({ name, head, text, isMeantAsResults }: Start, options: ImportOptions): void {
  const isWide =
    /^(\ufffd\ufffd)?\0?[{[]\0/.test(text) ||
    (/^(\ufffd\ufffd)?\0?[^\0]\0/.test(text) && tableLayoutOf(text.replace(/[\0\ufffd]/g, ""), options.fields));
  if (isWide) throw new Unreadable("is UTF-16 text", "Save it as UTF-8 (in PowerShell: `-Encoding utf8`).");
  if (String.fromCharCode(...head.subarray(257, 262)) === "ustar")
    throw new Unreadable("is a tar archive", UPLOAD_PLAINLY);

  const magic = Buffer.from(head.subarray(0, 6)).toString("hex");
  const kindAmong = (kinds: Record<string, RegExp>) => Object.keys(kinds).find((kind) => kinds[kind]!.test(magic));
  const compression = kindAmong(UNREAD_COMPRESSIONS) ?? (/\.(jsonl?|csv)\.br$/i.test(name) ? "Brotli" : undefined);
  if (compression && !/\.(log|txt|html|png|jpe?g|svg|mp4|webm)\.\w+$/i.test(name))
    throw new Unreadable(`is compressed with ${compression}, which is not read`, UPLOAD_PLAINLY);
  const table = kindAmong(UNREAD_TABLES);
  const namesResults =
    /(result|trial|shard|rollout|trace|trajector)[^/]*$/i.test(name) ||
    (/task_id|trace_id/.test(text) && /success|reward/.test(text));
  const isYaml =
    /\.ya?ml$/i.test(name) && /^[\s-]*task_id:/m.test(text) && /^[\s-]*success: (true|false)\s*$/m.test(text);
  if ((table && namesResults) || isYaml)
    throw new Unreadable(
      `is a ${table ?? "YAML"} file, which is not read`,
      "Write the results as JSON Lines or CSV. If it holds none, leave it out.",
    );

  const isEmpty = head.length <= HEAD_BYTES && /^\s*(\[\s*\]\s*)?$/.test(text);
  // NeMo Gym leaves these rollouts out of its results, and their rows have no fixed shape.
  if (!isEmpty && /rollouts_failures\.jsonl(\.\w+)?$/.test(name))
    throw new Unreadable("lists rollouts that failed to run", "Run the eval again, until this file is empty.");
  if (isEmpty && !listsFailures(name) && (isMeantAsResults || /\.[ct]sv(\.\w+)?$/i.test(name)))
    throw new Unreadable("is empty", `${RUN_AGAIN} If it is no result file, leave it out.`);
}

/** Whether a file has nothing to read: it is blank, or is a log that shows no sign of results. */
export function isNoise({ name, head, text }: Start): boolean {
  if (head.length <= HEAD_BYTES && text.trim() === "") return true;
  return /\.log$/i.test(name) && !hasKey(text, ["success", "reward", "messages", "steps", ...MARKERS]);
}

/** How a file that begins as JSON lays out its records. */
export async function jsonLayoutOf(
  source: Source,
  { text, isMeantAsResults }: Start,
): Promise<"lines" | "values" | undefined> {
  if (/^\s*\{/.test(text)) {
    const aroundBreak = /^\s*\{[^\n]*\n\s*\S/.test(text) ? text : `{${await textAroundFirstBreak(source)}`;
    // A record that is spread over lines has a key on its second line, or else a list that its first line opened.
    return /^\s*\{[^\n]*\n\s*\{/.test(aroundBreak) && !/^\s*\{[^\n]*\[\s*\n/.test(aroundBreak) ? "lines" : "values";
  }
  return /^\s*\[\s*\{/.test(text) || (isMeantAsResults && /^\s*\[(?![a-z]+\])/i.test(text)) ? "values" : undefined;
}

const AROUND = 256;

/** For a first line that is longer than the head. */
async function textAroundFirstBreak(source: Source): Promise<string> {
  let [before, after] = ["", ""];
  for await (const chunk of source.open()) {
    const at = after === "" ? chunk.indexOf(NEWLINE) : 0;
    if (at !== -1) after += lenient.decode(chunk.subarray(at, at + AROUND));
    const end = at === -1 ? chunk.length : at;
    before = (before + lenient.decode(chunk.subarray(Math.max(0, end - AROUND), end))).slice(-AROUND);
    if (after.length >= AROUND / 4) break;
  }
  return before + after;
}

/** Whether a file that does not begin as JSON may still have records on later lines, as after a banner. */
export function mayHoldLines({ name, text, isMeantAsResults }: Start): boolean {
  return isMeantAsResults || (/^\{.*"task_id"/m.test(text) && !/\.(log|md|html)$/i.test(name));
}
