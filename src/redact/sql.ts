// What SQL says of columns. It comes in any dialect, inside commands and code, and cut short, so no parser would take it.

export interface Statement {
  readonly verb: "create" | "select" | "insert" | "copy";
  /** In lower case, without its schema. Empty where it is not known. */
  readonly table: string;
  /** As written, such as `u.password AS p`. Empty where the statement lists none. */
  readonly columns: readonly string[];
  /** The rows that it writes, with each value as written. */
  readonly rows: readonly (readonly string[])[];
}

export const SQL_HINT = /\b(?:select|create|into|copy|returning)\s/i;

const TABLE = String.raw`([\w."\x60[\]]{1,200})`;
const SELECT = /\bselect\s(?:distinct\s)?([^;]{1,1000}?)\sfrom\s+([\w."`]+)|\breturning\s([^;]{1,1000})/gi;
const DEFINITION = /\bcreate\s+table\s+(?:if\s+not\s+exists\s+)?([\w."`]+)\s*\(([^;]{1,4000})/gi;
const CONSTRAINT = /^(?:primary|foreign|unique|check|constraint)\b/i;
const WRITE = new RegExp(
  String.raw`\b(?:into|(copy))\s+${TABLE}\s{0,64}(?:\(([^();]{1,4000})\)\s{0,64})?(?:\bvalues?\b|\bfrom stdin)`,
  "gi",
);
const NEXT_ROW = /[\s,]*\(/y;
/** A string that is never closed was cut short. */
const STRING = /'([^'\\]*(?:(?:\\.|'')[^'\\]*)*)'?|"([^"\\]*(?:(?:\\.|"")[^"\\]*)*)"?/gs;
const TOKEN = new RegExp(`${STRING.source}|[(),]|[^'"(),]+`, "sy");

/** Definitions come first, since the other statements may need them. */
export function statementsIn(text: string): Statement[] {
  const found: Statement[] = [];
  const add = (verb: Statement["verb"], table: string, columns: string[], rows: string[][] = []) =>
    found.push({
      verb,
      table: table
        .replace(/["`[\]]/g, "")
        .split(".")
        .at(-1)!
        .toLowerCase(),
      columns,
      rows,
    });
  for (const [, table, body] of text.matchAll(DEFINITION)) {
    const items = listAt(body!).items.filter((item) => !CONSTRAINT.test(item));
    add(
      "create",
      table!,
      items.map((item) => /\w+/.exec(item)?.[0] ?? ""),
    );
  }
  for (let match = WRITE.exec(text); match; match = WRITE.exec(text)) {
    const rows: string[][] = [];
    for (NEXT_ROW.lastIndex = WRITE.lastIndex; NEXT_ROW.test(text);) {
      const { items, end } = listAt(text, NEXT_ROW.lastIndex);
      rows.push(items);
      NEXT_ROW.lastIndex = WRITE.lastIndex = end;
    }
    add(match[1] ? "copy" : "insert", match[2]!, match[3]?.split(",") ?? [], rows);
  }
  const written = found.at(-1)?.table ?? "";
  for (const [, list, table, returned] of text.matchAll(SELECT))
    add("select", table ?? written, listAt(list ?? returned!).items);
  return found;
}

/** The strings in a value, or the number that it is. A parameter or a keyword has none. */
export function literalsIn(value: string): string[] {
  return /^\d+$/.test(value) ? [value] : Array.from(value.matchAll(STRING), ([, single, double]) => single ?? double!);
}

/** The items of a list, up to the bracket that closes it. */
function listAt(text: string, start = 0): { items: string[]; end: number } {
  const items = [""];
  let [depth, end] = [0, start];
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(text)?.[0]; token; token = TOKEN.exec(text)?.[0]) {
    end += token.length;
    if (token === "(") depth++;
    else if (token === ")" && --depth < 0) break;
    if (token === "," && depth === 0) items.push("");
    else items[items.length - 1] += token;
  }
  return { items: items.map((item) => item.trim()), end };
}
