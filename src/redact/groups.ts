import { entryOf } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { digestOf } from "../model/hash.ts";
import { isSecret, labelsFor } from "./labels.ts";
import { maskWith } from "./masks.ts";
import { publicName } from "./outputs.ts";
import { redact } from "./secrets.ts";

const HIDDEN_GROUP = /=\[redacted(?: group [\da-f]{16}\]|\] [\da-f]{8})$/;

/**
 * Names the groups of a `group_by` as `slice=value`. A grade keeps a digest of a hidden value, by which shards and runs
 * agree on its group. Reports show a number instead.
 */
export function groupNamer(slice: string, expression: string, fields?: readonly string[]): (value: string) => string {
  const labels = labelsFor(fields);
  const names = [...(expression.match(/[\w-]+/g) ?? []), ...(expression.match(/(?<=\[["'])[^"']+/g) ?? [])];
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

/** Gives a function that numbers hidden groups, alike in every run that it is given, in the order of their trials. */
export function hiddenGroupNumberer(): (run: Run) => Run {
  const slices = new Map<string, Map<string, string>>();
  const isHidden = (name: string) => name.includes("=[redacted") && HIDDEN_GROUP.test(name);
  const numbered = (name: string): string => {
    if (!isHidden(name)) return name;
    const slice = name.replace(HIDDEN_GROUP, "");
    const groups = entryOf(slices, slice, () => new Map<string, string>());
    return entryOf(groups, name, () => `${slice}=${maskWith(groups.size + 1)}`);
  };
  return (run) => {
    if (!run.grades.some((grade) => grade.slices.some(isHidden))) return run;
    return { ...run, grades: run.grades.map((grade) => ({ ...grade, slices: grade.slices.map(numbered) })) };
  };
}
