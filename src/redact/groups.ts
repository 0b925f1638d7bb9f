import { entryOf } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { digestOf } from "../model/hash.ts";
import { isSecret, labelsFor, wordsOf } from "./labels.ts";
import { maskWith } from "./masks.ts";
import { publicName } from "./outputs.ts";
import { redact } from "./secrets.ts";

/** The second form is that of shards from version 0.2. */
const HIDDEN_GROUP = /=\[redacted(?: group [\da-f]{16}\]|\] [\da-f]{8})$/;

/**
 * Names the groups of a `group_by` as `slice=value`. A grade keeps a digest of a hidden value, by which shards and runs
 * agree on its group. Reports show a number instead. `names` are the fields that its expression reads.
 */
export function groupNamer(
  slice: string,
  names: readonly string[],
  fields?: readonly string[],
): (value: string) => string {
  const labels = labelsFor(fields);
  const meanings = names.flatMap((name) => labels.of(name) ?? []);
  const groups = new Map<string, string>();
  return (value) =>
    entryOf(groups, value, () => {
      const name = `${slice}=${value}`;
      const isPrivate = meanings.some((label) => label === "listed" || label === "secret" || isSecret(label, value));
      if (!isPrivate && redact(value) === value && publicName(name) === name) return name;
      return `${slice}=${maskWith(`group ${digestOf(`group\0${name}`).slice(-16)}`)}`;
    });
}

/** Numbers hidden groups in the order in which it meets them, alike in every run that it is given. */
export function hiddenGroupNumberer() {
  const slices = new Map<string, Map<string, string>>();
  const isHidden = (name: string) => name.includes("=[redacted") && HIDDEN_GROUP.test(name);
  const group = (name: string): string => {
    if (!isHidden(name)) return name;
    const slice = name.replace(HIDDEN_GROUP, "");
    const groups = entryOf(slices, slice, () => new Map<string, string>());
    return entryOf(groups, name, () => `${slice}=${maskWith(groups.size + 1)}`);
  };
  const run = (graded: Run): Run => {
    if (!graded.grades.some((grade) => grade.slices.some(isHidden))) return graded;
    return { ...graded, grades: graded.grades.map((grade) => ({ ...grade, slices: grade.slices.map(group) })) };
  };
  return { group, run };
}

/** The words of a tag's name that mark its values as secret or personal. */
const PRIVATE_NAME =
  /passw|passphrase|secret|credential|\b(pass|pwd|pin|token|key|apikey|auth|authorization|bearer|jwt|cookie|session|e ?mail|phone|mobile|address|ip|ssn|iban|card|dob|birth\w*|username|surname|(user|customer|patient|first|last|full) name|(user|customer|patient|account) (id|number))s?\b|^(user|customer|patient)$/;

/** Whether `init` should not suggest grouping by a tag, since its values would name groups in every report. */
export function looksPrivate(name: string, values: ReadonlySet<unknown>): boolean {
  const words = wordsOf(name);
  const texts = [...values].filter((value) => typeof value !== "boolean").map(String);
  return texts.some((text) => PRIVATE_NAME.test(words) || redact(text) !== text);
}
