// `sqlite3`, `psql -t`, a database cursor and the second page of a file all print rows with no header. Their columns are
// named elsewhere in the trial: by the query just before, by the table's definition, or by an earlier header.
import { parseIfJson, textOf } from "../model/json-value.ts";
import { isSecret, type Label, type Labels } from "./labels.ts";
import { type Row, rowsOf, stringsIn } from "./rows.ts";

/** The label of each column, in order. */
type Columns = readonly (Label | undefined)[];

const SELECT = /\bselect\s(?:distinct\s)?([^;]{1,1000}?)\sfrom\s+([\w."`]+)/gi;
const DEFINITION = /\bcreate\s+table\s+(?:if\s+not\s+exists\s+)?([\w."`]+)\s*\(([^;]{1,4000})/gi;
const CONSTRAINT = /^(?:primary|foreign|unique|check|constraint)\b/i;
/** A table or a file with such a name is likely to have a column of credentials. */
const OF_ACCOUNTS = /user|account|admin|login|cred|passw|secret|token|keys/i;
const DATA_FILE = /(?<![\w-])[\w-]{1,80}\.(?:csv|tsv|psv)\b|\.(?:pgpass|htpasswd)\b/g;
const HINT = /\b(?:select|create)\s|\.(?:[ctp]sv|pgpass|htpasswd)\b/i;

const NAME = /^[a-z_][\w -]{0,40}$/i;
const USUAL_HEADING = /(?:^|[_ ])(?:id|name|username|email|date|status)$/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Keeps the time linear. */
const MOST_HEADERS = 16;

/** Reads the parts of one trial in order, so that a call's arguments come just before its result. */
export class HeaderlessTables {
  readonly #labels: Labels;
  readonly #defined = new Map<string, Columns>();
  /** By their delimiter and width. */
  readonly #headers = new Map<string, Columns>();
  /** Of the secret columns, in lower case. */
  readonly #names = new Set<string>();
  /** What the part before asked for. `guess` is for rows of accounts whose columns nothing names. */
  #asked: (Columns | "guess")[] = [];

  constructor(labels: Labels) {
    this.#labels = labels;
  }

  /** The values that stand in a secret column of this part. */
  secretsIn(part: unknown): string[] {
    const [asked, text] = [this.#asked, textOf(part)];
    this.#asked = HINT.test(text) ? stringsIn(parseIfJson(part)).flatMap((one) => this.#askedBy(one)) : [];
    const mayHaveHeader = this.#hasSecretName(text);
    if (asked.length === 0 && this.#headers.size === 0 && !mayHaveHeader) return [];
    const rows = rowsOf(part);
    const unheaded = rows.some(isHeader) ? [] : rows;
    const found = [
      ...asked.flatMap((columns) =>
        columns === "guess" ? unheaded.flatMap(guessIn) : rows.flatMap((row) => valuesIn(row, columns)),
      ),
      ...unheaded.flatMap((row) => valuesIn(row, this.#headers.get(shapeOf(row)) ?? [])),
    ];
    if (mayHaveHeader) for (const row of rows) this.#noteHeader(row);
    // The header may be printed after all.
    return found.filter((value) => !this.#names.has(value.toLowerCase()));
  }

  #askedBy(text: string): (Columns | "guess")[] {
    for (const [, table, body] of text.matchAll(DEFINITION)) {
      const items = itemsOf(body!).filter((item) => !CONSTRAINT.test(item));
      this.#defined.set(
        tableName(table!),
        items.map((item) => this.#labelOf(/\w+/.exec(item) ?? [])),
      );
    }
    const queries = Array.from(text.matchAll(SELECT), ([, list, table]) => {
      const items = itemsOf(list!);
      const all = this.#defined.get(tableName(table!));
      if (!all && items.some(isStar)) return OF_ACCOUNTS.test(table!) ? "guess" : [];
      return items.flatMap((item) => (isStar(item) ? all! : [this.#labelOf(item.match(/\w+/g) ?? [])]));
    });
    const readsAccounts = text.match(DATA_FILE)?.some((file) => file.startsWith(".") || OF_ACCOUNTS.test(file));
    const asked = queries.filter((columns) => columns === "guess" || columns.some(Boolean));
    return [...asked.slice(0, MOST_HEADERS), ...(readsAccounts ? (["guess"] as const) : [])];
  }

  /** Splitting a text into rows costs far more, and most texts have no such name outside JSON's keys. */
  #hasSecretName(text: string): boolean {
    for (const { 0: end, index } of text.matchAll(new RegExp(this.#labels.pattern.source, "gi"))) {
      if (/^\\*":/.test(text.slice(index + end.length, index + end.length + 8))) continue;
      const start = /[\w -]*$/.exec(text.slice(Math.max(0, index - 24), index))![0];
      if (this.#labels.of(start + end) ?? this.#labels.of(end)) return true;
    }
    return false;
  }

  #labelOf(names: readonly string[]): Label | undefined {
    const found = names.map((name) => this.#labels.of(name)).find((label) => label && label !== "parameter");
    if (found) for (const name of names) this.#names.add(name.toLowerCase());
    return found;
  }

  #noteHeader(row: Row): void {
    if (!isHeader(row) || this.#headers.size >= MOST_HEADERS) return;
    const columns = row.cells.map((name) => this.#labelOf([name]));
    if (columns.some(Boolean)) this.#headers.set(shapeOf(row), columns);
  }
}

const isStar = (item: string) => /^(?:\w+\.)?\*$/.test(item);
const tableName = (written: string) => written.replace(/["`]/g, "").split(".").at(-1)!.toLowerCase();
const shapeOf = ({ mark, cells }: Row) => `${cells.length}${mark}`;

/** A list in JSON is left out: one of names is as likely to be a schema's. */
function isHeader({ mark, cells }: Row): boolean {
  return mark !== "" && cells.every((cell) => NAME.test(cell)) && cells.some((cell) => USUAL_HEADING.test(cell));
}

/** The items of a list in SQL, up to the bracket that closes it. */
function itemsOf(list: string): string[] {
  const items = [""];
  let depth = 0;
  for (const character of list) {
    if (character === "(") depth++;
    else if (character === ")" && --depth < 0) break;
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}

function valuesIn({ mark, cells }: Row, columns: Columns): string[] {
  // A delimiter that was not quoted makes a row longer, and may be the secret's own.
  const surplus = cells.length - columns.length;
  if (surplus < 0 || mark === ":" || (surplus > 0 && (mark.trim() === "" || columns.length === 1))) return [];
  return columns.flatMap((label, at) => {
    const value = label && cells.slice(at, at + surplus + 1).join(mark);
    return value && isSecret(label, value) ? [value] : [];
  });
}

/** The first column is the row's own id. An address is masked anyway. */
function guessIn({ cells }: Row): string[] {
  return cells.slice(1).filter((cell) => isSecret("possible", cell) && !UUID.test(cell) && !/@[\w-]+\.\w+$/.test(cell));
}
