import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import type { Config } from "../config/config.ts";
import { formatLocation } from "../model/error.ts";
import { assessmentOf, notesOf, trajectoryKey } from "../model/marks.ts";
import { hiddenGroupNumberer } from "../redact/groups.ts";
import { redactAll } from "../redact/outputs.ts";
import { contentOf, Redactor } from "../redact/secrets.ts";
import { printable } from "../model/text.ts";
import type { Trial } from "../model/trial.ts";
import { sliceKeyOf } from "../gate/slices.ts";
import { hasFlipped } from "../gate/graders/scores.ts";

/** A trial with its scores, the fields by which an overlay names it, and its slices other than `all`. */
export interface Reviewable {
  readonly trial: Trial;
  readonly name: Readonly<Record<string, unknown>>;
  readonly slices: readonly string[];
}

const COLUMNS = [
  "suite",
  "task_id",
  "trial",
  "trace_id",
  "review",
  "notes",
  "why",
  "graders_said",
  "source",
  "trajectory",
];

function rowOf({ trial, name, slices }: Reviewable, config: Config): Record<string, unknown>[] {
  const { marks = {}, review } = assessmentOf(trial, config.graders) ?? {};
  const statuses = Object.values(marks).map(({ status }) => status);
  const risky = ["all", ...slices].filter((slice) => {
    const options = config.slices[sliceKeyOf(slice, config)];
    return options?.review ?? options?.critical;
  });
  const why = [
    statuses.includes("unknown") && "unknown",
    statuses.includes("pass") && statuses.includes("fail") && "graders disagree",
    Object.values(marks).some(hasFlipped) && "flipped under a probe",
    ...risky.map((slice) => `slice ${slice}`),
  ].filter(Boolean);
  if (review || why.length === 0) return [];
  const redactor = new Redactor(contentOf(trial), { fields: config.redact });
  const said = Object.entries(marks).map(([grader, { status }]) => {
    const { reason } = notesOf(trial, grader);
    return `${grader}: ${status}${typeof reason === "string" && reason !== "" ? ` (${redactor.snippet(reason, 300)})` : ""}`;
  });
  const [source, trajectory] = [formatLocation(trial.source), trajectoryKey(trial)];
  return [{ ...name, why: printable(why.join("; ")), graders_said: printable(said.join(" | ")), source, trajectory }];
}

/** The trials that need a person and have had none, as CSV that comes back as an overlay. */
export function reviewQueue(trials: readonly Reviewable[], config: Config): { csv: string; trials: number } {
  const numbered = hiddenGroupNumberer();
  const rows = redactAll(
    trials.flatMap((trial) => rowOf({ ...trial, slices: trial.slices.map(numbered.group) }, config)),
  );
  // Quoting every cell keeps a spreadsheet that splits on semicolons from finding a formula inside one.
  const options = { header: true, columns: COLUMNS, bom: true, escape_formulas: true, quoted_string: true };
  return { csv: stringify(rows, options), trials: rows.length };
}

/** Whether writing a new queue over this text could lose someone's work. */
export function holdsReviews(text: string): boolean {
  try {
    const [header = COLUMNS, ...rows] = parse(text, { bom: true });
    const isFilled = (row: string[]) => row[COLUMNS.indexOf("review")] || row[COLUMNS.indexOf("notes")];
    return header.join() !== COLUMNS.join() || rows.some(isFilled);
  } catch {
    return true;
  }
}
