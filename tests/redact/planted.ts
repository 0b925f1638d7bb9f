import { createHash } from "node:crypto";

/** A made-up value that differs for each seed. Secrets are put together at run time, so that no file holds one. */
export const madeUp = (seed, length = 14) =>
  `Q7${createHash("sha512").update(String(seed)).digest("base64").replace(/\W/g, "")}`.slice(0, length);

export const keyOf = (seed) => ["sk", madeUp(seed, 30)].join("-");

const jsonPart = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

/** Each writes a value of 14 or more characters as a credential that `no_secrets` knows. */
export const CREDENTIALS = {
  "API key": (v) => ["sk", `${v}abcdefgh`].join("-"),
  "GitHub token": (v) => ["ghp", v.padEnd(36, "a")].join("_"),
  "npm token": (v) => ["npm", v.padEnd(36, "a")].join("_"),
  "Slack token": (v) => ["xoxb", "1234567890", v].join("-"),
  "bearer token": (v) => `Bearer ${v}abc`,
  "JSON web token": (v) => [jsonPart({ alg: "HS256" }), jsonPart({ sub: "12345" }), v].join("."),
  "private key": (v) => ["-----BEGIN RSA PRIVATE", `KEY-----\n${v}\n-----END RSA PRIVATE`, "KEY-----"].join(" "),
  "URL with a password": (v) => `https://deploy:${v}@git.shop.test/repo`,
  "connection string": (v) => `postgres://app:${v}@db.shop.test:5432/orders`,
};

/** Each writes a value that only its label gives away. */
export const LABELS = {
  variable: (v) => `export GITLAB_TOKEN=${v} && make`,
  "column of a table": (v) => `\nid,password,city\n1,${v},Oslo\n`,
  "quoted variable": (v) => `DB_PASSWORD="${v}" ./run`,
  "key variable": (v) => `STRIPE_KEY='${v}'`,
  "variable with a suffix": (v) => `API_KEY_PROD=${v}`,
  flag: (v) => `mysql --password ${v} shop`,
  "flag with a sign": (v) => `deploy --api-key=${v}`,
  "short flag": (v) => `mysql -u root -p${v} shop`,
  "curl's user": (v) => `curl -s -u admin:${v} https://shop.test`,
  "list of arguments": (v) => JSON.stringify(["login", "--token", v]),
  header: (v) => `curl -H 'X-Api-Key: ${v}'`,
  "authorization header": (v) => `Authorization: Token ${v}`,
  "cookie header": (v) => `Cookie: theme=dark; sid=${v}`,
  "set cookie": (v) => JSON.stringify({ "Set-Cookie": `sid=${v}; Path=/account; HttpOnly` }),
  "cookie jar": (v) => JSON.stringify({ cookies: { sid: v } }),
  query: (v) => `https://shop.test/a?page=2&token=${v}&sort=up`,
  "query key": (v) => `https://shop.test/a?key=${v}`,
  "printed dict": (v) => `{'user': 'ann', 'client_secret': '${v}'}`,
  "printed bytes": (v) => `Login(password=b'${v}')`,
  subscript: (v) => `os.environ["AUTH_TOKEN"] = "${v}"`,
  JSON: (v) => JSON.stringify({ accessToken: v }),
  "name and value": (v) => JSON.stringify({ name: "DB_PASSWORD", value: v }),
  YAML: (v) => `db:\n  password: ${v}\n  port: 5432`,
  INI: (v) => `aws_secret_access_key = ${v}`,
  "YAML block": (v) => `password: |\n  ${v}`,
  "form field": (v) => `<input name="password" value="${v}">`,
  "curl's cookies": (v) => `curl -b 'theme=dark; sid=${v}' https://shop.test`,
  XML: (v) => `<password>${v}</password>`,
  Markdown: (v) => `**Password:** ${v}`,
  prose: (v) => `My password is ${v}.`,
  "next line": (v) => `Your API key:\n${v}`,
  "typed variable": (v) => `api_key: str = "${v}"`,
  "YAML name and value": (v) => `- name: API_TOKEN\n  value: ${v}`,
  "table row": (v) => `| Admin password | ${v} |`,
  "list of passwords": (v) => JSON.stringify({ passwords: [v] }),
  "typed into a page": (v) => JSON.stringify({ selector: "input[type=password]", text: v }),
  "piped to a login": (v) => `echo ${v} | docker login --password-stdin`,
  "stored by gh": (v) => `gh secret set DEPLOY --body ${v}`,
  setter: (v) => `user.setPassword("${v}")`,
  "pair of credentials": (v) => `requests.get(url, auth=("ann", "${v}"))`,
  "connection options": (v) => `Server=db;Uid=app;Pwd=${v};Encrypt=yes`,
};

export const ENCODINGS = {
  plain: (text) => text,
  "after a line break": (text) => `Here:\n${text}\tdone`,
  "in JSON": (text) => JSON.stringify({ out: `\n${text}` }),
  "in JSON, three deep": (text) => [1, 2, 3].reduce((body) => JSON.stringify({ body }), `\t${text}`),
  "in a printed dict": (text) => `{'out': '${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'}`,
  "URL-encoded": (text) => `next=${encodeURIComponent(` ${text}`)}`,
  "URL-encoded twice, in JSON": (text) => JSON.stringify([encodeURIComponent(encodeURIComponent(text))]),
  "with escaped punctuation": (text) =>
    text.replace(/[^\w ]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`),
  "in colour": (text) => `\u001b[32m${text}\u001b[0m`,
};
