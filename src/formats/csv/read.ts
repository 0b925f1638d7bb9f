import type { Trial } from "../../model/trial.ts";
import type { Fields, MappingWatcher, Reader } from "../define.ts";
import { asNative, mapFields } from "../native/mapping.ts";
import { readTrial, TRIAL_FIELDS } from "../native/record.ts";
import { withReward } from "../outcome.ts";
import { refuseMisplacedRejection } from "../native/review.ts";
import type { FieldMapping, ImportOptions } from "../options.ts";
import { locationOf, type RawRecord } from "../source.ts";
import { withLabels } from "../spans/labels.ts";
import { problemFrom, RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { columnName, type CsvLayout, tableLayoutOf } from "./header.ts";
import { cellsIn, csvRows, type Row } from "./rows.ts";

const IDS = new Set(["task_id", "suite", "trace_id"]);
const TEXT = new Set([...IDS, "task_version", "success"]);
/** How R, pandas and spreadsheets write a value that is not known. */
const UNKNOWN = /^(#?N\/?A|NaN|null|None|<NA>)$/i;
/** What a review queue shows to whoever fills it in. */
const FOR_THE_READER = new Set(["why", "graders_said", "source", "notes", "trajectory"]);

export function csvReader(options: ImportOptions, watcher?: MappingWatcher): Reader {
  const { fields: mapping = {}, pass_mark: mark } = options;
  function trialOf({ header, cells, place }: Row, layout: CsvLayout): Trial {
    const filled = header.map((name, at) => [name, cells[at]!] as const).filter(([name, cell]) => name && cell);
    const given = Object.fromEntries(filled);
    const { record, mapped, implied } = recordOf(given, mapping, layout);
    watcher?.(given, { ...record, ...mapped }, locationOf(place));
    const trial = withReward(readTrial(record, locationOf(place)), record, mark);
    refuseMisplacedRejection(trial, implied, "Head that column `review`, or `tags.<name>` if it is a tag.");
    return trial;
  }

  return {
    async *file(source, start) {
      const layout = tableLayoutOf(start, mapping)!;
      let header: Row["header"] | undefined;
      const make = ([raw]: readonly RawRecord[]) =>
        trialOf({ header: header!, cells: cellsIn(raw!.bytes, layout), place: raw!.place }, layout);
      for await (const row of csvRows(source, layout)) {
        header = row.header;
        try {
          const trial = trialOf(row, layout);
          const isSum = /^(grand )?totals?:?$/i.test(trial.taskId ?? trial.traceId ?? "") && trial.success === null;
          if (!isSum) yield { kind: "trial", trial, recipe: { places: [row.place], make } };
        } catch (error) {
          yield problemFrom(error, locationOf(row.place));
        }
      }
      if (!header)
        throw new Unreadable("has a header and no rows", `${RUN_AGAIN} If it is no result file, leave it out.`);
    },
  };
}

function recordOf(cells: Readonly<Record<string, string>>, mapping: FieldMapping, { delimiter }: CsvLayout) {
  const byName = new Map(Object.entries(cells).map(([name, cell]) => [columnName(name), cell]));
  const used = new Set<string>();
  const mapped = mapFields(mapping, (name) => (used.add(columnName(name)), byName.get(columnName(name))));
  const columns = Object.entries(cells).filter(([name]) => !used.has(columnName(name)));
  let record: Fields = {};
  /** The columns that are tags only for want of another meaning. */
  const implied: Record<string, string> = {};
  const set = (field: string, cell: string, entry?: string) => {
    if (!IDS.has(field) && field !== "tags" && field !== "bundle" && UNKNOWN.test(cell)) return;
    const isText = TEXT.has(field) || field === "bundle";
    // A spreadsheet keeps an id that looks like a formula behind an apostrophe.
    const text = IDS.has(field) ? cell.replace(/^'(?=[=+\-@])/, "") : cell;
    const value = isText ? text : typed(text, delimiter);
    record = withLabels(record, entry === undefined ? asNative({ [field]: value }) : { [field]: { [entry]: value } });
  };
  for (const [name, cell] of columns) {
    const [, table, entry] = /^(tags|scores|bundle)\.(.+)$/i.exec(name) ?? [];
    const field = columnName(name);
    if (table !== undefined) set(table.toLowerCase(), cell, entry);
    else if (Object.hasOwn(TRIAL_FIELDS, field)) set(field, cell);
    else if (!FOR_THE_READER.has(field)) {
      set("tags", cell, name);
      implied[name] = cell;
    }
  }
  for (const [field, found] of Object.entries(mapped)) {
    if (typeof found === "string") set(field, found);
    else for (const [entry, cell] of Object.entries(found as Record<string, string>)) set(field, cell, entry);
  }
  const [status, trajectory] = [byName.get("review"), byName.get("trajectory")];
  return { record: status && trajectory ? { ...record, review: { status, trajectory } } : record, mapped, implied };
}

/** A cell as the number or truth value that it spells. `007` is a name, and so is a number too long to hold. */
function typed(cell: string, delimiter: string): unknown {
  if (/^(true|false)$/i.test(cell)) return cell.toLowerCase() === "true";
  // Where semicolons part the cells, the comma is the decimal mark.
  const numeral = delimiter === ";" ? cell.replace(",", ".") : cell;
  return /^-?(0|[1-9]\d{0,14})(\.\d+)?(e[+-]?\d+)?$/i.test(numeral) ? Number(numeral) : cell;
}
