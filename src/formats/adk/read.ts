import type { Location } from "../../model/error.ts";
import type { Scores, Trial } from "../../model/trial.ts";
import type { Fields, Item, Reader } from "../define.ts";
import { partsOf, wholeRecord } from "../json/document.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf, firstAmount, firstText, linesOf, recordsOf, snakeCased, versions } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { outcomeOf } from "../outcome.ts";
import { trialFrom } from "../recipe.ts";
import { locationOf, type RawRecord } from "../source.ts";
import { everyRecordOf } from "../strict.ts";
import { problemFrom, RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { modelOf } from "../usage.ts";
import { trajectoryOf } from "./events.ts";

/** An eval case can also fix its session's id, which its repeats then share. */
const GENERATED_SESSION = /^___eval___session___./;

export function adkReader(options: ImportOptions): Reader {
  const decodedOnce = new WeakMap<RawRecord, Fields[]>();
  function casesInString(raw: RawRecord): Fields[] {
    if (!decodedOnce.has(raw)) {
      const result = snakeCased(parseJson(new TextEncoder().encode(String(parseJson(raw.bytes)))));
      decodedOnce.set(raw, everyRecordOf(result.eval_case_results, "eval cases"));
    }
    return decodedOnce.get(raw)!;
  }

  function* itemsOf(raw: RawRecord, caseIn: (raw: RawRecord) => unknown): Generator<Item> {
    let doubt: Unreadable | undefined;
    const make = ([given]: readonly RawRecord[]) => {
      const read = readCase(snakeCased(caseIn(given!)), locationOf(given!.place), options);
      doubt = read.doubt;
      return read.trial;
    };
    yield trialFrom([raw], make, locationOf(raw.place));
    if (doubt) yield problemFrom(doubt, locationOf(raw.place));
  }

  const parsed = ({ bytes }: RawRecord) => parseJson(bytes);
  return {
    record: (_, raw) => itemsOf(raw, parsed),
    async *file(source, start) {
      let cases = 0;
      if (/^\s*"/.test(start)) {
        const raw = await wholeRecord(source);
        cases = casesInString(raw).length;
        for (let at = 0; at < cases; at++) yield* itemsOf(raw, (again) => casesInString(again)[at]);
      } else {
        for await (const raw of partsOf(source, ["eval_case_results", "evalCaseResults"])) {
          cases++;
          yield* itemsOf(raw, parsed);
        }
      }
      if (cases === 0) throw new Unreadable("has no eval cases", RUN_AGAIN);
    },
  };
}

/** `EvalStatus`, as a number or a name. Its third value is "not evaluated". */
function passed(status: unknown): boolean | null {
  return /^(1|passed)$/i.test(String(status)) ? true : /^(2|failed)$/i.test(String(status)) ? false : null;
}

function readCase(result: Fields, source: Location, { scorer, pass_mark }: ImportOptions) {
  const taskId = firstText(result.eval_id);
  if (taskId === undefined) throw new Unreadable("has an eval case with no `eval_id`", RUN_AGAIN);
  // The older list pairs each metric with its result.
  const older = [result.eval_metric_results ?? []].flat().map((pair) => Object.assign({}, ...[pair].flat()) as unknown);
  const overall = recordsOf(result.overall_eval_metric_results);
  const metrics = (overall.length > 0 ? overall : older).map(snakeCased);
  const byName = (valueOf: (metric: Fields) => Scores[string]): Scores =>
    Object.fromEntries(metrics.map((metric) => [String(metric.metric_name), valueOf(metric)]));
  const scores = byName(({ score }) => (typeof score === "number" ? score : null));
  const statuses = pass_mark === undefined ? byName((metric) => passed(metric.eval_status)) : scores;
  const { success, doubt } =
    scorer === undefined || metrics.length === 0
      ? { success: passed(result.final_eval_status), doubt: undefined }
      : outcomeOf(statuses, { scorer, pass_mark });
  const events = everyRecordOf(fieldsOf(result.session_details).events, "events");
  const invocations = everyRecordOf(result.eval_metric_result_per_invocation, "invocations").map((one) =>
    snakeCased(snakeCased(one).actual_invocation),
  );
  const trajectory = trajectoryOf(events, invocations);
  const times = events.flatMap(({ timestamp }) => firstAmount(timestamp) ?? []).map((seconds) => seconds * 1000);
  const failed = metrics.filter((metric) => passed(metric.eval_status) === false);
  const sessionId = firstText(result.session_id) ?? "";
  const trial: Trial = {
    source,
    suite: firstText(result.eval_set_id, result.eval_set_file) ?? null,
    taskId,
    traceId: GENERATED_SESSION.test(sessionId) ? sessionId : undefined,
    tags: {},
    inferredBundle: versions({ model: events.map(modelOf).find(Boolean) }),
    success,
    reason: success ? undefined : linesOf(failed.map(shortfallOf)),
    trajectory,
    scores,
    tokens: trajectory?.tokens,
    usage: trajectory?.usage,
    startedAtMs: times[0],
    durationMs: times.length > 1 ? Math.max(0, times.at(-1)! - times[0]!) : undefined,
    details: { user: firstText(result.user_id), terminal_state: fieldsOf(result.session_details).state },
  };
  return { trial, doubt };
}

function shortfallOf({ metric_name: name, score, threshold, criterion }: Fields): string {
  return `${firstText(name)} scored ${firstText(score) ?? "nothing"}, and needs ${firstText(threshold, fieldsOf(criterion).threshold) ?? "more"}`;
}
