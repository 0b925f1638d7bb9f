import type { Fields, Reader } from "../define.ts";
import { successFromReward } from "../fields.ts";
import { fieldsOf, firstText, recordsOf } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { labelsOf, withLabels } from "../spans/labels.ts";
import type { AddPart, TracePart } from "../spans/contents.ts";
import { traceReader } from "../spans/traces.ts";
import { everyRecordOf } from "../strict.ts";
import { Unreadable } from "../unreadable.ts";
import { EXPORT_AGAIN, metadataOf, spanOf } from "./observation.ts";
import { isObservation, isScore } from "./shapes.ts";

export function langfuseReader(options: ImportOptions): Reader {
  function partsOf(record: Fields, add: AddPart): void {
    if (Array.isArray(record.data)) {
      for (const item of everyRecordOf(record.data, "traces")) partsOf(item, add);
    } else if (isObservation(record)) add(listedObservation(camelCased(record), options));
    else if (isScore(record)) addListedScore(camelCased(record), add, options);
    else addWholeTrace(record, add, options);
  }

  return traceReader(partsOf, { allowLostSpans: options.allow_missing_spans, passMark: options.pass_mark, listingOf });
}

/** Only a page of scores states its limit beside a cursor, which tells the two lists apart when a page is empty. */
function listingOf({ data, meta }: Fields): string {
  const [first] = recordsOf(data);
  return (first ? isScore(first) : "limit" in fieldsOf(meta)) ? "scores" : "observations";
}

function addWholeTrace(record: Fields, add: AddPart, options: ImportOptions): void {
  const trace = camelCased(fieldsOf(record.trace ?? record));
  const listed = [record.observations ?? trace.observations ?? []].flat();
  // A list of traces has the ids of their observations alone.
  if (listed.some((one) => typeof one === "string"))
    throw new Unreadable("has a trace without its observations", EXPORT_AGAIN);
  const traceId = String(trace.id);
  const read = () => {
    const scores = recordsOf(record.scores ?? trace.scores).map(camelCased);
    const labels = withLabels(labelsOfScores(scores, options), labelsOfTrace(trace, trace.name, options));
    return { labels, ids: idsOf(trace) };
  };
  add({ traceId, read });
  for (const observation of everyRecordOf(listed, "observations"))
    add({ traceId, read: () => ({ span: spanOf(camelCased(observation)) }) });
}

/** The API lists no traces: each observation repeats what is known of its own. A tool's `success` is not the trial's. */
function listedObservation(observation: Fields, options: ImportOptions): TracePart {
  const read = () => {
    const span = spanOf(observation);
    const labels = labelsOfTrace(observation, observation.traceName, options);
    const { success: _success, reward: _reward, ...names } = labels;
    return { span, labels: span.call ? names : labels, ids: idsOf(observation) };
  };
  return { traceId: String(observation.traceId), read };
}

function addListedScore(score: Fields, add: AddPart, options: ImportOptions): void {
  if (!("subject" in score || "traceId" in score || "sessionId" in score))
    throw new Unreadable("has a score that does not say what it is of", "Fetch scores with `fields=subject`.");
  const subject = fieldsOf(score.subject);
  const traceId = firstText(subject.kind === "trace" ? subject.id : score.traceId);
  if (traceId !== undefined) add({ traceId, read: () => ({ labels: labelsOfScores([score], options) }) });
}

function idsOf({ userId, sessionId }: Fields) {
  return { user: firstText(userId), session_id: firstText(sessionId) };
}

/** The Python SDK and the exports to blob storage write snake_case. */
function camelCased(record: Fields): Fields {
  const renamed = (key: string) => key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [renamed(key), value]));
}

/** A trace's scores measure all sorts of things, so one is the outcome only when it is chosen or named `success`. */
function labelsOfScores(given: readonly Fields[], { scorer = "success", pass_mark: mark }: ImportOptions): Fields {
  const ofTrace = given.filter((score) => score.observationId == null && score.dataType !== "CATEGORICAL");
  const scores = Object.fromEntries(ofTrace.map(({ name, value }) => [String(name), value]));
  const score = scores[scorer];
  if (typeof score === "boolean") return { scores, success: score };
  if (typeof score !== "number") return { scores };
  return { scores, success: mark === undefined ? successFromReward(score) : score >= mark };
}

function labelsOfTrace(holder: Fields, name: unknown, options: ImportOptions): Fields {
  const tags = [holder.tags].flat().flatMap((tag) => firstText(tag) ?? []);
  const release = firstText(holder.release);
  return withLabels(
    { tags: Object.fromEntries(tags.map((tag) => [tag, true])), bundle: release === undefined ? {} : { release } },
    labelsOf({ ...metadataOf(holder), name: firstText(name) }, options.attributes),
  );
}
