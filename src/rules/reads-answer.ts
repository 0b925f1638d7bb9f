// How much of an answer the config judges. An expression may only say what the answer is about, guard against its
// absence, or test a field beside the verdict.
import { entryOf } from "../model/collections.ts";
import { type Test, testsIn } from "../trajectory/cel/reads.ts";
import { snakeCase } from "../trajectory/tool-names.ts";
import { holdsVerdict, isStateKey, isVerdictKey } from "./answer-keys.ts";
import { yesIn } from "./yes-words.ts";

/** `verdict` leaves nothing to ask. Otherwise these are the paths of the other fields that it tests, if any. */
export type Reading = "verdict" | readonly (readonly string[])[];

/** A reading is asked for at every approval of every trial. */
function remembered(read: (source: string) => Reading): (source: string) => Reading {
  const readings = new Map<string, Reading>();
  return (source) => entryOf(readings, source, () => read(source));
}

export const readingOfWhere = remembered((source) => readingOf(judging(testsIn(source))));

/** To list some noes, or to sort doubtful results with `ok`, does not say what a yes is. */
export const readingOfFailed = remembered((source) => {
  const tests = testsIn(source);
  if (tests.some(({ paths }) => paths.some(([root]) => root === "ok"))) return [];
  return readingOf(judging(tests).filter((test) => !test.isOfPresence && (test.isNegated || test.texts.length === 0)));
});

const isOfAnswer = ([root]: readonly string[]) => root === "result" || root === "text";

function readingOf(tests: readonly Test[]): Reading {
  if (tests.some(judgesVerdict)) return "verdict";
  return tests.flatMap(({ paths }) => paths.filter(isOfAnswer).map((path) => path.slice(1)));
}

/** `result.status == "success"` may be about the request alone. */
function judgesVerdict({ paths, fields, texts }: Test): boolean {
  const keys = fields.map(snakeCase);
  const says = texts.map((text) => yesIn(text, () => false));
  if (paths.some((path) => isOfAnswer(path) && path.length === 1)) return true;
  return keys.some(isVerdictKey) || says.includes("firm") || (keys.some(isStateKey) && says.includes(undefined));
}

function judging(all: readonly Test[]): Test[] {
  const tests = all.filter(({ paths }) => paths.some(isOfAnswer));
  const compared = tests.flatMap(({ paths, isOfPresence }) => (isOfPresence ? [] : paths));
  const isGuard = (path: readonly string[]) =>
    path.length === 1 || holdsVerdict(path.at(-1)!) || compared.some((one) => path.every((key, at) => key === one[at]));
  return tests.filter((test) => (test.isOfPresence ? !isGuard(test.paths[0]!) : !isTie(test)));
}

/** `result.order == subject.args.order` says what the answer is about, and not what it is. */
function isTie({ paths, fields, texts }: Test): boolean {
  const elsewhere = paths.filter((path) => !isOfAnswer(path)).flat();
  const namesVerdict = fields.some((field) => !elsewhere.includes(field) && holdsVerdict(field));
  return elsewhere.length > 0 && !namesVerdict && !texts.some((text) => /\p{L}/u.test(text));
}
