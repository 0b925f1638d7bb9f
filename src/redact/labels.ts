import { entryOf } from "../model/collections.ts";
import { isMask } from "./masks.ts";

/**
 * What a name says of the value that follows it:
 * - `listed`: the config lists it under `redact`, so the value is private whatever it is.
 * - `secret`: secret unless it is a placeholder, as after `password`.
 * - `token`: the same, but a count or a short word is not. `token` also means a unit of text, and a currency.
 * - `possible`: secret only if it looks generated, as after `auth`.
 * - `parameter`: the same, and only in a URL's query, as after `key`.
 * - `cookie`: a list of pairs whose values are secret.
 */
export type Label = "listed" | "secret" | "token" | "possible" | "parameter" | "cookie";

/** Every name that is a label holds one of these. */
const STEMS = ["pass", "pw", "secret", "token", "(?:api )?key", "auth", "cookie", "cred", "sig", "sess", "jwt"];

// Tried in order on the words of a name.
const MEANINGS: readonly (readonly [RegExp, Label | undefined])[] = [
  [
    /\b(?:page|next|continuation|idempotency|max|min|per|[be]os|pad|cache|primary|foreign|public|sort) (?:token|key)$/,
    undefined,
  ],
  [/(?:passw(?:or)?d|pass ?phrase|passcode|secret)(?: ?(?:\d+|value|hash|confirm\w*))?$/, "secret"],
  [/(?:api|access|secret|private|signing|encryption|master|account|subscription|auth) ?key(?: ?\d+| base)?$/, "secret"],
  [/(?:access|auth|refresh|session|api|bearer) ?token$/, "secret"],
  [/token$|pwd$|\b(?:db|smtp|mail|ftp|user|admin|root|redis|mysql|pg) ?pass$/, "token"],
  [/\bcookies?$/, "cookie"],
  [/^pass$|\b(?:pw|auth|authorization|credentials?|creds|jwt|jsessionid|phpsessid)$/, "possible"],
  [/\b(?:passwords|secrets|api ?keys)$/, "possible"],
  [/^(?:key|sig|session|sessionid)$|\bsignature$/, "parameter"],
  [
    / (?:ids?|names?|files?|path|dir|ur[il]|arn|ref|type|count|length|limit|usage|at|in|version|address|hint)$/,
    undefined,
  ],
  [/\b(?:password|secret|token|api ?key) \w+$/, "possible"],
];

/** As an environment variable, a `KEY` is rarely an index, and a `PASS` rarely a verdict. */
const VARIABLE = /^(?!.*(?:IDEMPOTENCY|CACHE|PRIMARY|PUBLIC|SORT)_)[A-Z\d_]+_(?:KEY|PASS)$/;

/** `dbPassword` and `DB_PASSWORD` are both "db password". */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[\W_]+/g, " ")
    .trim()
    .toLowerCase();
}

function meaningOf(name: string): Label | undefined {
  const words = wordsOf(name);
  const meaning = MEANINGS.find(([pattern]) => pattern.test(words))?.[1];
  if (meaning || !VARIABLE.test(name)) return meaning;
  return name.endsWith("KEY") ? "possible" : "token";
}

/** The names that label a secret: the usual ones, and the fields that a config lists. */
export class Labels {
  /** Matches from within a name that may be a label, to the end of that name. */
  readonly pattern: RegExp;
  readonly #listed: ReadonlySet<string>;
  readonly #meanings = new Map<string, Label | undefined>();

  constructor(fields: readonly string[]) {
    // A dotted path is known by its last part, at any depth.
    this.#listed = new Set(fields.map((field) => field.toLowerCase().replace(/.*\.(?=.)/, "")));
    const listed = [...this.#listed].map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    this.pattern = new RegExp(String.raw`(?:${[...listed, ...STEMS].join("|")})[\w-]{0,40}`, "gi");
  }

  of(name: string): Label | undefined {
    if (this.#listed.has(name.toLowerCase().replace(/^-+/, ""))) return "listed";
    if (this.#meanings.size > 10_000) this.#meanings.clear();
    return entryOf(this.#meanings, name, () => (name.search(this.pattern) === -1 ? undefined : meaningOf(name)));
  }
}

const NO_FIELDS: readonly string[] = [];
const compiled = new WeakMap<readonly string[], Labels>();

/** `fields` are those that the config lists under `redact`. */
export function labelsFor(fields = NO_FIELDS): Labels {
  if (!compiled.has(fields)) compiled.set(fields, new Labels(fields));
  return compiled.get(fields)!;
}

const PLACEHOLDER =
  /^(?:[\s*•….:;,?_=|>-]*$|\$[A-Z_]+$|\$[a-z_]+$|\$[{(]|\{\{|\{\w+\}$|%s$|<[a-z_ -]+>$|<[A-Z_ -]+>$|(?:null|none|nil|undefined|true|false|str|string|required|optional|password|secret|token)$)/;

/** A path, a URL, a digest, a date, or words and numbers joined as in an id. */
const READABLE =
  /^(?:[.~]{0,2}\/[\w.-]+\/|\w+:\/\/|sha\d+:|\d{4}-\d\d-\d\d|(?:[a-z]+|\d+)(?:[-_./:](?:[a-z]+|v?\d+))+$)/i;

/** A call, an index or a member, as in `token = lexer.next()`. */
const CODE = /^[a-z_]+(?:(?:\.[a-z_]+)+$|[a-z_.]*[([]\D*$)/i;

/** Whether a value looks like a key or a password, as opposed to a word, a number, an id or a path. */
export function looksGenerated(value: string): boolean {
  if (value.length < 6 || /[\s"']/.test(value) || READABLE.test(value) || CODE.test(value)) return false;
  return /[a-z]/i.test(value) && (/\d/.test(value) || value.length >= 16);
}

/** Whether a value is secret, given its label. */
export function isSecret(label: Label, value: string): boolean {
  if (value === "" || isMask(value)) return false;
  if (label === "listed") return !/^(?:null|None)$/.test(value);
  if (PLACEHOLDER.test(value) || (/^[a-z]+$/i.test(value) && PLACEHOLDER.test(value.toLowerCase()))) return false;
  if (label === "secret") return !/^\d{1,3}$/.test(value);
  if (label === "token" || label === "cookie")
    return value.length >= 6 && !/^(?:[\d.]{1,7}$|[.~]{0,2}\/[a-z]+(?:\/|$))/.test(value);
  return looksGenerated(value);
}

export function looksLikeCode(value: string): boolean {
  return CODE.test(value);
}
