import { entryOf } from "../model/collections.ts";
import type { PendingGrade } from "../model/grade.ts";
import { digestOf } from "../model/hash.ts";
import { type Plan, taskKey } from "../model/trial.ts";
import { CREDENTIAL_HINT, credentialsIn, urlPasswordsIn } from "./credentials.ts";
import { findDecoded, type Secret } from "./decoding.ts";
import { labelledIn } from "./labelled.ts";
import { labelsFor, looksGenerated } from "./labels.ts";
import { MASK, maskWith, replaceSecrets } from "./masks.ts";

/** A digest of a shorter secret, such as a password, could confirm a guess. */
const SHORTEST_UNGUESSABLE = 20;

/** Any secret that a name can hold is longer, with its label. */
const SHORTEST_TEXT = 10;

/** As in a trial's fingerprint. */
const BASE64_DIGEST = /^[a-z\d+/]{43}=$/i;

const ONE_WORD = /^[\w./-]+$/;

const PARAMETER_OR_VARIABLE = /(?:[?&][\w-]+|[A-Z]_[A-Z]+)=["']?$/;

/** A reader needs names and our own sentences whole, so only what is plainly a secret goes. */
function secretsIn(text: string): Secret[] {
  const labelled = labelledIn(text, labelsFor(), false).filter(
    ({ start, value }) =>
      looksGenerated(value) || PARAMETER_OR_VARIABLE.test(text.slice(Math.max(0, start - 64), start)),
  );
  return [...credentialsIn(text), ...urlPasswordsIn(text), ...labelled];
}

/** One word has no room for a label, a URL or an escape, so only a credential could be secret in it. */
function isPlainName(text: string): boolean {
  return ONE_WORD.test(text) && !CREDENTIAL_HINT.test(text);
}

/** Remembers its answers, since a run repeats a few names many times. */
function hider(maskOf: (value: string) => string): (text: string) => string {
  const seen = new Map<string, string>();
  return (text) => {
    if (text.length < SHORTEST_TEXT || isPlainName(text) || BASE64_DIGEST.test(text)) return text;
    if (seen.size > 10_000) seen.clear();
    return entryOf(seen, text, () => replaceSecrets(text, findDecoded(text, secretsIn), maskOf));
  };
}

const aliasOf = (value: string) => maskWith(digestOf(`name\0${value}`).slice(-12));

/**
 * A name that identifies something, with an alias in place of each credential. Different names stay different, a name
 * has the same alias in every run, and a second pass changes nothing.
 */
export const publicName = hider(aliasOf);

const isPublic = (name: string | null | undefined) => !name || publicName(name) === name;

/** A grade under the public forms of its names. Nearly always, that is the grade itself. */
export function withPublicNames(grade: PendingGrade): PendingGrade {
  if (isPublic(grade.suite) && isPublic(grade.taskId) && isPublic(grade.traceId) && isPublic(grade.taskVersion))
    return grade;
  const [suite, taskId] = [grade.suite && publicName(grade.suite), publicName(grade.taskId)];
  const [traceId, taskVersion] = [grade.traceId, grade.taskVersion].map((name) => name && publicName(name));
  return { ...grade, suite, taskId, task: taskKey(suite, taskId), traceId, taskVersion };
}

/** A plan whose tasks are named as their grades are. */
export function publicPlan(plan: Plan): Plan {
  const tasks = plan.tasks.map(({ id, version }) => ({ id: publicName(id), version: version && publicName(version) }));
  return { ...plan, suite: plan.suite && publicName(plan.suite), tasks };
}

const publicText = hider((value) => (value.length < SHORTEST_UNGUESSABLE ? MASK : aliasOf(value)));

/**
 * Every output passes through here, as data, before it is rendered: it gives a JSON copy with no credential in any
 * string or key. Text from a trial has been through that trial's `Redactor` before it was shortened.
 */
export function redactAll<T>(value: T): T {
  return redactInPlace(typeof value === "string" ? value : JSON.parse(JSON.stringify(value))) as T;
}

function redactInPlace(value: unknown): unknown {
  if (typeof value === "string") return publicText(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(redactInPlace);
  const record = value as Record<string, unknown>;
  let renamed = false;
  for (const key in record) {
    record[key] = redactInPlace(record[key]);
    renamed ||= publicName(key) !== key;
  }
  return renamed ? Object.fromEntries(Object.entries(record).map(([key, item]) => [publicName(key), item])) : record;
}

/** Copying many trials at once is quicker than one at a time. */
const BATCH = 1000;

export function* inRedactedBatches<T, Out>(items: readonly T[], present: (item: T) => Out): Generator<Out> {
  for (let from = 0; from < items.length; from += BATCH) yield* redactAll(items.slice(from, from + BATCH).map(present));
}
