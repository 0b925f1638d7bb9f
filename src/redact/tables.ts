import type { Secret } from "./decoding.ts";
import { isSecret, type Label, type Labels } from "./labels.ts";

// A table inside a text has no known start, end or dialect, and each cell's place is needed. A CSV parser gives none of these.

type Row = readonly Secret[];

/** A table, and where it ends in the text. */
interface Table {
  readonly secrets: Secret[];
  readonly end: number;
}

const HEADING = /^(?:[\p{L}\d_#.%/*()-]{1,40}(?: |$)){0,4}$/u;
/** Beside a secret column of a table whose shape is certain, any other heading will do that is no code. */
const ODD_HEADING = /^[^{}"=]{0,80}$/;
/** What stands before each line of a file that is shown with its numbers, in a diff or in a quotation. */
const GUTTER = /(?: *\d+[\t→]|[+-](?![\s+-])|> )?/y;
/** A line that only says that rows were left out. */
const ELISION = /[ [(]*(?:\.{3}|…)[^\n,;|\t]{0,60}\n/y;
const RULE = /^[\s|+:=\u2500-\u257f-]+$/;
/** Where a string that holds a table opens, and where it closes. */
const OPENS = /^.*(?:[:=] ?|[[(])["']/;
const CLOSES = /["'](?:, ?["'[{]|[}\]]|$)/;
/** The next key of the object that holds the string. The table has ended before it. */
const NEXT_KEY = /^ *\{?["'][^"']*["']:/;
const LONGEST_HEADER = 4096;

const DELIMITED = ["\t", "|", "│", ",", ";"].map((mark) => ({
  mark,
  cell: new RegExp(
    String.raw` *"((?:[^"]|""){0,4096})"(?:(?=["'])| *(?=[${mark}\r\n]|$))|((?:\\\||[^${mark}\r\n])*)`,
    "dy",
  ),
}));

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const LIST = new RegExp(String.raw`[\s,]*[[(](?:${QUOTED}|[^"'[\]()]){0,4096}[\])]`, "y");
const ITEM = new RegExp(String.raw`${QUOTED}|[^\s"',[\]()]+`, "g");
const HTML_CELL = /<t[dh]\b[^<>]*>(?:\s*<(?!\/?t[dhr]\b)\w[^<>]*>)*([^<]*)/dgi;

/** The values in each column whose heading marks them as secret: in delimited or aligned text, HTML, and lists of rows. */
export function columnsIn(text: string, labels: Labels): Secret[] {
  const found: Secret[][] = [];
  for (const read of [text.includes("\n") && linesAt, /[\])],/.test(text) && listsAt, /<\/tr>/i.test(text) && htmlAt]) {
    if (!read) continue;
    const { pattern } = labels;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { secrets, end } = read(text, match.index, labels);
      found.push(secrets);
      pattern.lastIndex = Math.max(pattern.lastIndex, end);
    }
  }
  return found.flat();
}

function cellAt(text: string, from: number, to: number): Secret {
  const whole = text.slice(from, to);
  const start = to - whole.trimStart().length;
  const value = whole.trim();
  if (!/^(["'`]).*\1$/s.test(value)) return { start, end: start + value.length, value };
  return { start: start + 1, end: start + value.length - 1, value: value.slice(1, -1) };
}

/** The label of each column. Undefined if the row is no header, or heads nothing secret. */
function labelsOf(header: Row, labels: Labels, isTable = false): (Label | undefined)[] | undefined {
  // A sentence may lead up to the first heading.
  const names = header.map(({ value }, at) => (at === 0 ? value.slice(value.lastIndexOf(":") + 1).trim() : value));
  if (!names.every((name) => HEADING.test(name) || (isTable && ODD_HEADING.test(name)))) return undefined;
  const found = names
    .map((name) => (HEADING.test(name) ? labels.of(name) : undefined))
    .map((label) => (label === "parameter" ? undefined : label));
  return found.some(Boolean) ? found : undefined;
}

function secretsOf(row: readonly (Secret | undefined)[], columns: readonly (Label | undefined)[]): Secret[] {
  return columns.flatMap((label, at) => (label && row[at] && isSecret(label, row[at].value) ? [row[at]] : []));
}

function endOfLine(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** The start of the next line, if the one at `at` only draws a border. */
function pastRule(text: string, at: number): number {
  const end = endOfLine(text, at);
  const line = text.slice(at, end);
  return RULE.test(line) && /[=\u2500-\u257f-]/.test(line) ? Math.min(end + 1, text.length) : at;
}

function past(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** A table of lines whose header holds the position `at`. */
function linesAt(text: string, at: number, labels: Labels): Table {
  const [lineStart, end] = [text.lastIndexOf("\n", at) + 1, endOfLine(text, at)];
  const start = lineStart + (OPENS.exec(text.slice(lineStart, end))?.[0].length ?? 0);
  const line = text.slice(start, end);
  // These line endings are those of code.
  if (line.length > LONGEST_HEADER || /^\s.*[,;]\r?$|\);\r?$/.test(line)) return { secrets: [], end };
  // A sentence that leads up to the header may have commas of its own.
  const lead = text.slice(start, Math.max(start, at)).lastIndexOf(": ");
  for (const from of lead < 0 ? [start] : [start, start + lead + 2])
    for (const dialect of DELIMITED) {
      const table = line.includes(dialect.mark) && delimitedAt(text, from, dialect, labels);
      if (table) return table;
    }
  return alignedAt(text, start, end, labels) ?? { secrets: [], end };
}

function delimitedAt(text: string, start: number, { mark, cell }: (typeof DELIMITED)[number], labels: Labels) {
  let end = start;
  const hasGutter = past(GUTTER, text, start) > start;
  const rowAt = (from: number, width: number): Row => {
    const row: Secret[] = [];
    end = (hasGutter ? past(GUTTER, text, from) : from) - 1;
    do {
      cell.lastIndex = end + 1;
      const { 2: bare, indices } = cell.exec(text)!;
      if (bare && NEXT_KEY.test(bare)) break;
      const [first, last] = indices![1] ?? indices![2]!;
      const closes = bare?.search(CLOSES) ?? -1;
      row.push(cellAt(text, first, closes >= 0 && !/^\s*'/.test(bare!) ? first + closes : last));
      end = cell.lastIndex;
      if (closes >= 0 && (row.length >= width || (row.length === 1 && bare!.length === 1))) break;
    } while (text[end] === mark);
    end = endOfLine(text, end);
    return row;
  };
  const header = rowAt(start, 2);
  const headerEnd = end;
  // Prose has a space after each comma, and seldom as many in the next line.
  const isProse = /[,;]/.test(mark) && header.slice(1).some((one) => text[one.start - 1] === " ");
  const isTable =
    !isProse && end < text.length && rowAt(pastRule(text, end + 1), header.length).length === header.length;
  end = headerEnd;
  const named = labelsOf(header, labels, isTable);
  // In a table of names and values, the secret is beside its label. One row cannot show which kind of table this is.
  const besideLabel = (row: Row, weakest?: Label) => {
    const label = row.length === 2 ? labelsOf(row.slice(0, 1), labels)?.[0] : undefined;
    return secretsOf(row, [undefined, label && (weakest ?? label)]);
  };
  const above = start > 0 ? text.slice(text.lastIndexOf("\n", start - 2) + 1, start).split(mark) : [];
  const isPairs = above.length === 2 && /(?:^|["'])[\w.-]+ *$/.test(above[0]!.slice(-64).trimStart());
  const secrets = besideLabel(header, isPairs ? undefined : "possible");
  if (!named) return secrets.length > 0 ? { secrets, end } : undefined;
  const columns = isPairs && secrets.length > 0 ? (["possible"] as const) : named;
  for (let last = end; ; last = end) {
    const row = last < text.length ? rowAt(past(ELISION, text, pastRule(text, last + 1)), header.length) : [];
    if (row.length < 2) return { secrets, end: last };
    // Another table may follow with no gap.
    if (row.length !== header.length && labelsOf(row, labels)) return { secrets, end: last };
    secrets.push(...secretsOf(row, columns), ...besideLabel(row));
    // A delimiter that was not quoted moves the later cells along.
    if (row.length > header.length) secrets.push(...secretsOf(row.slice(-header.length), columns));
  }
}

/** Columns that only spaces line up, or a single column. */
function alignedAt(text: string, start: number, headerEnd: number, labels: Labels): Table | undefined {
  const split = (from: number, to: number, cell: RegExp) =>
    Array.from(text.slice(from, to).matchAll(cell), ({ 0: { length }, index }) =>
      cellAt(text, from + index, from + index + length),
    );
  const [phrase, word] = [/\S+(?: \S+)*/g, /\S+/g];
  const first = pastRule(text, headerEnd + 1);
  // A data frame numbers its rows, and may leave one space between columns.
  const isFrame = text[start] === " " && text.startsWith("0 ", first);
  const header = split(start, headerEnd, isFrame ? word : phrase);
  const isSingle = header.length === 1 && !isFrame;
  const named = isSingle && header[0]!.value.split(" ").length > 2 ? undefined : labelsOf(header, labels);
  if (!named) return undefined;
  const columns = isSingle && first === headerEnd + 1 ? (["possible"] as const) : named;
  const secrets: Secret[] = [];
  let end = headerEnd;
  for (let from = first; from < text.length; from = end + 1) {
    const line = text.slice(from, endOfLine(text, from));
    const to = from + (CLOSES.exec(line)?.index ?? line.length);
    const words = split(from, to, word);
    if (isSingle ? words.length !== 1 : words.length < 2) break;
    const cells = split(from, to, phrase);
    const under = (heading: Secret) =>
      words.find((one) => one.start - from < heading.end - start && one.end - from > heading.start - start);
    secrets.push(...secretsOf(cells.length === header.length && !isFrame ? cells : header.map(under), columns));
    end = from + line.length;
  }
  return { secrets, end };
}

/** A list of headings, then lists of values: right after it, or under a key such as `rows`. */
function listsAt(text: string, at: number, labels: Labels): Table {
  const none = { secrets: [], end: at };
  if (!/^[\w -]{1,60}["']\s*[,\])]/.test(text.slice(at, at + 96))) return none;
  let end = at;
  const rowAt = (from: number): Row => {
    LIST.lastIndex = from;
    const list = LIST.exec(text)?.[0] ?? "";
    if (list) end = from + list.length;
    return Array.from(list.matchAll(ITEM), ({ 0: item, index }) =>
      cellAt(text, from + index, from + index + item.length),
    );
  };
  const before = text.slice(Math.max(0, at - LONGEST_HEADER), at);
  const opens = Math.max(before.lastIndexOf("["), before.lastIndexOf("("));
  const header = opens < 0 ? [] : rowAt(at - before.length + opens);
  const columns = end > at ? labelsOf(header, labels) : undefined;
  if (!columns) return { ...none, end };
  const nested = /^(?=[\s,]*[[(]\s*[^\s[(])|\[(?=\s*[[(])/.exec(text.slice(end, end + LONGEST_HEADER));
  const secrets: Secret[] = [];
  let row = nested ? rowAt(end + nested.index + nested[0].length) : [];
  for (; row.length === header.length; row = rowAt(end)) secrets.push(...secretsOf(row, columns));
  return { secrets, end };
}

function htmlAt(text: string, at: number, labels: Labels): Table {
  const from = Math.max(0, at - LONGEST_HEADER);
  if (!/^[\w -]{1,60}\s*<\//.test(text.slice(at, at + 96))) return { secrets: [], end: at };
  const opens = Array.from(text.slice(from, at).matchAll(/<tr\b/gi)).at(-1)?.index;
  if (opens === undefined) return { secrets: [], end: at };
  const closing = /<\/t(r|able)>/gi;
  let end = (closing.lastIndex = from + opens);
  const nextRow = (): Row | undefined => {
    const [start, closed] = [end, closing.exec(text)];
    end = closed ? closing.lastIndex : text.length;
    if (!closed?.[1]?.match(/r/i)) return undefined;
    const cells = text.slice(start, end).matchAll(HTML_CELL);
    return Array.from(cells, ({ indices }) => cellAt(text, start + indices![1]![0], start + indices![1]![1]));
  };
  const columns = labelsOf(nextRow() ?? [], labels);
  const secrets: Secret[] = [];
  if (columns) for (let row = nextRow(); row; row = nextRow()) secrets.push(...secretsOf(row, columns));
  return { secrets, end };
}
