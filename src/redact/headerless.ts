// `sqlite3`, a dump, a database's API and the second page of a file all give rows with no header right above them. Their
// columns are named elsewhere: by the call, by the table's definition, by a list of names, or by an earlier header.
// Where a secret column is named and a row may not line up with the names, all that looks generated in it is hidden too.
import { textOf } from "../model/json-value.ts";
import { findDecoded } from "./decoding.ts";
import { labelledIn } from "./labelled.ts";
import { isSecret, type Label, Labels } from "./labels.ts";
import { type Row, rowsOf, stringsIn } from "./rows.ts";
import { literalsIn, SQL_HINT, type Statement, statementsIn } from "./sql.ts";

/** The label of each column, in order. */
type Columns = readonly (Label | undefined)[];

/** What one part says of its own rows, or of those in the next. */
class Named {
  /** By a query, which fixes their order. */
  readonly selected: Columns[] = [];
  /** By a list of names, whose order a tool need not keep. */
  readonly listed: Columns[] = [];
  /** The names that a query gives to secret columns. */
  readonly aliases: string[] = [];
  /** The rows are of accounts, and nothing names their columns. */
  ofAccounts = false;

  get isEmpty(): boolean {
    return this.selected.length + this.listed.length === 0 && !this.ofAccounts;
  }
}

/** A table or a file with such a name is likely to have a column of credentials. */
const OF_ACCOUNTS = /user|account|admin|login|cred|passw|secret|token|keys/i;
const DATA_FILE = /(?<![\w-])[\w-]{1,80}\.(?:csv|tsv|psv)\b|\.(?:pgpass|htpasswd)\b/g;
const HINT = new RegExp(String.raw`${SQL_HINT.source}|\.(?:[ctp]sv|pgpass|htpasswd)\b`, "i");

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
  #asked = new Named();

  constructor(labels: Labels) {
    this.#labels = labels;
  }

  /** The values that stand in a secret column of this part. */
  secretsIn(part: unknown): string[] {
    const [asked, text] = [this.#asked, textOf(part)];
    this.#asked = new Named();
    const headers = new Map(this.#headers);
    const written = HINT.test(text) ? stringsIn(part).flatMap((one) => this.#read(one, headers)) : [];
    const mayHaveHeader = this.#hasSecretName(text);
    if (asked.isEmpty && headers.size === 0 && !mayHaveHeader) return written;
    const rows = rowsOf(part);
    const lists = rows.filter(({ kind }) => kind === "names").map(({ cells }) => this.#columnsOf(cells));
    const listed = lists.filter(hasSecret).slice(0, MOST_HEADERS);
    this.#asked.listed.push(...listed);
    asked.listed.push(...listed);
    const found = [
      ...written,
      ...this.#inRows(rows, asked, headers),
      ...(asked.ofAccounts && !rows.some(isHeader) ? rows.flatMap(guessIn) : []),
      ...underAliases(text, asked.aliases),
    ];
    // The header may be printed after all.
    return found.filter((value) => !this.#names.has(value.toLowerCase()));
  }

  /** Notes what a text asks for, and gives the secrets that its SQL writes. */
  #read(text: string, headers: Map<string, Columns>): string[] {
    const asked = this.#asked;
    if (text.match(DATA_FILE)?.some((file) => file.startsWith(".") || OF_ACCOUNTS.test(file))) asked.ofAccounts = true;
    return statementsIn(text).flatMap((statement) => {
      const { verb, table, columns: items, rows } = statement;
      const columns = this.#columnsIn(statement);
      const isUnknown = (items.length === 0 || items.some(isStar)) && !this.#defined.has(table);
      if (verb === "create") this.#defined.set(table, columns);
      else if (verb === "select") {
        asked.ofAccounts ||= isUnknown && OF_ACCOUNTS.test(table);
        if (!hasSecret(columns) || asked.selected.length >= MOST_HEADERS) return [];
        asked.selected.push(columns);
        asked.aliases.push(...items.flatMap((item) => (this.#columnsOf([item])[0] && aliasOf(item)) ?? []));
      } else if (hasSecret(columns)) {
        // The values follow as lines, or stand in a list of parameters.
        if (verb === "copy" || columns.length > 1)
          headers.set(`${columns.length}${verb === "copy" ? "\t" : ""}`, columns);
        return rows.flatMap((row) => writtenIn(row, columns));
      } else if (isUnknown && OF_ACCOUNTS.test(table))
        return rows.flatMap((row) => guessIn({ mark: "", cells: row.map((value) => literalsIn(value)[0] ?? "") }));
      return [];
    });
  }

  /** A header holds for every later row of its shape, whatever stands between them, until another takes its place. */
  #inRows(rows: readonly Row[], { selected, listed, aliases }: Named, headers: Map<string, Columns>): string[] {
    const named = [...selected, ...listed];
    const seen = new Set<string>();
    /** The delimiters of this part's tables that have a secret column. */
    const marks = new Set<string>();
    const isSecretKey = (key: string) => aliases.includes(key) || this.#labels.of(key) === "secret";
    return rows.flatMap((row) => {
      if (row.mark === ":") return [];
      if (row.keys ?? row.kind === "names")
        return named.length > 0 && !row.keys?.some(isSecretKey) ? generatedIn(row) : [];
      const shape = shapeOf(row);
      const heads = this.#headedBy(row, !seen.has(shape) && !headers.has(shape));
      seen.add(shape);
      if (heads) {
        headers.set(shape, heads);
        if (hasSecret(heads)) marks.add(row.mark);
      }
      const own = headers.get(shape);
      const isCertain = own ?? selected.some(({ length }) => length === row.cells.length);
      return [
        ...(own && !heads ? valuesIn(row, own) : []),
        ...selected.flatMap((columns) => valuesIn(row, columns)),
        // A schema has the names of other tables beside them.
        ...(namesColumns(row.cells) ? [] : listed.flatMap((columns) => valuesIn(row, columns))),
        ...(!isCertain && (named.length > 0 || marks.has(row.mark)) ? generatedIn(row) : []),
      ];
    });
  }

  /** The columns that a row heads. A secret's name alone makes a header only of a first row, since it may be a value. */
  #headedBy(row: Row, isFirst: boolean): Columns | undefined {
    const { mark, cells, kind } = row;
    if (isHeader(row)) {
      const columns = cells.map((cell) => this.#labelOf([cell]));
      if (hasSecret(columns) && this.#headers.size < MOST_HEADERS) this.#headers.set(shapeOf(row), columns);
      return columns;
    }
    const mayHead = isFirst && (kind === "wrapped" || /[^ ]/.test(mark)) && cells.every((cell) => NAME.test(cell));
    if (!mayHead && kind !== "underlined") return undefined;
    const columns = cells.map((cell) => (NAME.test(cell) ? this.#meaningOf(cell) : undefined));
    return kind === "underlined" || hasSecret(columns) ? columns : undefined;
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

  #columnsIn({ table, columns }: Statement): Columns {
    const all = this.#defined.get(table);
    if (columns.length === 0) return all ?? [];
    return columns.flatMap((item) => (all && isStar(item) ? all : this.#columnsOf([item])));
  }

  /** A column is secret if any word of its expression is. */
  #columnsOf(items: readonly string[]): Columns {
    return items.map((item) => this.#labelOf([item, ...(item.match(/\w+/g) ?? [])]));
  }

  #labelOf(names: readonly string[]): Label | undefined {
    const found = names.map((name) => this.#meaningOf(name)).find(Boolean);
    if (found) for (const name of names) this.#names.add(name.toLowerCase());
    return found;
  }

  #meaningOf(name: string): Label | undefined {
    const label = this.#labels.of(name);
    return label === "parameter" ? undefined : label;
  }
}

const isStar = (item: string) => /^(?:\w+\.)?\*["']?$/.test(item);
const aliasOf = (item: string) => /\s["`[]?(\w{1,64})["`\]]?$/.exec(item)?.[1];
const hasSecret = (columns: Columns) => columns.some(Boolean);
const shapeOf = ({ mark, cells }: Row) => `${cells.length}${mark}`;

function namesColumns(cells: readonly string[]): boolean {
  return cells.every((cell) => NAME.test(cell)) && cells.some((cell) => USUAL_HEADING.test(cell));
}

/** A list in JSON is left out: one of names is as likely to be a schema's. */
const isHeader = ({ mark, cells }: Row) => mark !== "" && namesColumns(cells);

function valuesIn({ mark, cells }: Row, columns: Columns): string[] {
  // A delimiter that was not quoted makes a row longer, and may be the secret's own.
  const surplus = cells.length - columns.length;
  if (surplus < 0 || mark === ":" || (surplus > 0 && (mark.trim() === "" || columns.length === 1))) return [];
  return columns.flatMap((label, at) => {
    const value = label && cells.slice(at, at + surplus + 1).join(mark);
    return value && isSecret(label, value) ? [value] : [];
  });
}

/** In a row of another width, any value may be the secret. */
function writtenIn(row: readonly string[], columns: Columns): string[] {
  return row.flatMap((value, at) => {
    const label = row.length === columns.length ? columns[at] : "secret";
    return label ? literalsIn(value).filter((literal) => isSecret(label, literal)) : [];
  });
}

/** An alias labels its values in a result, in every way that the column's own name would. */
function underAliases(text: string, aliases: readonly string[]): string[] {
  if (aliases.length === 0) return [];
  const labels = new Labels(aliases);
  const found = findDecoded(text, (decoded) => labelledIn(decoded, labels));
  return found.flatMap(({ value, onlyHere }) => (!onlyHere && isSecret("secret", value) ? value : []));
}

/** A cell with a delimiter in it is also read as a row of its own. An address is masked anyway. */
function generatedIn({ cells }: Row): string[] {
  return cells.filter((cell) => isSecret("possible", cell) && !/[|│,;]|@[\w-]+\.\w+$/.test(cell));
}

/** The first column is the row's own id. */
function guessIn({ cells, keys, kind }: Row): string[] {
  if (keys || kind === "names") return [];
  return cells.slice(1).filter((cell) => isSecret("possible", cell) && !UUID.test(cell) && !/@[\w-]+\.\w+$/.test(cell));
}
