import { isRecord } from "../../model/collections.ts";
import { snippet } from "../../redact/secrets.ts";
import { quote } from "../../model/text.ts";
import type { Plan, Scores, Trial } from "../../model/trial.ts";
import type { Fields, Item, Reader } from "../define.ts";
import { trialFrom } from "../recipe.ts";
import type { RawRecord } from "../source.ts";
import { type FoundSample, sampleOf, samplesOfArchive, samplesOfDocument } from "./samples.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf, firstAmount, firstText, linesOf, recordsOf, tagsOf, timeOf, totalOf, versions } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { outcomeOf } from "../outcome.ts";
import { problemFrom, RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { partsOf, wholeRecord } from "../json/document.ts";
import { usageByModel } from "../usage.ts";
import { trajectoryOf } from "./messages.ts";

/** As Inspect's `value_to_float` has them. */
const GRADES: Readonly<Record<string, number>> = { C: 1, P: 0.5, I: 0, N: 0, yes: 1, true: 1, no: 0, false: 0 };

export function inspectReader(options: ImportOptions): Reader {
  return {
    async *file(source) {
      // A pass of its own, since every sample needs the header, and a log that was saved again may have it last.
      const header: Record<string, unknown> = {};
      for await (const { path, bytes } of partsOf(source, ["status", "eval"])) {
        header[path] = parseJson(bytes);
        if ("status" in header && "eval" in header) break;
      }
      yield* readLog(source.name, header, samplesOfDocument(source), options);
    },
    async *archive(archive) {
      // A run that was killed has only its journal.
      const header = archive.entries.get("header.json") ?? archive.entries.get("_journal/start.json")!;
      yield* readLog(
        archive.name,
        fieldsOf(parseJson((await wholeRecord(header)).bytes)),
        samplesOfArchive(archive),
        options,
      );
    },
  };
}

async function* readLog(
  file: string,
  header: Fields,
  samples: AsyncIterable<FoundSample> | Iterable<FoundSample>,
  options: ImportOptions,
): AsyncGenerator<Item> {
  const spec = fieldsOf(header.eval);
  const suite = firstText(spec.task) ?? null;
  const scorers = recordsOf(spec.scorers).flatMap(({ name }) => firstText(name) ?? []);
  const inferredBundle = versions({
    model: spec.model === "none/none" ? undefined : firstText(spec.model),
    grader: options.scorer ?? scorers.sort().join(", "),
    environment: firstText(spec.task_version),
  });

  const seen = new Set<string>();
  const doubts = new Map<string, Unreadable>();
  const make = (records: readonly RawRecord[]): Trial => {
    const sample = sampleOf(records);
    const scores = scoresOf(sample.scores);
    const { success, doubt } = outcomeOf(scores, options);
    if (doubt) doubts.set(doubt.message, doubt);
    // A sample that crashed is no verdict on the agent.
    const outcome = sample.error == null && sample.invalidation == null ? success : null;
    const source = { file, line: records[0]!.place.line };
    const reason = outcome ? undefined : reasonOf(sample, options);
    return { ...trialOf(sample), source, suite, inferredBundle, scores, success: outcome, reason };
  };
  let count = 0;
  for await (const [at, records] of samples) {
    count++;
    try {
      const item = trialFrom(await records(), make, at);
      if (item.kind === "trial") seen.add(item.trial.taskId!);
      yield item;
    } catch (error) {
      yield problemFrom(error, at);
    }
  }
  yield { kind: "plan", plan: planOf(spec, suite, seen) };
  for (const doubt of doubts.values()) yield problemFrom(doubt, { file });
  const status = firstText(header.status) ?? "started";
  if (status !== "success") {
    const action = "Run the eval to its end (`inspect eval-retry`), and remove this log.";
    throw new Unreadable(
      `is the log of an eval that did not finish: its status is ${quote(snippet(status, 20))}`,
      action,
    );
  }
  if (count === 0) throw new Unreadable("holds no samples", "Run the eval again, without `--no-log-samples`.");
}

function planOf(spec: Fields, suite: string | null, seen: ReadonlySet<string>): Plan {
  const ids = [fieldsOf(spec.dataset).sample_ids].flat().flatMap((id) => firstText(id) ?? []);
  // The R package vitals lists the samples' positions, whatever their ids.
  const arePositions = ids.length === seen.size && ids.every((id, index) => id === String(index + 1));
  const tasks = (arePositions ? [...seen] : ids).map((id) => ({ id }));
  return { suite, trialsPerTask: firstAmount(fieldsOf(spec.config).epochs), tasks };
}

function trialOf(sample: Fields): Omit<Trial, "source" | "suite" | "success"> {
  const taskId = firstText(sample.id);
  if (taskId === undefined) throw new Unreadable("has a sample with no `id`", RUN_AGAIN);
  const usage = Object.values(fieldsOf(sample.model_usage)).map(fieldsOf);
  const seconds = firstAmount(sample.total_time);
  return {
    taskId,
    trial: firstAmount(sample.epoch),
    traceId: firstText(sample.uuid),
    tags: tagsOf(sample.metadata),
    trajectory: trajectoryOf(sample),
    tokens: totalOf(usage.map((model) => model.total_tokens)) || undefined,
    usage: usageByModel(sample.model_usage),
    costUsd: usage.every((model) => model.total_cost != null)
      ? totalOf(usage.map((model) => model.total_cost)) || undefined
      : undefined,
    durationMs: seconds === undefined ? undefined : seconds * 1000,
    startedAtMs: timeOf(sample.started_at ?? recordsOf(sample.events)[0]?.timestamp),
    details: { stop_reason: fieldsOf(sample.limit).type },
  };
}

/** The sample's error, or the explanations of the scorers that decided against it. */
function reasonOf({ error, scores }: Fields, { scorer, pass_mark }: ImportOptions): string | undefined {
  const against = Object.entries(fieldsOf(scores)).filter(
    ([name, score]) => outcomeOf(scoresOf({ [name]: score }), { scorer, pass_mark }).success === false,
  );
  return firstText(fieldsOf(error).message) ?? linesOf(against.map(([, score]) => fieldsOf(score).explanation));
}

/** A scorer that gives several values has one score for each, named `scorer.key`. */
function scoresOf(scores: unknown): Scores {
  return Object.fromEntries(
    Object.entries(fieldsOf(scores)).flatMap(([scorer, score]) => {
      const { value } = fieldsOf(score);
      if (!isRecord(value)) return [[scorer, numberOf(value)]];
      return Object.entries(value).map(([key, part]) => [`${scorer}.${key}`, numberOf(part)]);
    }),
  );
}

function numberOf(value: unknown): number | null {
  const text = typeof value === "boolean" ? String(value) : (firstText(value) ?? "NaN");
  const word = [text, text.toLowerCase()].find((key) => Object.hasOwn(GRADES, key));
  const number = word === undefined ? Number(text) : GRADES[word]!;
  return Number.isFinite(number) ? number : null;
}
