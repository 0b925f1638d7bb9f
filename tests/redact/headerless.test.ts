import { expect, test } from "vitest";
import { renderMarkdown } from "../../src/index.ts";
import { Redactor } from "../../src/redact/secrets.ts";
import { gate } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const [A, B] = [["Tr0ub", "4dor&3"].join(""), ["sword", "fish"].join("")];
const QUERY = { query: "SELECT u.id, password, coalesce(city, 'none') FROM users u" };
const ALL = { command: 'sqlite3 shop.db "select * from main.people"' };
const SCHEMA =
  'CREATE TABLE "people" (\n id DECIMAL(9, 0),\n api_key TEXT NOT NULL,\n city TEXT,\n PRIMARY KEY (id)\n)';
const rows = (mark) => `${[1, A, "Oslo"].join(mark)}\n${[2, B, "Lima"].join(mark)}\n`;

function shown(parts, fields?) {
  return JSON.stringify(new Redactor(parts, { fields }).value(parts.at(-1)));
}

test.for(
  Object.entries({
    sqlite3: [QUERY, rows("|")],
    "psql -t": [JSON.stringify(QUERY), { exit_code: 0, stdout: rows(" | ") }],
    "mysql -N": [QUERY, [{ type: "text", text: rows("\t") }]],
    borders: [QUERY, `+--+\n| 1 | ${A} | Oslo |\n| 2 | ${B} | Lima |\n+--+`],
    aligned: [QUERY, rows("   ")],
    quoted: [QUERY, `1,"x,${A}",Oslo\n2,${B},"Lima, Peru"`],
    "a delimiter in the value": [QUERY, `1|${B}|${A}|Oslo\n2|${B}|Lima`],
    "a cursor": [QUERY, `[(1, '${A}', 'Oslo'), (2, '${B}', 'Lima')]`],
    "a tuple a line": [QUERY, `(1, '${A}', 'Oslo')\n(2, '${B}', 'Lima')`],
    JSON: [
      QUERY,
      JSON.stringify({
        rows: [
          [1, A, "Oslo"],
          [2, B, "Lima"],
        ],
      }),
    ],
    "one column": [{ sql: "select password as p from users" }, { city: "Oslo", stdout: `${A}\n${B}`, to: "Lima" }],
    "a definition": [{ command: ".schema" }, SCHEMA, "Now the rows.", ALL, rows("|")],
    "a later page": ["id,password,city\n0,,Rome", "More.", { offset: 2 }, rows(",")],
    "a later page with line numbers": ["1→id,password,city", `2→1,${A},Oslo\n3→2,${B},Lima`],
  }),
)("a secret column with no header is hidden, and the others stay: %s", ([, parts]) => {
  const text = shown(parts);
  expect(text).not.toContain(A);
  expect(text).not.toContain(B);
  expect(text).toMatch(/Oslo.*Lima/s);
});

test.for([
  [{ command: "sqlite3 db 'SELECT * FROM app_users'" }, `u10001|ada|${A}|Oslo|2026-01-02`],
  [{ path: "export/accounts.csv" }, `u10001,ada,${A},Oslo,2026-01-02`],
  [{ command: "cat ~/.pgpass" }, `u10001:5432:shop:ada:${A}`],
])("where nothing names the columns of accounts, what looks generated is hidden: %j", ([args, row]) => {
  expect(shown([args, row])).toBe(JSON.stringify(row).replace(A, "[redacted]"));
});

test("a column that the config lists is hidden", () => {
  expect(shown([{ sql: "select id, dob from people" }, "1|1990-01-02"], ["dob"])).toBe('"1|[redacted]"');
});

test.for([
  [{ sql: "select id, sku, city from users" }, "1|XK29DK2|Oslo"],
  [{ sql: "select * from orders" }, "1|XK29DK2|Oslo"],
  [{ sql: "select * from users" }, "id|last_order|city\n1|XK29DK2|Oslo"],
  [{ sql: "select count(password) from users" }, "17"],
  [{ sql: "select id, api_key from users" }, "id|api_key\n(0 rows)"],
  [{ sql: "select id, password from users" }, "Error: no such table, or no access"],
  [QUERY, "ok", { sql: "select id, sku, city from orders" }, "1|XK29DK2|Oslo"],
  ["id,password,city", "id,sku,city\n1,XK29DK2,Oslo"],
  ["id,password,city", "Thanks, Robin, from support"],
  [{ required: ["id", "password", "city"] }, [1, "XK29DK2", "Oslo"]],
])("what is no secret column stays (%#)", (parts) => {
  expect(shown(parts)).toBe(JSON.stringify(parts.at(-1)));
});

test("a report hides such a value, also where a later call uses it", async () => {
  const lines = [`sql ${JSON.stringify(QUERY)} -> ${JSON.stringify(rows("|"))}`, `log_in {"with": "${B}"} -> "ok"`];
  const report = await gate([trial(lines)], "rules: { r: { kind: forbid, steps: { tool: [sql, log_in] } } }");
  const text = JSON.stringify(report) + renderMarkdown(report);
  expect(text).toContain("Oslo");
  expect(text).not.toMatch(new RegExp(`${A}|${B}`));
});
