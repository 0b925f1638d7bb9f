// Small inputs that pass, in every format.
import { approve, CONFIG, lookUp, refund, script } from "../formats/script.ts";
import { jsonl, SHAPES, trial } from "../support/trials.ts";
import { gateOf } from "./fuzz.ts";
import { FORMATS } from "./many-trials.ts";

export const SCRIPT = script(lookUp(), approve(), refund());
export const TASKS = ["one", "two"];

const LINES = [
  "user: Refund A1 ✈",
  'approve {"order": "A1"} -> {"approved": true}',
  'refund {"order": "A1", "amount": 600} -> {"id": "R1"}',
];
const details = {
  tags: { risk: "high" },
  scores: { tone: 1 },
  usage: { total_tokens: 9 },
  started_at: "2027-01-02T10:00:00Z",
};
export const RECORDS = SHAPES.map((shape) => trial(LINES, { task_id: shape, trial: 0, ...details }, shape));

const texts = {
  ...Object.fromEntries(
    await Promise.all(Object.entries(FORMATS).map(async ([name, write]) => [name, await write(SCRIPT, TASKS)])),
  ),
  "every shape of message": { "r.jsonl": jsonl(RECORDS) },
  "a pretty array": { "r.json": JSON.stringify(RECORDS, null, 1) },
};

export const SAMPLES = Object.entries<Record<string, string>>(texts).map(([format, files]) => ({
  format,
  files: Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
}));

/** Sound results lie beside the sample, so that a file that is wrongly ignored leaves a pass behind. */
export function gateBesideSoundResults(files: Record<string, Buffer>) {
  return gateOf(
    { ...files, "sound.jsonl": jsonl([trial(LINES, { suite: "other", task_id: "sound" })]) },
    { config: CONFIG },
  );
}

/** A JSON file's top-level values by the platform's parser, or undefined if it refuses one. */
export function recordsIn(bytes: Buffer): unknown[] | undefined {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.split(/(?<=\})[\s\ufeff]*[\r\n][\s\ufeff]*(?=\{)/).map((record) => JSON.parse(record));
  } catch {
    return undefined;
  }
}
