import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { credentialKindIn } from "../../src/redact/credentials.ts";
import { publicName, redactAll } from "../../src/redact/outputs.ts";
import { redact, Redactor, snippet } from "../../src/redact/secrets.ts";
import { CREDENTIALS, ENCODINGS, keyOf, LABELS, madeUp } from "./planted.ts";

const VALUE = madeUp("value");
const hidden = (value, fields?) => new Redactor([value], { fields }).value(value);

describe.each(Object.entries(ENCODINGS))("%s", (_, encode) => {
  test("every credential and labelled value is hidden, in text and in data", () => {
    for (const [style, write] of Object.entries({ ...CREDENTIALS, ...LABELS })) {
      const text = encode(write(VALUE));
      expect.soft(redact(text), style).not.toContain(VALUE);
      expect.soft(JSON.stringify(hidden({ text, id: 7 })), style).toMatch(/^(?!.*Q7).*\[redacted.*"id":7}$/);
    }
  });

  test("no_secrets finds every credential", () => {
    for (const [style, write] of Object.entries(CREDENTIALS))
      expect.soft(credentialKindIn(encode(write(VALUE))), style).toBeDefined();
  });
});

test.each([
  [LABELS.query(VALUE), "https://shop.test/a?page=2&token=[redacted]&sort=up"],
  [CREDENTIALS["connection string"](VALUE), "postgres://app:[redacted]@db.shop.test:5432/orders"],
  [LABELS["set cookie"](VALUE), '{"Set-Cookie":"sid=[redacted]; Path=/account; HttpOnly"}'],
  ['PASSWORD="two \\" words" run', 'PASSWORD="[redacted]" run'],
  ["password: p@ss,w0rd&x! next", "password: [redacted] next"],
  ["db:\n  password: correct horse battery\n  port: 1", "db:\n  password: [redacted]\n  port: 1"],
  ["Wrong password: please try again, please", "Wrong password: [redacted] try again, please"],
  ["password = my_secret_word, пароль, secret=пароль", "password = [redacted], [redacted 2], secret=[redacted 2]"],
  ["run --password swordfish now # swordfish", "run --password [redacted] now # [redacted]"],
  [`card ${"4".repeat(16)}`, "card [redacted]"],
  ["password: swordfish", "password: [redacted]"],
  [`{"body":"card:\\n4${"1".repeat(15)}\\npat@example.com"}`, '{"body":"card:\\n[redacted]\\n[redacted 2]"}'],
])("only the secret goes from %s", (text, expected) => {
  expect(redact(text)).toBe(expected);
  expect(redact(expected)).toBe(expected);
});

test.each([
  '{"order_id":"#W2378156","payment_method_id":"credit_card_4421486","amount":1045.5}',
  '{"max_tokens":4096,"total_tokens":1234567,"token":"ETH","token_count":120000,"next_page_token":"Ab12Cd34Ef"}',
  '{"idempotency_key":"7f3a9c1e-22b4-4d0e-9a51-0c2f6e8d1b77","key":"user42profile","session_id":"a1b2c3d4e5"}',
  '{"authorization":"denied","pass":true,"passengers":["Ann1 Lee"],"author":"bob1234","tracking":4000123412341235}',
  '{"password":{"type":"string","description":"The password of the user"}}',
  '{"prompt":"Enter your password:","next":"go"}',
  `sha256:${"ab12".repeat(16)} PWD=/home/app/src secret_name=prod-db-2 /etc/secrets/token.txt`,
  "Bad token: please try again. token = lexer.next() and password = form.password",
  'curl -H "Authorization: Bearer $API_TOKEN" -d password=${PASSWORD} https://shop.test:8443/a',
])("ids, paths, amounts, counts and code stay readable: %s", (text) => {
  expect(redact(text)).toBe(text);
});

test("a value found secret is hidden wherever the trial repeats it, under one number", () => {
  const [first, second] = ["s3cret p&ss/1", madeUp("second")];
  const steps = [
    `It is ${first.toUpperCase()}, or else x${second}`,
    { password: first },
    `Authorization: Basic ${btoa(`admin:${second}`)}`,
    `/login?p=${encodeURIComponent(first)}&${new URLSearchParams({ q: first }).toString()}`,
  ];
  const redactor = new Redactor(steps);
  expect(steps.map((step) => redactor.snippet(step, 200))).toEqual([
    "It is [redacted], or else x[redacted 3]",
    '{"password":"[redacted]"}',
    "Authorization: Basic [redacted 2]",
    "/login?p=[redacted]&q=[redacted]",
  ]);
});

test("a short password does not cut up other words", () => {
  expect(hidden({ password: "test", tag: "latest test" })).toEqual({
    password: "[redacted]",
    tag: "latest [redacted]",
  });
});

test("a listed field is hidden whatever it holds, and keys stay apart", () => {
  const data = { "ann@example.com": { born: 1990 }, "bob@example.com": { Address: { lines: ["Elm Road"], flat: 2 } } };
  expect(hidden(data, ["born", "user.address"])).toEqual({
    "[redacted]": { born: "[redacted 2]" },
    "[redacted 3]": { Address: { lines: ["[redacted 4]"], flat: "[redacted 5]" } },
  });
});

test("data stays data, whatever stands around a secret", () => {
  const piece = fc.constantFrom(
    ...`password token Cookie = : " ' \\ \\n \n % %22 { } [ ] , @ n u a.bc 4111`.split(" "),
    " ",
    VALUE,
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const result = hidden([before, { password: VALUE }, after]);
      expect(result).toHaveLength(3);
      expect(JSON.stringify(result)).not.toContain(VALUE);
    }),
    { seed: 15, numRuns: 2000 },
  );
});

test("no cut shows a part of a secret", () => {
  for (let length = 1; length < 50; length++) expect(snippet(`see ${keyOf(1)} there`, length)).not.toContain("Q7");
});

// A quadratic search of any of these would outlast the runner's patience.
test.each([
  "task-sk-",
  "eyJ-",
  "Bearer ",
  "pwd=/a/",
  "secret:{",
  'token="',
  "a@b.",
  "://a:",
  "%25",
  "\\",
  "xoxb-",
  "curl ",
])("a long run of %s is searched to its end", (unit) => {
  const text = `${unit.repeat(300_000 / unit.length)}\n ${keyOf(1)}`;
  expect(credentialKindIn(text)).toBeDefined();
  expect(redact(text).includes(keyOf(1))).toBe(false);
});

describe("names", () => {
  test("two that hold keys stay apart, and keep their aliases when redacted again", () => {
    const aliases = [1, 2].map((seed) => publicName(`refund/${keyOf(seed)}`));
    expect(aliases[0]).toMatch(/^refund\/\[redacted [\da-f]{12}\]$/);
    expect(aliases[0]).not.toBe(aliases[1]);
    expect([aliases.map(publicName), redactAll(aliases)]).toEqual([aliases, aliases]);
  });

  test("keys of an output never collide", () => {
    const [a, b] = ["hunter22", "hunter23"].map(CREDENTIALS["connection string"]);
    const output = redactAll({ [a]: 1, [b]: 2 });
    expect(Object.values(output)).toEqual([1, 2]);
    expect(JSON.stringify(output)).not.toContain("hunter");
  });

  test("a password leaves no digest to test a guess against", () => {
    expect(redactAll(CREDENTIALS["connection string"]("hunter22"))).toContain("app:[redacted]@db");
    expect(redactAll("https://llm.test/v1?api_key=swordfish")).toBe("https://llm.test/v1?api_key=[redacted]");
  });

  test.each([
    "password:reset-01",
    "reset password user1234",
    "token=ETH",
    "ann@example.com",
    "task-sk-learn-pipeline-tuning",
  ])("%s is left as it is", (name) => expect([publicName(name), redactAll(name)]).toEqual([name, name]));
});
