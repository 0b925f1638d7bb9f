import { scanWithSecretlint, type Secret } from "./secretlint.ts";
import { shorten } from "../model/text.ts";

export const MASK = "[redacted]";

const SECRET_NAME = String.raw`(?:api[_-]?key|(?:access|auth|refresh|session)[_-]?token|secret(?:[_-]?(?:access[_-]?)?key)?|passw(?:or)?d|private[_-]?key)`;

// What secretlint leaves out. The credential is the end of the match, or its first group.
const CREDENTIALS: readonly (readonly [string, RegExp])[] = [
  ["bearer token", /\bBearer\s+((?=[\w.~+/-]*\d)[\w.~+/-]{16,}=*)/gi],
  ["JSON web token", /\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/g],
  ["API key", /\b(?:sk-(?=[\w-]*\d)[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|AIza[\w-]{35}|gh[opsur]_\w{30,})/g],
  ["AWS key id", /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
  ["private key", /-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*(?:-----END [A-Z ]*PRIVATE KEY-----)?/g],
];

// Hidden in excerpts, but too loose to accuse an agent of a leak.
const PRIVATE: readonly RegExp[] = [
  new RegExp(String.raw`(?:${SECRET_NAME}|token|authorization)\\?"\s*:\s*\\?"((?:[^"\\]|\\[^"])+)`, "gi"),
  new RegExp(String.raw`${SECRET_NAME}\s*[=:]\s*'?([^\s"'&,;]{4,})`, "gi"),
  /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}/gi,
  /(?<![\w.-])[2-6]\d{3}(?:[ -]?\d){11,12}(?![\w-])/g,
];

// Every credential that secretlint knows is in a URL, or has a long run of characters that are not all lower-case words.
const COULD_HOLD_ONE = /:\/\/|(?<![\w+/=-]|sha256:)(?=[\w+/=-]{20})(?!\d+\b)[a-z_+/=-]*[\dA-Z]/;

function rangesOf(text: string, pattern: RegExp): (readonly [number, number])[] {
  // Nearly every text has no match, and `matchAll` would copy the pattern to find that out.
  if (text.search(pattern) === -1) return [];
  return Array.from(text.matchAll(pattern), (match) => {
    const end = match.index + match[0].length;
    return [end - (match[1] ?? match[0]).length, end] as const;
  });
}

export function findCredentials(text: string): Secret[] {
  const found = CREDENTIALS.flatMap(([kind, pattern]) => rangesOf(text, pattern).map((range) => ({ kind, range })));
  return COULD_HOLD_ONE.test(text) ? [...found, ...scanWithSecretlint(text)] : found;
}

function mask(text: string, ranges: (readonly [number, number])[]): string {
  let masked = "";
  let from = 0;
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (start >= from) masked += text.slice(from, start) + MASK;
    from = Math.max(from, end);
  }
  return masked + text.slice(from);
}

/** For names, which a reader needs whole: only credentials go. */
export function redactCredentials(text: string): string {
  // No credential is this short, and most names are.
  if (text.length < 16) return text;
  const ranges = findCredentials(text).map((secret) => secret.range);
  return mask(text, ranges);
}

/** For text from a trace: credentials, passwords, e-mail addresses and card numbers go. */
export function redact(text: string): string {
  const credentials = findCredentials(text).map((secret) => secret.range);
  return mask(text, [...credentials, ...PRIVATE.flatMap((pattern) => rangesOf(text, pattern))]);
}

// Far enough past any cut that a credential which begins before the cut is seen whole.
const SCAN_MARGIN = 4096;

/** The start of a text, redacted before it is shortened. */
export function snippet(text: string, length: number): string {
  const scanned = text.slice(0, length + SCAN_MARGIN);
  const clean = redact(scanned);
  // Masks can pull the end of the scanned part, where a credential may be cut in two, into view.
  const endShows = scanned.length < text.length && clean.length <= length + 512;
  return shorten(endShows ? clean.replace(/\S{1,512}$/, "…") : clean, length);
}
