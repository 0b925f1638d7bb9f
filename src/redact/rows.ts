// The rows that a tool's result may hold, as values. Nothing says how a line is delimited, so it is split in each way.
import { isRecord } from "../model/collections.ts";
import { leavesOf, parseIfJson } from "../model/json-value.ts";
import { parsePrinted } from "../model/printed-value.ts";

export interface Row {
  /** Its delimiter. Empty for a list, and for a line of one word. */
  readonly mark: string;
  readonly cells: readonly string[];
}

const MARKS = ["\t", "|", "│", ",", ";", ":"].map((mark) => ({
  mark,
  cell: new RegExp(`(?:^|[${mark}])( *"(?:[^"]|"")*" *(?=[${mark}]|$)|[^${mark}]*)`, "g"),
}));
const LINE_NUMBER = /^ *\d+(?:→|\t(?!.*\t))/;
/** Under any other key, a lone word is a field of the result and no row. */
const OUTPUT = /^(?:stdout|output|text|content|results?|rows|data)$/;
const LONGEST_ROW = 4096;
const DEEPEST = 16;

export function stringsIn(value: unknown): string[] {
  return leavesOf(value).filter((leaf) => typeof leaf === "string");
}

export function rowsOf(value: unknown, isOutput = true, depth = 0): Row[] {
  if (depth > DEEPEST) return [];
  if (isRecord(value)) return Object.entries(value).flatMap(([key, item]) => rowsOf(item, OUTPUT.test(key), depth + 1));
  if (Array.isArray(value)) {
    const inside = value.flatMap((item) => rowsOf(item, isOutput && typeof item === "object", depth + 1));
    const isRow = value.every((item) => item === null || typeof item !== "object");
    return isRow ? [{ mark: "", cells: value.map(String) }, ...inside] : inside;
  }
  if (typeof value !== "string") return [];
  const parsed = structureIn(value.trim());
  if (parsed) return rowsOf(parsed, isOutput, depth + 1);
  return value.split(/\r?\n/).flatMap((line) => {
    const printed = line !== value && structureIn(line.trim());
    if (printed) return rowsOf(printed, isOutput, depth + 1);
    if (line.length > LONGEST_ROW) return [];
    const unnumbered = line.replace(LINE_NUMBER, "");
    return [...splitsOf(line, isOutput), ...(unnumbered === line ? [] : splitsOf(unnumbered, false))];
  });
}

/** What a text spells, as JSON or as Python prints it. */
function structureIn(text: string): object | undefined {
  if (!/^[[({]/.test(text)) return undefined;
  const json = parseIfJson(text);
  const value = json === text ? parsePrinted(text) : json;
  return typeof value === "object" && value !== null ? value : undefined;
}

function splitsOf(whole: string, mayBeOneWord: boolean): Row[] {
  const line = whole
    .trim()
    .replace(/^[|│](.*)[|│]$/, "$1")
    .trim();
  const rows = MARKS.flatMap(({ mark, cell }): Row[] => {
    if (!line.includes(mark)) return [];
    const cells = Array.from(line.matchAll(cell), ([, text]) => text!);
    // Prose has a space after each of its commas.
    if (/[,;:]/.test(mark) && cells.slice(1).every((text) => text.startsWith(" "))) return [];
    return [{ mark, cells: cells.map((text) => text.trim().replace(/^"(.*)"$/, "$1")) }];
  });
  if (line.includes("  ")) rows.push({ mark: " ", cells: line.split(/ {2,}/) });
  if (mayBeOneWord && /^\S+$/.test(line)) rows.push({ mark: "", cells: [line] });
  return rows;
}
