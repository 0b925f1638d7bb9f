// A history cannot be made again once its runs' results are gone, so no output may cost it a run.
import { readFileSync } from "node:fs";
import { MOST_RUNS } from "../history/past-run.ts";
import { streamOf } from "../io/output.ts";
import { statOf } from "../io/stat.ts";
import { GateError } from "../model/error.ts";
import { counted } from "../model/text.ts";
import { headOf } from "./file-head.ts";

/** A formatter may have indented the file, or sorted its keys. */
const BEGINNING = /^\ufeff?\s*\{\s*"(trajectory_gate_history|runs|tasks)"/;

/** Whether writing to this target would replace a history, even a damaged one. */
export function holdsHistory(target: string): boolean {
  if (streamOf(target) || !statOf(target)?.isFile()) return false;
  return BEGINNING.test(headOf(target)) && readFileSync(target).includes('"trajectory_gate_history"');
}

/** Refuses to replace the history in `file` with one that lacks any of its runs, unless they only grew too old. */
export async function refuseToLoseRuns(file: string, replacement: string): Promise<void> {
  if (!holdsHistory(file)) return;
  const { parseHistory } = await import("../history/file.ts");
  const { runs } = parseHistory(replacement, file);
  const ids = new Set(runs.map(({ id }) => id));
  const kept = parseHistory(readFileSync(file, "utf8"), file).runs.map(({ id }) => ids.has(id));
  const firstLost = kept.indexOf(false);
  const grewOld = runs.length === MOST_RUNS && firstLost > kept.lastIndexOf(true) && kept[0];
  if (firstLost < 0 || grewOld) return;
  const lost = counted(kept.filter((isKept) => !isKept).length, "run");
  const message = `this history would lose ${lost}, since another was read. Give it as \`--history\` to add to it, or write to another file.`;
  throw new GateError("usage", message, { file });
}
