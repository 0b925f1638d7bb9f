import { entryOf } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import { base64Digest, canonical, digestOf } from "../../model/hash.ts";
import type { Scores, Trial } from "../../model/trial.ts";
import type { Fields, Reader } from "../define.ts";
import { partsOf } from "../json/document.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf, firstAmount, firstText, linesOf, recordsOf, tagsOf, versions } from "../loose.ts";
import { asNative } from "../native/mapping.ts";
import { readTrial } from "../native/record.ts";
import type { ImportOptions } from "../options.ts";
import { outcomeOf } from "../outcome.ts";
import { trialFrom } from "../recipe.ts";
import { locationOf, type RawRecord, type Source } from "../source.ts";
import { labelsOf, withLabels } from "../spans/labels.ts";
import { problemFrom, RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { conductOf, spansOf } from "./conduct.ts";

const anywhere = (...keys: string[]) => keys.flatMap((key) => [key, `testRunData.${key}`]);
const CASES = anywhere("testCases", "conversationalTestCases");
/** The names that DeepEval and pytest make of a case's position. */
const POSITIONAL = /(test_case|golden)_?\d+\]?$/;
/** DeepEval keeps copies of its last run under these names. */
const COPY = /(^|\/)\.(latest|temp)_[^/]*$/;

export function deepEvalReader(options: ImportOptions): Reader {
  const filesByRun = new Map<string, string[]>();
  return {
    async *file(source) {
      const run = await survey(source);
      const same = entryOf(filesByRun, run.digest, () => []);
      same.push(source.name);
      if (same.length > 1 && same.some((name) => COPY.test(name))) return;
      for await (const part of partsOf(source, CASES)) {
        let doubt: Unreadable | undefined;
        const make = ([raw]: readonly RawRecord[]) => {
          const read = readCase(fieldsOf(parseJson(raw!.bytes)), locationOf(raw!.place), run, options);
          doubt = read.doubt;
          return read.trial;
        };
        yield trialFrom([part], make, locationOf(part.place));
        if (doubt) yield problemFrom(doubt, locationOf(part.place));
      }
      if (run.cases === 0) throw new Unreadable("has no test cases", RUN_AGAIN);
      if (run.cases < run.stated) throw new Unreadable("has fewer test cases than it says were run", RUN_AGAIN);
    },
  };
}

/** What a case cannot tell by itself. */
async function survey(source: Source) {
  const inputsByName = new Map<unknown, Set<string>>();
  const digests: string[] = [];
  let [stated, settings] = [0, {} as Fields];
  try {
    const paths = [...CASES, ...anywhere("hyperparameters", "testPassed", "testFailed")];
    for await (const { path, bytes } of partsOf(source, paths)) {
      const value = parseJson(bytes);
      const one = fieldsOf(value);
      if (path.endsWith("hyperparameters")) settings = one;
      else if (!CASES.includes(path)) stated += firstAmount(value) ?? 0;
      else {
        entryOf(inputsByName, one.name, () => new Set()).add(inputDigest(one));
        digests.push(base64Digest(canonical([one.name, one.input, one.actualOutput, one.success, one.runDuration])));
      }
    }
  } catch {
    // The second pass meets the same damage, and reports it with the cases that come before it.
  }
  return { inputsByName, settings, stated, cases: digests.length, digest: base64Digest(digests.sort().join()) };
}

/** A conversation's turns may be simulated, and so differ in every run. */
function inputDigest({ input, scenario }: Fields): string {
  return digestOf(firstText(input, scenario) ?? "").slice(-8);
}

function readCase(one: Fields, source: Location, run: Awaited<ReturnType<typeof survey>>, options: ImportOptions) {
  const name = firstText(one.name);
  if (name === undefined) throw new Unreadable("has a test case with no `name`", RUN_AGAIN);
  const metadata = fieldsOf(one.metadata ?? one.additionalMetadata);
  const labels = labelsOf(metadata, options.attributes);
  const listed = Object.fromEntries(
    [one.tags ?? []].flat().flatMap((tag) => (typeof tag === "string" ? [[tag, true]] : [])),
  );
  // A test that asserts several cases gives them all its own name.
  const taskId = (run.inputsByName.get(one.name)?.size ?? 0) > 1 ? `${name} ${inputDigest(one)}` : name;
  const named = { task_id: taskId, tags: { ...tagsOf(metadata), ...listed } };
  const stated = readTrial(asNative(withLabels(named, labels)), source);
  const holders = [one, fieldsOf(one.trace), ...spansOf(one.trace), ...recordsOf(one.turns ?? one.testCases)];
  const metrics = holders.flatMap((holder) => recordsOf(holder.metricsData ?? holder.metricsMetadata));
  const { success, doubt } = judged(one, metrics, options);
  const conduct = conductOf(one, options);
  const seconds = firstAmount(one.completionTime);
  const model = firstText(run.settings.model, run.settings.Model);
  const failed = metrics.filter((metric) => metric.success === false);
  const trial: Trial = {
    ...stated,
    ...conduct,
    // When cases move, a name that is a position must not pair two different inputs.
    taskVersion: stated.taskVersion ?? (POSITIONAL.test(stated.taskId ?? "") ? inputDigest(one) : undefined),
    inferredBundle: { ...conduct.inferredBundle, ...versions({ model }) },
    success,
    reason: success ? undefined : linesOf(failed.map(reasonOf)),
    scores: { ...byName(metrics, ({ score }) => (typeof score === "number" ? score : null)), ...stated.scores },
    // `evaluationCost` and `runDuration` are the metrics', not the agent's.
    costUsd: stated.costUsd ?? firstAmount(one.tokenCost),
    durationMs: seconds === undefined ? conduct.durationMs : seconds * 1000,
  };
  return { trial, doubt };
}

/** DeepEval fails a case whose metric crashed, and passes one that no metric judged. Neither is an outcome. */
function judged(one: Fields, metrics: readonly Fields[], { scorer, pass_mark }: ImportOptions) {
  const verdictOf = ({ error, success }: Fields) => (error || typeof success !== "boolean" ? null : success);
  if (scorer !== undefined) {
    const scores = byName(metrics, pass_mark === undefined ? verdictOf : ({ score }) => firstAmount(score) ?? null);
    return outcomeOf(scores, { scorer, pass_mark });
  }
  const deciding = metrics.filter(({ flaky }) => flaky !== true);
  const crashed = deciding.some(({ error }) => error) && !deciding.some((metric) => verdictOf(metric) === false);
  const isUnjudged = crashed || (metrics.length === 0 && one.success === true);
  return { success: isUnjudged || typeof one.success !== "boolean" ? null : one.success, doubt: undefined };
}

/** Where several spans have one metric, the lowest stands. */
function byName(metrics: readonly Fields[], valueOf: (metric: Fields) => Scores[string]): Scores {
  const scores = metrics.map((metric) => [nameOf(metric), valueOf(metric)] as const);
  return Object.fromEntries(scores.sort(([, a], [, b]) => Number(b ?? -1) - Number(a ?? -1)));
}

function nameOf({ name, metric }: Fields): string {
  return firstText(name, metric) ?? "metric";
}

function reasonOf(metric: Fields): string {
  return `${nameOf(metric)}: ${firstText(metric.error, metric.reason) ?? "failed"}`;
}
