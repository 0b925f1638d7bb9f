// What is hidden, and where:
// - Credentials, which `no_secrets` also finds: what secretlint's recommended rules know, bearer and Basic
//   authorization, JSON web tokens, common API keys and passwords in URLs: Everywhere, including ids, versions, file
//   names and error messages.
// - Values labelled as a password, token, secret, key or cookie, in a command, variable, header, URL, JSON, YAML or
//   XML: In text from a trial, and in the names of groups. In other names, when the value looks generated or is a URL's
//   parameter or a variable's value.
// - E-mail addresses and card numbers: In text from a trial, and in the names of groups.
// - The fields that you list, at any depth: In text from a trial, and in groups made from those fields.
//
// A value that is secret in one place is hidden wherever the text of that trial repeats it, if it has at least four
// characters, though not in the names that identify the trial or its groups. Ids, paths, amounts, digests, token counts
// and placeholders such as `$API_TOKEN` stay readable. Other personal data in free text is not recognised, and model
// settings are never read.
import { entryOf } from "../model/collections.ts";
import { textOf } from "../model/json-value.ts";
import { shorten } from "../model/text.ts";
import type { Trial } from "../model/trial.ts";
import { CREDENTIAL_HINT, credentialsIn, passwordInBasic, urlPasswordsIn } from "./credentials.ts";
import { decodingsOf, findDecoded, type Secret } from "./decoding.ts";
import { HeaderlessTables } from "./headerless.ts";
import { COMMAND_HINT, labelledIn } from "./labelled.ts";
import { type Labels, labelsFor } from "./labels.ts";
import { MASK, maskWith, replaceInJson, replaceSecrets } from "./masks.ts";
import { PERSONAL_HINT, personalIn } from "./personal.ts";
import { Repeats } from "./repeats.ts";

/** Escapes that can stand for a letter or a slash, and so hide a hint until they are decoded. */
const ENCODED = /\\[ux/]|%[\da-fA-F]{2}|&#/;
const HINT = new RegExp([ENCODED, CREDENTIAL_HINT, PERSONAL_HINT, COMMAND_HINT].map((hint) => hint.source).join("|"));

/** Far enough past any cut that a secret which begins before the cut is seen whole. */
const SCAN_MARGIN = 4096;

function recognise(text: string, labels: Labels): Secret[] {
  return [...credentialsIn(text), ...urlPasswordsIn(text), ...labelledIn(text, labels), ...personalIn(text)];
}

interface RedactorOptions {
  /** The fields that the config lists under `redact`. */
  readonly fields?: readonly string[] | undefined;
  /** False for one mask for every value. */
  readonly numbered?: boolean;
}

/**
 * Hides the secrets and personal data of one trial. It first reads all of `content`, so that a value which is secret
 * in one place is hidden in every other, under the same number: `[redacted]`, `[redacted 2]` and so on.
 */
export class Redactor {
  readonly #labels: Labels;
  readonly #numbered: boolean;
  readonly #repeats = new Repeats();
  readonly #masks = new Map<string, string>();
  /** Texts in which nothing was recognised. Showing one then takes only a search for the secrets of other texts. */
  readonly #plain = new Set<string>();

  constructor(content: readonly unknown[], { fields, numbered = true }: RedactorOptions = {}) {
    this.#labels = labelsFor(fields);
    this.#numbered = numbered;
    this.learn(content, this.#labels);
  }

  /** Takes note of the secrets in more of the trial. By default, the listed fields do not count there. */
  learn(content: readonly unknown[], labels = labelsFor()): void {
    const tables = new HeaderlessTables(labels);
    for (const part of content) {
      if (part === undefined) continue;
      this.#learn(textOf(part), labels);
      for (const value of tables.secretsIn(part)) {
        this.#maskOf(value);
        this.#hideEverywhere(value);
      }
    }
  }

  text(text: string): string {
    return replaceSecrets(text, this.#secretsIn(text), this.#maskOf);
  }

  /** A JSON value of the same shape. A hidden number becomes a string. */
  value(value: unknown): unknown {
    if (typeof value === "string") return this.text(value);
    const json = textOf(value);
    const secrets = this.#secretsIn(json);
    return secrets.length === 0 ? value : JSON.parse(replaceInJson(json, secrets, this.#maskOf));
  }

  /** The start of a value, redacted before it is shortened. */
  snippet(value: unknown, length: number): string {
    const text = textOf(value);
    const scanned = text.slice(0, length + SCAN_MARGIN);
    const clean = this.text(scanned);
    // Masks can pull the end of the scanned part, where a secret may be cut in two, into view.
    const endShows = scanned.length < text.length && clean.length <= length + 512;
    return shorten(endShows ? clean.replace(/\S{1,512}$/, "…") : clean, length);
  }

  #learn(text: string, labels: Labels): void {
    const secrets = this.#mayHoldOne(text) ? findDecoded(text, (decoded) => recognise(decoded, labels)) : [];
    if (secrets.length === 0 && labels === this.#labels) this.#plain.add(text);
    let covered = 0;
    for (const { start, end, value, onlyHere } of secrets) {
      if (start >= covered) this.#maskOf(value);
      covered = Math.max(covered, end);
      if (!onlyHere) this.#hideEverywhere(value);
    }
  }

  #hideEverywhere(value: string): void {
    // An HTML form writes a space as a plus.
    const forms = [value.replaceAll("+", " "), value.replaceAll(" ", "+"), Buffer.from(value).toString("base64")];
    for (const form of [...decodingsOf(value), ...forms]) this.#repeats.add(form, value);
    const password = passwordInBasic(value);
    if (password) this.#repeats.add(password, password);
  }

  #mayHoldOne(text: string): boolean {
    return HINT.test(text) || text.search(this.#labels.pattern) !== -1;
  }

  #secretsIn(text: string): Secret[] {
    const isPlain = this.#plain.has(text);
    if (this.#repeats.isEmpty && (isPlain || !this.#mayHoldOne(text))) return [];
    return findDecoded(text, (decoded) => [
      ...(isPlain ? [] : recognise(decoded, this.#labels)),
      ...this.#repeats.findIn(decoded),
    ]);
  }

  readonly #maskOf = (value: string): string =>
    entryOf(this.#masks, decodingsOf(value).at(-1)!, () =>
      this.#numbered && this.#masks.size > 0 ? maskWith(this.#masks.size + 1) : MASK,
    );
}

/** All that a trial holds, in the order in which its hidden values are numbered. */
export function contentOf(trial: Trial): unknown[] {
  const steps = (trial.trajectory?.steps ?? []).flatMap((step) => [step.text, step.args, step.result, step.recorded]);
  return [...steps, trial.tags, trial.details, trial.bundle, trial.reason];
}

/** For a text that belongs to no trial. */
export function redact(text: string): string {
  return new Redactor([text]).text(text);
}

/** The start of a text that belongs to no trial, redacted before it is shortened. */
export function snippet(text: string, length: number): string {
  return new Redactor([text.slice(0, length + SCAN_MARGIN)]).snippet(text, length);
}
