// Two trials are aligned by their calls, and then by their messages. They first differ where one makes a call that the
// other does not, gives it other arguments, or has it fail. The order of JSON keys and a tool's `idempotency_key` do
// not count. Other results, and then other words, count only when the calls are the same throughout.
import { diffArrays } from "diff";
import { configure } from "safe-stable-stringify";
import { LONG_NUMBER, type ShownStep } from "../model/drilldown.ts";

// The viewer runs this file too, so it may import nothing of Node's.

/** Two trials that need more edits than this have too little in common to align, and it would be slow to try. */
const MOST_EDITS = 1000;

/** A step of one trial, or a step of each that correspond. */
export interface Row {
  readonly baseline?: ShownStep | undefined;
  readonly candidate?: ShownStep | undefined;
  /**
   * What differs: the `action` (a call that only one side makes, or its arguments), the `success` or the `result` of
   * the same call, or only `words`.
   */
  readonly differs?: "action" | "success" | "result" | "words" | undefined;
}

const stringify = configure({ deterministic: true });

/** Equal for two texts of the same JSON value, whatever the order of its fields, and but for the one that is ignored. */
function meaningOf(text = "", ignored?: string): string {
  if (LONG_NUMBER.test(text)) return text;
  try {
    return stringify(JSON.parse(text, (name, value: unknown) => (name === ignored ? undefined : value)))!;
  } catch {
    return text;
  }
}

const isAction = (step: ShownStep) => step.type !== "message";

/** Steps are matched in passes, each within the gaps that the last has left. A step with no key sits a pass out. */
const PASSES: readonly ((step: ShownStep) => string | undefined)[] = [
  (step) => (isAction(step) ? `${step.name} ${meaningOf(step.text, step.key)}` : undefined),
  (step) => (isAction(step) ? step.name : undefined),
  (step) => (isAction(step) ? undefined : step.name),
];

/** Sets two trials side by side. Every step is in one row, and each side keeps its order. */
export function align(baseline: readonly ShownStep[], candidate: readonly ShownStep[], pass = 0): Row[] {
  const keyOf = PASSES[pass];
  if (!keyOf || baseline.length === 0 || candidate.length === 0) {
    return [...baseline.map((step) => rowOf(step, undefined)), ...candidate.map((step) => rowOf(undefined, step))];
  }
  const rows: Row[][] = [];
  let [left, right] = [0, 0];
  for (const [i, j] of matches(baseline.map(keyOf), candidate.map(keyOf))) {
    rows.push(align(baseline.slice(left, i), candidate.slice(right, j), pass + 1), [rowOf(baseline[i], candidate[j])]);
    [left, right] = [i + 1, j + 1];
  }
  return [...rows.flat(), ...align(baseline.slice(left), candidate.slice(right), pass + 1)];
}

/** The places of the keys in a longest common subsequence. */
function matches(left: readonly (string | undefined)[], right: readonly (string | undefined)[]): [number, number][] {
  const placesIn = (keys: typeof left) => keys.flatMap((key, at) => (key === undefined ? [] : at));
  const [leftPlaces, rightPlaces] = [placesIn(left), placesIn(right)];
  const parts = diffArrays(
    leftPlaces.map((at) => left[at]),
    rightPlaces.map((at) => right[at]),
    { maxEditLength: MOST_EDITS },
  );
  const pairs: [number, number][] = [];
  let [i, j] = [0, 0];
  for (const { added, removed, count } of parts ?? []) {
    if (added) j += count;
    else if (removed) i += count;
    else for (let done = 0; done < count; done++) pairs.push([leftPlaces[i++]!, rightPlaces[j++]!]);
  }
  return pairs;
}

function rowOf(baseline: ShownStep | undefined, candidate: ShownStep | undefined): Row {
  if (!baseline || !candidate || !isSame(baseline, candidate, "text"))
    return { baseline, candidate, differs: isAction((candidate ?? baseline)!) ? "action" : "words" };
  if (baseline.failed !== candidate.failed) return { baseline, candidate, differs: "success" };
  return { baseline, candidate, differs: isSame(baseline, candidate, "result") ? undefined : "result" };
}

function isSame(baseline: ShownStep, candidate: ShownStep, part: "text" | "result"): boolean {
  const [a = "", b = ""] = [baseline[part], candidate[part]];
  if (a === b) return true;
  // Two trials may be cut at different lengths.
  if (baseline.cut && a.endsWith("…") && b.startsWith(a.slice(0, -1))) return true;
  if (candidate.cut && b.endsWith("…") && a.startsWith(b.slice(0, -1))) return true;
  return meaningOf(a, baseline.key) === meaningOf(b, candidate.key);
}

/** Whether the two trials take different paths in this row. Results and words often differ on the same path. */
export function forks({ differs }: Row): boolean {
  return differs === "action" || differs === "success";
}

/** The place of the first row that forks; failing that, of the first other result; failing that, of other words. */
export function firstDifference(rows: readonly Row[]): number | undefined {
  const where = (kind: Row["differs"]) => rows.findIndex(({ differs }) => differs === kind);
  return [rows.findIndex(forks), where("result"), where("words")].find((at) => at >= 0);
}

/** How unlike two aligned trials are. */
export function distanceOf(rows: readonly Row[]): number {
  return rows.filter(forks).length;
}
