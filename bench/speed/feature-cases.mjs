// What each feature is timed on. A case has a config, the files of a pull request's run and of the runs on main (newest
// first), and what `observe` must find in the report: a figure counts only if the feature did its work.
import { FORMATS } from "../../tests/fuzz/many-trials.ts";
import { jsonLines, range } from "./files.mjs";
import { REFUND_CONFIG, refunds } from "./refunds.mjs";
import { SCRIPT, SCRIPT_CONFIG } from "./shapes.mjs";

const PAST_RUNS = 30;
const SCRIPTED_FORMATS = ["Google ADK", "DeepEval", "LangSmith", "Codex"];

export const ADAPTIVE = { ...REFUND_CONFIG, statistics: { adaptive: true } };

/** Every run has the same outcomes unless `fields` changes them, so that no seed makes one a regression. */
export function recordsOf(trials, seed, fields = () => ({})) {
  const own = (index) => ({ success: index % 7 < 6, bundle: { prompt: `1.${seed}.0` }, ...fields(index) });
  return [...refunds(trials, seed, { faulty: 0, fields: own }).records];
}

export const filesOf = (records) => ({ "results.jsonl": [...jsonLines(records)].join("") });

function plain(trials, seed) {
  return {
    config: REFUND_CONFIG,
    pull: filesOf(recordsOf(trials, seed)),
    main: [filesOf(recordsOf(trials, seed + 1))],
    observe: ({ verdict, candidate, baselines }) => [verdict, candidate.trials, baselines[0].trials],
    expected: ["pass", trials, trials],
  };
}

function history(trials, seed) {
  const usual = plain(trials, seed);
  // A history keeps only counts, so the older runs need no long conversations.
  const brief = ({ messages, ...record }) => ({ ...record, messages: [messages[1], messages.at(-1)] });
  const older = range(PAST_RUNS - 1, (age) => filesOf(recordsOf(trials, seed + 2 + age).map(brief)));
  const observe = (report) => [report.candidate.trials, report.history.runs.length];
  return { ...usual, main: [...usual.main, ...older], observe, expected: [trials, PAST_RUNS] };
}

/** In a third of the tasks, the agent no longer tells the customer, and fails. */
function diagnosis(trials, seed) {
  const isNotice = ({ name, tool_calls }) => (name ?? tool_calls?.[0].function.name) === "notify_customer";
  const worse = (record, index) =>
    (index >> 2) % 3
      ? record
      : { ...record, success: false, messages: record.messages.filter((one) => !isNotice(one)) };
  return {
    ...plain(trials, seed),
    pull: filesOf(recordsOf(trials, seed).map(worse)),
    observe: (report) => [report.verdict, JSON.stringify(report.behaviour_changes).includes("notify_customer")],
    expected: ["fail", true],
  };
}

/** One trial of each task has been run, and the gate plans the next round. */
function adaptive(trials, seed) {
  return {
    ...plain(trials, seed),
    config: ADAPTIVE,
    pull: filesOf(recordsOf(trials, seed).filter(({ trial }) => trial === 0)),
    observe: ({ verdict, next }) => [verdict, next.length > 0],
    expected: ["inconclusive", true],
  };
}

async function formats(trials) {
  const files = {};
  for (const [at, name] of SCRIPTED_FORMATS.entries()) {
    const tasks = range(trials / SCRIPTED_FORMATS.length, (index) => `f${at}-${index}`);
    for (const [file, text] of Object.entries(await FORMATS[name](SCRIPT, tasks))) files[`${at}/${file}`] = text;
  }
  return { ...plain(trials, 0), config: SCRIPT_CONFIG, pull: files, main: [files] };
}

export const CASES = {
  "A baseline only": plain,
  [`A history of ${PAST_RUNS} runs`]: history,
  "Diagnosing a regression": diagnosis,
  "Planning an adaptive round": adaptive,
  [SCRIPTED_FORMATS.join(", ")]: formats,
  "Writing the viewer": (trials, seed) => ({ ...diagnosis(trials, seed), html: "report.html" }),
};
