import type { Label } from "./config.ts";
import type { Sections } from "./schema.ts";
import { readTrial } from "../formats/native/record.ts";
import { csv } from "../formats/csv/format.ts";
import { identityKey } from "../model/identity.ts";
import { Unreadable } from "../formats/unreadable.ts";
import { compileSlices } from "./slice-membership.ts";
import { isRecord } from "../model/collections.ts";
import { GateError, type Location } from "../model/error.ts";
import { canonical } from "../model/hash.ts";
import { yesOrNo } from "../model/marks.ts";
import type { Trial } from "../model/trial.ts";
import { parseIfJson } from "../model/json-value.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import { TrialView } from "../trajectory/views.ts";

interface Row {
  readonly trial: Trial;
  /** `label`, and `labels` by grader. */
  readonly fields: Readonly<Record<string, unknown>>;
}

function mistake(error: unknown, at: Location): unknown {
  if (!(error instanceof Unreadable)) return error;
  return new GateError("config", `this ${error.message}. Correct it.`, { ...at, line: error.line ?? at.line });
}

function jsonRows(text: string, file: string): Row[] {
  return text.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    const [fields, source] = [parseIfJson(line), { file, line: index + 1 }];
    try {
      if (!isRecord(fields)) throw new Unreadable("is not one JSON object on one line");
      return { trial: readTrial(fields, source), fields };
    } catch (error) {
      throw mistake(error, source);
    }
  });
}

/** The table reader makes a tag of each column that it does not know, such as `label` and `versions.<grader>`. */
function rowOfTable(trial: Trial): Row {
  const under = (prefix: string) =>
    Object.entries(trial.tags).flatMap(([column, cell]) =>
      column.startsWith(prefix) ? [[column.slice(prefix.length), cell] as const] : [],
    );
  const graders = Object.fromEntries(under("versions.").map(([grader, version]) => [grader, { version }]));
  const fields = { label: trial.tags.label, labels: Object.fromEntries(under("labels.")) };
  return { trial: { ...trial, details: { ...trial.details, graders } }, fields };
}

async function rowsOf(text: string, file: string): Promise<Row[]> {
  if (text.trimStart().startsWith("{")) return jsonRows(text, file);
  const bytes = new TextEncoder().encode(text);
  const rows: Row[] = [];
  try {
    if (!csv.recognises.text!(file, text, {}))
      throw new Unreadable("is neither JSON Lines nor CSV with a `task_id` column");
    for await (const item of (await csv.open({})).file!({ name: file, open: () => [bytes] }, text)) {
      if (item.kind === "trial") rows.push(rowOfTable(item.trial));
      else if (item.kind === "problem")
        throw mistake(new Unreadable(item.problem.message), { file, line: item.problem.line });
    }
  } catch (error) {
    throw mistake(error, { file });
  }
  return rows;
}

/** The records that `judge` wrote for the labelled trials. */
export async function parseScores(text: string, file: string): Promise<Trial[]> {
  return (await rowsOf(text, file)).map(({ trial }) => trial);
}

/** The records that have a `label`, or one for this grader under `labels`. */
export async function parseLabels(text: string, file: string, grader: string, config: Sections): Promise<Label[]> {
  const slicesOf = compileSlices(config);
  const kinds = new StepKinds(compileTools(config.tools ?? {}));
  const seen = new Set<string>();
  const labels = (await rowsOf(text, file)).flatMap(({ trial, fields }) => {
    const refuse = (message: string) => new GateError("config", message, trial.source);
    const given = (isRecord(fields.labels) ? fields.labels[grader] : undefined) ?? fields.label;
    if (given == null) return [];
    const passes = yesOrNo(given);
    if (passes === undefined) throw refuse(`${canonical(given)} is no label. Write pass or fail.`);
    const name = identityKey(trial);
    // Counting one trial twice would narrow the bound for nothing.
    if (seen.has(name)) throw refuse("this trial is labelled twice. Keep one label, or give each its own `trial`.");
    seen.add(name);
    return { trial, passes, slices: slicesOf(new TrialView(trial, kinds)).slices };
  });
  if (labels.length === 0)
    throw new GateError("config", `nothing here is labelled for "${grader}". Add a \`label\` of pass or fail.`, {
      file,
    });
  return labels;
}
