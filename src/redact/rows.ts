// The rows that a tool's result may hold, as values. Nothing says how a line is delimited, so it is split in each way.
import { isRecord } from "../model/collections.ts";
import { leavesOf, parseIfJson } from "../model/json-value.ts";
import { parsePrinted } from "../model/printed-value.ts";

export interface Row {
  /** Its delimiter. Empty for a list, and for a line of one word. */
  readonly mark: string;
  readonly cells: readonly string[];
  /**
   * - `names`: under a key that says so, as `columns` does.
   * - `underlined`: a line above a rule, as a header is.
   * - `wrapped`: a list with an object around each value, as cloud databases send.
   */
  readonly kind?: "names" | "underlined" | "wrapped" | undefined;
  /** For an object, whose order means nothing. */
  readonly keys?: readonly string[];
}

const MARKS = ["\t", "|", "│", ",", ";", ":"].map((mark) => ({
  mark,
  cell: new RegExp(`(?:^|[${mark}])( *"(?:[^"]|"")*" *(?=[${mark}]|$)|[^${mark}]*)`, "g"),
}));
const LINE_NUMBER = /^ *\d+(?:→|\t(?!.*\t))/;
/** Under any other key, a lone word is a field of the result and no row. */
const OUTPUT = /^(?:stdout|output|text|content|results?|rows|data)$/;
const NAMES = /cols$|column|fields|header$|select$|schema$|^meta|row_?type/i;
const UNDERLINE = /^[ |:]*-[ |:+-]*$/;
const LONGEST_ROW = 4096;
const DEEPEST = 16;

/** The texts in a value, at any depth of encoding. */
export function stringsIn(value: unknown, depth = 0): string[] {
  return leavesOf(value).flatMap((leaf) => {
    if (typeof leaf !== "string") return [];
    const parsed = depth < DEEPEST && structureIn(leaf.trim());
    return parsed ? stringsIn(parsed, depth + 1) : [leaf];
  });
}

export function rowsOf(value: unknown, key = "output", depth = 0): Row[] {
  if (depth > DEEPEST) return [];
  if (isRecord(value)) {
    const cells = Object.values(value).filter((item) => typeof item === "string");
    const inside = Object.entries(value).flatMap(([name, item]) => rowsOf(item, name, depth + 1));
    return [{ mark: "", cells, keys: Object.keys(value) }, ...inside];
  }
  if (Array.isArray(value)) {
    const inside = value.flatMap((item) => rowsOf(item, isPlain(item) || NAMES.test(key) ? "" : key, depth + 1));
    const kind = NAMES.test(key) ? "names" : value.every(isPlain) ? undefined : "wrapped";
    const cells = value.map((item) => cellOf(item, kind === "names"));
    return cells.every((cell) => cell !== undefined) ? [{ mark: "", cells, kind }, ...inside] : inside;
  }
  if (typeof value !== "string") return [];
  const parsed = structureIn(value.trim());
  if (parsed) return rowsOf(parsed, key, depth + 1);
  if (NAMES.test(key) && /^[\w., ]+$/.test(value))
    return rowsOf(
      value.split(",").map((name) => name.trim()),
      key,
      depth + 1,
    );
  return value.split(/\r?\n/).flatMap((line, at, lines) => {
    const printed = line !== value && structureIn(line.trim());
    if (printed) return rowsOf(printed, key, depth + 1);
    if (line.length > LONGEST_ROW) return [];
    const unnumbered = line.replace(LINE_NUMBER, "");
    const rows = [...splitsOf(line, OUTPUT.test(key)), ...(unnumbered === line ? [] : splitsOf(unnumbered, false))];
    const isUnderlined = line.includes("|") && UNDERLINE.test(lines[at + 1] ?? "");
    return isUnderlined ? rows.map((row): Row => ({ ...row, kind: "underlined" })) : rows;
  });
}

const isPlain = (item: unknown) => item === null || typeof item !== "object";

/** The one value that an item of a list stands for, if it does. */
function cellOf(item: unknown, isName: boolean): string | undefined {
  if (isPlain(item)) return String(item);
  if (!isRecord(item)) return undefined;
  const keys = Object.keys(item);
  const named = isName ? keys.find((key) => /^(?:col(?:umn)?_?)?name$/i.test(key)) : undefined;
  const key = "value" in item ? "value" : (named ?? (keys.length === 1 ? keys[0] : undefined));
  return key !== undefined && isPlain(item[key]) ? String(item[key]) : undefined;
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
