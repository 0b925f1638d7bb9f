import type { Fields, Reader } from "../define.ts";
import { successFromReward } from "../fields.ts";
import { fieldsOf, firstText, recordsOf } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { labelsOf, withLabels } from "../spans/labels.ts";
import type { AddPart, TracePart } from "../spans/contents.ts";
import { perKey } from "../spans/per-key.ts";
import { traceReader } from "../spans/traces.ts";
import { everyRecordOf } from "../strict.ts";
import { Unreadable } from "../unreadable.ts";
import { EXPORT_AGAIN, metadataOf, spanOf } from "./observation.ts";
import { isObservation, isScore } from "./shapes.ts";

/** The labels of most listed observations, which share the object so that joining them costs nothing. */
const NO_TAGS = { tags: {}, bundle: {} };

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
    const metadata = { ...metadataOf(trace), name: firstText(trace.name) };
    const labels = withLabels(labelsOfScores(scores, options), labelsOfTrace(trace, metadata, options));
    return { labels, ids: idsOf(trace) };
  };
  add({ traceId, read });
  for (const observation of everyRecordOf(listed, "observations"))
    add({ traceId, read: () => ({ span: spanOf(camelCased(observation)) }) });
}

/** The API lists no traces: each observation repeats what is known of its own. A tool's `success` is not the trial's. */
function listedObservation(observation: Fields, options: ImportOptions): TracePart {
  const read = () => {
    const metadata = metadataOf(observation);
    const span = spanOf(observation, metadata);
    const labels = labelsOfTrace(observation, { ...metadata, name: firstText(observation.traceName) }, options);
    return {
      span,
      labels: span.call ? withoutOutcome(labels) : labels,
      ids: idsOf(observation),
      awaitsScores: !("success" in labels),
    };
  };
  return { traceId: String(observation.traceId), read };
}

function withoutOutcome(labels: Fields): Fields {
  if (labels === NO_TAGS) return labels;
  const { success: _success, reward: _reward, ...names } = labels;
  return names;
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

const inCamelCase = perKey((key) => key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()));

/** The Python SDK and the exports to blob storage write snake_case. */
function camelCased(record: Fields): Fields {
  const keys = Object.keys(record);
  if (keys.every((key) => inCamelCase(key) === key)) return record;
  return Object.fromEntries(keys.map((key) => [inCamelCase(key), record[key]]));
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

function labelsOfTrace(holder: Fields, metadata: Fields, options: ImportOptions): Fields {
  const names = Array.isArray(holder.tags) ? holder.tags : [holder.tags];
  const tags = names.map((tag) => firstText(tag)).filter((tag) => tag !== undefined);
  const release = firstText(holder.release);
  const own =
    tags.length === 0 && release === undefined
      ? NO_TAGS
      : { tags: Object.fromEntries(tags.map((tag) => [tag, true])), bundle: release === undefined ? {} : { release } };
  return withLabels(own, labelsOf(metadata, options.attributes));
}
