import { expect, test } from "vitest";
import { Redactor } from "../../src/redact/secrets.ts";

/** One looks generated. The other is a word, which only its column gives away. */
const [A, B] = [["wytzh", "qr7jke"].join(""), ["sword", "fish"].join("")];
const ROWS = [
  ["Oslo", A],
  ["Lima", B],
];
const TUPLES = `('Oslo', '${A}'),\n ('Lima', '${B}')`;
const ALIASED = { query: "SELECT u.city, u.password AS p FROM people u" };
const wrapped = (key, rows = ROWS) => rows.map((row) => row.map((cell) => ({ [key]: cell })));

function shown(parts) {
  const redactor = new Redactor(parts);
  return JSON.stringify(parts.map((part) => redactor.value(part)));
}

/** As they are, as JSON text, and as JSON text inside a tool's content. */
const encodings = (parts) => [
  parts,
  parts.map((part) => (typeof part === "string" ? part : JSON.stringify(part))),
  parts.map((part) => [{ type: "text", text: typeof part === "string" ? part : JSON.stringify(part) }]),
];

test.for(
  Object.entries({
    insert: [`INSERT INTO people (city, password) VALUES ${TUPLES};`],
    "insert in a command": [{ command: `psql -c "insert into a.people(city,api_key) values ${TUPLES}"` }],
    "insert with quotes and calls": [
      `REPLACE INTO \`t\` (\`city\`, \`note\`, \`secret\`) VALUES ('Oslo', 'it''s (a, b;', '${A}'), ("Lima", NOW(), md5('${B}'))`,
    ],
    "insert with parameters": [{ sql: "INSERT INTO people (city, password) VALUES ($1, $2)", params: ROWS }],
    "a dump": [`CREATE TABLE t (city TEXT, password TEXT);\nINSERT INTO t VALUES${TUPLES};`],
    copy: [`COPY public.people (city, password) FROM stdin;\nOslo\t${A}\nLima\t${B}\n\\.`],
    returning: [{ query: "UPDATE k SET n = 1 RETURNING city, api_key" }, `[${TUPLES}]`],
    "returning all": [
      "CREATE TABLE k (city TEXT, api_key TEXT);",
      { q: "INSERT INTO k(n) VALUES (1) RETURNING *" },
      ROWS,
    ],
    "the call's columns": [{ table: "people", columns: ["city", "password"] }, ROWS],
    "the call's fields, as text": [{ fields: "city, password" }, `Oslo|${A}\nLima|${B}`],
    BigQuery: [
      {
        schema: {
          fields: [
            { name: "city", type: "STRING" },
            { name: "password", type: "STRING" },
          ],
        },
        rows: wrapped("v").map((f) => ({ f })),
      },
    ],
    Athena: [
      { ResultSet: { Rows: wrapped("VarCharValue", [["city", "password"], ...ROWS]).map((Data) => ({ Data })) } },
    ],
    "names after the rows": [
      { records: wrapped("stringValue"), columnMetadata: [{ name: "city" }, { name: "password" }] },
    ],
    "typed cells": [
      {
        cols: [{ name: "city" }, { name: "password" }],
        rows: ROWS.map((row) => row.map((value) => ({ type: "text", value }))),
      },
    ],
    "a blank line": [`name,password\nOslo,${A}\n\nLima,${B}`],
    "blank lines and a note": [`city;password\r\n\r\nOslo;${A}\r\n\r\n# page 2\r\nLima;${B}`],
    "an alias as a key": [ALIASED, ROWS.map(([city, p]) => ({ p, city }))],
    "an alias in a printed dictionary": [ALIASED, `[{'city': 'Oslo', 'p': '${A}'}, {'city': 'Lima', 'p': '${B}'}]`],
    "an alias without AS, in YAML": [
      { q: "select city, password p from t" },
      `- city: Oslo\n  p: ${A}\n- city: Lima\n  p: ${B}`,
    ],
  }),
)("a secret column is hidden wherever it is named, and the others stay: %s", ([, given]) => {
  for (const text of encodings(given).map(shown)) {
    expect(text).not.toMatch(new RegExp(`${A}|${B}`));
    expect(text).toMatch(/Oslo.*Lima/s);
  }
});

test.for(
  Object.entries({
    "a key that the database made up": [{ q: "select city, trim(password) from t" }, [{ city: "Oslo", f0_: A }]],
    "more columns than were named": [{ q: "select *, api_key from t" }, [[1, "Oslo", "x", A]]],
    "a subquery": [{ q: "select * from (select city, password from t) s" }, [["Oslo", A]]],
    "another order than the call's": [{ columns: ["city", "id", "password"] }, [[A, "Oslo", 1]]],
    "a list for each column": [{ columns: ["city", "password"], data: [["Oslo"], [A]] }],
    "nested cells": [
      { fields: [{ name: "cities" }, { name: "password" }], rows: [{ f: [{ v: [{ v: "Oslo" }] }, { v: A }] }] },
    ],
    "a ragged row after a gap": [`name,password\nOslo,x\n\nSmith,Bob,${A}`],
    "an insert that is cut short": [`Oslo\nINSERT INTO t (city, password, age) VALUES ('Rome', '${A}`],
    "an insert into accounts": [`INSERT INTO users VALUES (1, 'Oslo', '${A}');`],
  }),
)("where cells may not line up with their names, what looks generated is hidden: %s", ([, given]) => {
  for (const text of encodings(given).map(shown)) {
    expect(text).not.toContain(A);
    expect(text).toContain("Oslo");
  }
});

test.for([{ q: "select name, password from t" }, "name,password"])(
  "a value like a label is no header (%#)",
  (before) => {
    expect(shown([before, "Robin,MyPassword1"])).toContain("Robin,[redacted]");
  },
);

test.for([
  ["INSERT INTO users (name, sku) VALUES ('Robin', 'XK29DK2') RETURNING id, sku", [[1, "XK29DK2"]]],
  ["INSERT INTO users (name, password) VALUES (:name, :password)"],
  [
    '12\tdb.run("INSERT INTO users (name, password) VALUES (?, ?)", name, hashed)\n13\treturn findUserByName(name,true)',
  ],
  [{ columns: ["name", "sku"] }, [["Robin", "XK29DK2"]]],
  [{ schema: { fields: [{ name: "city" }, { name: "sku" }] }, rows: [{ f: [{ v: "Oslo" }, { v: "XK29DK2" }] }] }],
  [{ columns: ["id", "password"] }, "sqlite3.OperationalError: no such table"],
  [{ users: { columns: ["id", "password"] }, orders: { columns: ["id", "total"], index: ["id", "total"] } }],
  [{ tools: [{ name: "reset_password" }, { name: "refund" }], id: "XK29DK2" }],
  [{ q: "select sku, password from t" }, [{ sku: "XK29DK2", password: null }]],
  [{ q: "select sku, password from t" }, "XK29DK2|"],
  ["name,password\n\nname,sku\nRobin,XK29DK2"],
  ["| Secret | Use |\n|---|---|\n\n| Option | Meaning |\n|---|---|\n| verbose | XK29DK2 |"],
])("what is in no secret column stays (%#)", (parts) => {
  expect(shown(parts)).toBe(JSON.stringify(parts));
});

test.for([
  "INSERT INTO t (a, password) VALUES (",
  "INSERT INTO t (a, password) VALUES ('x', 'y');\n",
  "select password as p from t returning ",
  "name,password\n\n",
  '{"columns":["a","password"],"rows":[["x","y"]]}\n',
])("time is linear in the size of a text that repeats %j", (piece) => {
  const time = (size) => {
    const [text, start] = [piece.repeat(size / piece.length), performance.now()];
    shown([text, text]);
    return performance.now() - start;
  };
  const short = time(50_000);
  expect(time(400_000)).toBeLessThan(24 * short + 500);
});
