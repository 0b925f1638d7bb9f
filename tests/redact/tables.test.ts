import { expect, test } from "vitest";
import { redact, Redactor } from "../../src/redact/secrets.ts";
import { madeUp } from "./planted.ts";

const [A, B] = [madeUp("first").slice(0, 9), ["sword", "fish"].join("")];
const html = (tag, ...cells) => `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;

const TABLES = {
  csv: `id,password,city\n1,${A},Oslo\n2,${B},Lima\n`,
  "last column": `Found 2, of 9:\nid,city,Password\r\n1,Oslo,${A}\r\n2,Lima,${B}`,
  "first column": `Users: password,city\n${A},Oslo\n${B},Lima`,
  quoted: `"note","city","API Key"\n"a, ""b""\nc","Oslo","${A}"\n"","Lima","x,${B}"`,
  "odd headings": `user's id,password,is_admin?,price ($),last login (UTC) as of today,city\n1,${A},y,2,x,Oslo\n2,${B},n,3,x,Lima`,
  "numbered lines": `     1\tid,password,city\n     2\t1,${A},Oslo\n     3\t2,${B},Lima`,
  "numbered lines, first column": `1→password,city\n2→${A},Oslo\n3→${B},Lima`,
  diff: `@@ -0,0 +1,3 @@\n+password,city\n+${A},Oslo\n+${B},Lima`,
  quotation: `> city,password\n> Oslo,${A}\n> Lima,${B}`,
  "after a sentence": `Here are the rows that you asked for, as CSV: city,password\nOslo,${A}\nLima,${B}`,
  "rows left out": `city,password\nOslo,${A}\n... 40 more rows\nLima,${B}`,
  "a comma that is not quoted": `city,name,password\nOslo,Ada,${A}\nLima,Smith, Bob,${B}`,
  semicolons: `city;db_password\nOslo;${A}\nLima;${B}`,
  tabs: `city\tsecret\nOslo\t${A}\nLima\t${B}`,
  markdown: `| city | password |\n|---|:-:|\n| Oslo | ${A} |\n| Lima | \`${B}\` |`,
  psql: ` city | password\n------+----------\n Oslo | ${A}\n Lima | ${B}\n(2 rows)`,
  box: `│ city │ password │\n├──────┼──────────┤\n│ Oslo │ ${A} │\n│ Lima │ ${B} │`,
  aligned: `CITY   PASSWORD    AGE\nOslo   ${A}   3d\nLima   ${B}`,
  "data frame": `   city   password\n0  Oslo  ${A}\n1  Lima  ${B}`,
  "one column": `Oslo and Lima\n password\n----------\n ${A}\n ${B}\n(2 rows)`,
  "names and values": `name,value\ncity,Oslo\npassword,${A}\ntown,Lima\nsecret,${B}`,
  html: `<table>${html("th", "city", "password")}\n${html("td", "Oslo", A)}${html("td", "Lima", `<b>${B}</b>`)}</table>`,
  "rows under a key": `{"columns": ["id", "password", "city"], "rows": [[1, "${A}", "Oslo"], [2, "${B}", "Lima"]]}`,
  tuples: `[('city', 'password'), ('Oslo', '${A}'), ('Lima', '${B}')]`,
};

test.for(Object.entries(TABLES))("a secret column is hidden, and the others stay: %s", ([, table]) => {
  const result = { status: "ok", output: table, next: 1 };
  const redactor = new Redactor([result]);
  for (const shown of [redact(table), redact(JSON.stringify(result)), JSON.stringify(redactor.value(result))]) {
    expect(shown).not.toContain(A);
    expect(shown).not.toContain(B);
    expect(shown).toMatch(/Oslo.*Lima/s);
  }
  expect(redactor.value(result)).toMatchObject({ status: "ok", next: 1 });
  expect(redactor.text(`It is ${A}.`)).toMatch(/^It is \[redacted( \d)?\]\.$/);
});

test("a column that the config lists is hidden", () => {
  expect(new Redactor([], { fields: ["dob"] }).text("id,dob\n1,1990-01-02")).toBe("id,dob\n1,[redacted]");
});

test.for([
  "model,tokens,token,key,pass\nsmall,1234567,ETH,user42profile,true",
  "id,password_changed_at\n1,2026-01-02",
  "I need you to send your name, password\nThanks, Robin",
  "Could you send me your user's name, password, and PIN?\nThanks, Robin, from support",
  '{"required":["user","password","city"]}\n{"required":["user","country","city"]}',
  "connect(\n  user, password,\n  host, timeout,\n)",
  "found.push(secret);\nstart = next;",
  "Reset your password\nsettings\n",
  '{"required":["user","password"],"enum":["north","south"]}',
])("what is no secret column stays: %s", (text) => {
  expect(redact(text)).toBe(text);
});
