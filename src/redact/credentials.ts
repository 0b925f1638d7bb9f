import { findDecoded, matchesOf, type Secret } from "./decoding.ts";
import { isMask } from "./masks.ts";
import { scanWithSecretlint } from "./secretlint.ts";
import { isSecret, looksGenerated } from "./labels.ts";

/** A secret that is known by its form alone, surely enough to accuse an agent of a leak. */
interface Credential extends Secret {
  readonly kind: string;
}

const URL_PASSWORD = /:\/\/[^\s:/?#"'\\]{0,256}:([^\s/?#"\\]{1,256})(?=@[\w[])/g;

const hasDigit = (value: string) => /\d/.test(value);

// What secretlint leaves out. A pattern takes a whole run and a test then judges it: a lookahead would be quadratic.
const FORMS: readonly (readonly [kind: string, pattern: RegExp, test?: (value: string) => boolean])[] = [
  ["bearer token", /\bBearer\s+([\w.~+/-]{16,}=*)/gi, hasDigit],
  ["basic authentication", /\bBasic\s+([a-z\d+/]{8,}=*)/gi, (value) => passwordInBasic(value) !== undefined],
  ["JSON web token", /\beyJ[\w=-]{8,}(?:\.eyJ[\w=-]{8,}\.[\w-]{8,}=*)?/g, (value) => value.includes(".")],
  ["API key", /\bsk-[\w-]{20,}/g, hasDigit],
  ["API key", /\b(?:[sr]k_(?:live|test)_\w{16,}|AIza[\w-]{35}|gh[opsur]_\w{30,}|glpat-[\w-]{20,}|hf_[a-zA-Z]{34}\b)/g],
  ["AWS key id", /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
  [
    "private key",
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----[^"-]*(?:-(?!----)[^"-]*)*(?:-----END [A-Z ]+-----)?/g,
  ],
  ["URL with a password", URL_PASSWORD, looksGenerated],
];

/**
 * A quick test that spares most texts the search. Every credential follows one of these openings, or has a long run
 * of characters that is neither lower-case words, nor a hexadecimal id.
 */
export const CREDENTIAL_HINT =
  /:\/\/|[Bb](?:earer|asic|EARER|ASIC)|PRIVATE KEY|eyJ|xox|(?<![\w+/=-])(?=[\w+/=-]{20})(?![\da-f-]+(?![\w+/=-]))(?:[a-z_+/=-]*[\dA-Z]|[a-z_+/=-]*_(?:live|test)_)/;

/** The password in the value of a Basic authorization header. */
export function passwordInBasic(value: string): string | undefined {
  if (!/^[a-z\d+/]+={0,2}$/i.test(value)) return undefined;
  return /^[!-9;-~]+:([ -~]*)$/.exec(Buffer.from(value, "base64").toString("latin1"))?.[1];
}

/** Passwords in URLs, even those too plain to accuse an agent of. */
export function urlPasswordsIn(text: string): Secret[] {
  return matchesOf(text, URL_PASSWORD).filter(({ value }) => isSecret("secret", value));
}

/** The credentials in a text that needs no decoding. */
export function credentialsIn(text: string): Credential[] {
  if (!CREDENTIAL_HINT.test(text)) return [];
  const own = FORMS.flatMap(([kind, pattern, test]) =>
    matchesOf(text, pattern).flatMap((secret) => (test?.(secret.value) === false ? [] : { ...secret, kind })),
  );
  const known = scanWithSecretlint(text).map(({ kind, range: [start, end] }): Credential => {
    const value = text.slice(start, end);
    // secretlint reports a whole URL, but a reader needs its host.
    const [password] = matchesOf(value, URL_PASSWORD);
    if (!password) return { kind, start, end, value };
    return { kind, start: start + password.start, end: start + password.end, value: password.value };
  });
  return [...own, ...known].filter(({ value }) => !isMask(value));
}

/** The kind of the first credential in a text, at any depth of encoding. */
export function credentialKindIn(text: string): string | undefined {
  return findDecoded(text, credentialsIn)[0]?.kind;
}
