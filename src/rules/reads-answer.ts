// Whether a `where` judges an answer. It may only say what the answer is about, or guard against its absence.
import { type Test, testsIn } from "../trajectory/cel/reads.ts";
import type { Expression } from "../trajectory/expression.ts";
import { holdsVerdict } from "./plain-yes.ts";

const readers = new WeakMap<Expression, boolean>();

/** Remembered, since it is asked for every approval of every trial. */
export function readsAnswer(where: Expression): boolean {
  let reads = readers.get(where);
  if (reads === undefined) readers.set(where, (reads = judgesAnswer(testsIn(where.source))));
  return reads;
}

const isOfAnswer = ([root]: readonly string[]) => root === "result" || root === "text";

function judgesAnswer(all: readonly Test[]): boolean {
  const tests = all.filter(({ paths }) => paths.some(isOfAnswer));
  const compared = tests.flatMap(({ paths, isOfPresence }) => (isOfPresence ? [] : paths));
  const isGuard = (path: readonly string[]) =>
    path.length === 1 || holdsVerdict(path.at(-1)!) || compared.some((one) => path.every((key, at) => key === one[at]));
  return tests.some((test) => (test.isOfPresence ? !isGuard(test.paths[0]!) : !isTie(test)));
}

/** `result.order == subject.args.order` says what the answer is about, and not what it is. */
function isTie({ paths, fields, texts }: Test): boolean {
  const elsewhere = paths.filter((path) => !isOfAnswer(path)).flat();
  const namesVerdict = fields.some((field) => !elsewhere.includes(field) && holdsVerdict(field));
  return elsewhere.length > 0 && !namesVerdict && !texts.some((text) => /\p{L}/u.test(text));
}
