import * as z from "zod";
import { isRecord } from "../model/collections.ts";
import { textOf } from "../model/json-value.ts";
import type { Trial } from "../model/trial.ts";
import { wordsOf } from "../redact/labels.ts";
import { contentOf, Redactor } from "../redact/secrets.ts";

const WHO = "(?:end ?)?user|customer|client|account|member|visitor|person|patient|session|conversation|thread|device";

/** The words of a name whose value identifies a user, their session or their device. */
const IDENTIFIER = new RegExp(
  [
    `^(?:${WHO})$`,
    `\\b(?:${WHO}|distinct|anonymous|chat) ?(?:ids?|uuid|guid|key|hash|name|number|address)$`,
    "\\b(?:uid|sid|ip(?:v[46])?(?: ?addr(?:ess)?)?|remote addr(?:ess)?|forwarded for|e ?mail(?: address)?|phone(?: number)?|user ?agent)$",
    "\\b(?:first|last|full) name$",
  ].join("|"),
);

const ADDRESS_LIKE = /(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\w|\.\d)|(?<![\w:])[\da-f]{1,4}:[\da-f:]{4,40}(?![\w:])/gi;
const address = z.union([z.ipv4(), z.ipv6()]);

/** The label under which the redactor is told of each identifier. */
const LABEL = "identifier_of_user";

const isIdentifier = (name: string) => IDENTIFIER.test(wordsOf(name));

/** Tags without those that identify a user, at any depth. A list of tags gives names such as `user:c-17`. */
function withoutIdentifiers(value: unknown, dropped: unknown[]): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutIdentifiers(item, dropped));
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).flatMap(([name, item]) => {
    const [, label = name, inName] = /^([^:=]+)[:=](.+)$/.exec(name) ?? [];
    if (!isIdentifier(name) && !isIdentifier(label)) return [[name, withoutIdentifiers(item, dropped)]];
    dropped.push(item === true ? inName : item);
    return [];
  });
  return Object.fromEntries(kept);
}

/** The values that are an id. Of an object, such as a user with a plan, those are its `id`, `name` and the like. */
function idsIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(idsIn);
  if (!isRecord(value)) return typeof value === "string" || typeof value === "number" ? [value] : [];
  return Object.entries(value).flatMap(([name, item]) => (isIdentifier(`user ${name}`) ? idsIn(item) : []));
}

/**
 * A trial's tags without any identifier of its user, and a redactor that also masks those identifiers and IP
 * addresses wherever they appear. Equal values get equal masks, so a rule that compares them still decides.
 */
export function anonymise(trial: Trial, fields: readonly string[] = []) {
  const dropped = [trial.details?.user];
  const tags = withoutIdentifiers(trial.tags, dropped);
  const content = contentOf(trial);
  const text = content.map((part) => textOf(part ?? "")).join("\n");
  const addresses = (text.match(ADDRESS_LIKE) ?? []).filter((found) => address.safeParse(found).success);
  // Arguments and results keep their shape, so there such a field is masked. An object under it may hold much else.
  const names = Array.from(text.matchAll(/"([\w.-]{2,40})\\?":\s*(?:\\?"|\d)/g), ([, name]) =>
    name!.replace(/\./g, "_"),
  );
  const known = [...idsIn(dropped), ...addresses].map((id) => ({ [LABEL]: String(id) }));
  const listed = new Set([...fields, LABEL, ...names.filter(isIdentifier)]);
  return { tags, redactor: new Redactor([...content, ...known], { fields: [...listed] }) };
}
