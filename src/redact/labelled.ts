import { matchesOf, type Secret } from "./decoding.ts";
import { isSecret, type Label, type Labels, looksLikeCode } from "./labels.ts";
import { columnsIn } from "./tables.ts";

const NAME_START = /(?<=([\w-]{0,48}))/y;

/** What may stand between a name and its value. */
const SEPARATOR = new RegExp(
  [
    // name=v   name: v   "name": v   ["name"] = v   **name:** v   name => v   "name", "value": v
    // name: str = v   "#name", "text": v   and `value: v` on the line after the name
    String.raw`(?<assigned>: (?:str|string|bytes) = |\r?\n {0,32}value: |["'\x60]?\]?\*{0,2}[ \t]{0,16}(?:=>|:=|=(?!=)|:(?!:))(?:\*\*(?= ))?[ \t]{0,16}|(?:'?\])?["'],?\s{0,32}["']?(?:value|text)["']?[:=]\s?)`,
    String.raw`(?<tag>>)`,
    // --name v   "--name", v   name is v   | name | v |
    String.raw`(?<spaced>(?= {1,16}\|)(?<=\| [\w -]{1,40}) +\| {1,16}(?=\S{1,200} {1,16}\|)|["'],\s{0,32}(?=["'])|(?: is:?)?[ \t]{1,16})`,
  ].join("|"),
  "y",
);

const LINE_BREAK = /(?:[|>]-?)?\r?\n\s{0,32}/y;
const OPENING = /[bfru]?["'`]|[[{]/y;
const SCHEME = /(?:Bearer|Basic|Token|ApiKey|Bot|Negotiate) +/iy;

// A string that is never closed was cut short, and ends with its line.
const QUOTED: Readonly<Record<string, RegExp>> = {
  '"': /[^"\\\n]*(?:\\.[^"\\\n]*)*/y,
  "'": /[^'\\\n]*(?:\\.[^'\\\n]*)*/y,
  "`": /[^`\n]*/y,
};

/** A value without quotes ends at a space, a quote, an escape, a closing tag or the next `name=`. */
const BARE = /(?:[^\s"'`\\&;,<]+|[&;,](?![\w.-]{1,40}[=:]|[\s&"'\\]|$)|\\(?![nrtu"'\\/])|<(?!\/))*/y;
const HEADER = /[^\n"'\\]*/y;
const LINE = /[^\n\r"\\]*/y;
const WORD = /^[A-Za-z][a-z]{0,11}$/;
const ELEMENT = /[^\n<"\\]*(?=<\/)/y;

const COOKIE = /(?<![^;\s])(?!(?:path|domain|expires|max-age|samesite)=)[^\s=;]+=(?:\\?")?([^\s;"\\]+)/gi;
const CONTAINER_PART = /"([^"\\]*(?:\\.[^"\\]*)*)"|'([^'\\]*(?:\\.[^'\\]*)*)'|[[\]{}]|[^\s"'\\,:[\]{}]+|\\/g;

/** Passwords and cookies that a command takes without naming them. */
const COMMAND_PASSWORDS = [
  /\bcurl\b[^\n|;]{0,400}?\s-b ["']?[\w.-]{1,64}=([^\n"'\\ ]+(?:(?<=;) [^\n"'\\ ]+)*)/g,
  /\b(?:curl|wget)\b[^\n|;]{0,400}?\s(?:-[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,64}:([^\s"'\\]+)/g,
  /\b(?:mysql\w*|mariadb)\b[^\n|;]{0,400}?\s-p["']?([^\s"'\\]+)/g,
  /\b(?:sshpass|(?:docker|podman|az) login)\b[^\n|;]{0,400}?\s-p ?["']?([^\s"'\\]+)/g,
  /\bredis-cli\b[^\n|;]{0,400}?\s-a ["']?([^\s"'\\]+)/g,
  /\bIDENTIFIED BY '([^'\n]+)/g,
  /\b(?:echo|printf)(?: -n)? ["']?([^\s"'\\|]{1,400})["']? ?\|[^\n|;]{0,400}?-(?:password-stdin|with-token)/g,
  /\bgh secret set\b[^\n|;]{0,400}?\s(?:-b ?|--body[ =])["']?([^\s"'\\]+)/g,
  /\b(?:set_?[pP]assword|SecretStr)\(["']([^\n"'\\]+)/g,
  /(?:\bauth=|BasicAuth)\([^\n,()]{1,64}, ?["']([^\n"'\\]+)/g,
];
export const COMMAND_HINT =
  /curl|wget|mysql|mariadb|sshpass| login|redis-cli|IDENTIFIED|-stdin|-with-token|gh secret|(?:[pP]assword|SecretStr|BasicAuth|auth=)\(/;

/** A longer value is not searched again for labels of its own kind, which keeps the time linear. */
const LONG = 256;

function readAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** How a value is joined to its name: `name=v`, `name: v` as a line of its own, `name v` as in prose, or `<name>v`. */
type Joint = "assigned" | "line" | "loose" | "tag";

/**
 * The values that a name marks as secret, in commands, variables, headers, URLs, JSON, YAML, XML and printed
 * dictionaries. `inProse` also takes those that merely follow the name, as in "my password is …", or stand below it in a table.
 */
export function labelledIn(text: string, labels: Labels, inProse = true): Secret[] {
  const found: Secret[][] = [];
  const { pattern } = labels;
  const readUpTo: Partial<Record<Label, number>> = {};
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    SEPARATOR.lastIndex = pattern.lastIndex;
    const separator = SEPARATOR.exec(text);
    if (!separator) continue;
    NAME_START.lastIndex = match.index;
    const name = NAME_START.exec(text)![1] + match[0];
    const label = labels.of(name);
    const nameAt = pattern.lastIndex - name.length;
    const before = text[nameAt - 1] ?? "";
    if (!label || (label === "parameter" && !/[?&]/.test(before))) continue;

    const { assigned, tag } = separator.groups!;
    const lineBreak = assigned === undefined ? "" : (readAt(LINE_BREAK, text, SEPARATOR.lastIndex) ?? "");
    const at = SEPARATOR.lastIndex + lineBreak.length;
    const isFlag = name.startsWith("-") && text[at] !== "-";
    const loose = lineBreak !== "" || (assigned === undefined && !isFlag);
    const isLine = assigned === ": " && /(?:^|\n)[ \t-]*$/.test(text.slice(Math.max(0, nameAt - 32), nameAt));
    const joint: Joint = tag ? "tag" : loose ? "loose" : isLine ? "line" : "assigned";
    if ((joint === "loose" && !inProse) || (tag && before !== "<") || at < (readUpTo[label] ?? 0)) continue;
    // In `"Enter a password:", "next"` the quotation mark ends a string and opens none.
    if (!/^["']/.test(separator[0]) && /^["'](?:[,:] ?["'[{]|[}\]]|$)/.test(text.slice(at, at + 4))) continue;

    const { secrets, end } = valueAt(text, at, label, joint);
    found.push(secrets);
    if (secrets.length > 0 || end - at > LONG) readUpTo[label] = end;
  }
  if (COMMAND_HINT.test(text))
    for (const command of COMMAND_PASSWORDS)
      found.push(matchesOf(text, command).filter(({ value }) => isSecret("secret", value)));
  if (inProse) found.push(columnsIn(text, labels));
  return found.flat();
}

function valueAt(text: string, at: number, label: Label, joint: Joint): { secrets: Secret[]; end: number } {
  const opening = joint === "tag" ? "" : (readAt(OPENING, text, at) ?? "");
  if (opening === "[" || opening === "{") {
    const isMaskOrTemplate = /^(?:\[red|\{\{|\{\w+\})/.test(text.slice(at, at + 40));
    return joint === "loose" || isMaskOrTemplate ? { secrets: [], end: at } : containerAt(text, at, label);
  }
  const scheme = readAt(SCHEME, text, at + opening.length) ?? "";
  const start = at + opening.length + scheme.length;
  const reader = QUOTED[opening.slice(-1)] ?? (joint === "tag" ? ELEMENT : label === "cookie" ? HEADER : BARE);
  const whole = readAt(reader, text, start) ?? "";
  const value = reader === BARE ? withoutClosing(whole) : whole;
  const end = start + value.length;

  if (label === "cookie" && value.includes("=")) {
    const cookies = matchesOf(value, COOKIE).filter((cookie) => isSecret(label, cookie.value));
    return { secrets: cookies.map((one) => ({ ...one, start: start + one.start, end: start + one.end })), end };
  }
  if (joint === "line" && reader === BARE && (label === "listed" || (label === "secret" && WORD.test(value)))) {
    const line = readAt(LINE, text, start)!.trimEnd();
    return {
      secrets: isSecret(label, line) ? [{ start, end: start + line.length, value: line }] : [],
      end: start + line.length,
    };
  }
  const isCode = reader === BARE && label !== "listed" && looksLikeCode(value);
  // As in "Wrong password: please try again".
  const mayBeProse =
    reader === BARE &&
    /[:=] $/.test(text.slice(at - 2, at)) &&
    WORD.test(value) &&
    /^ [a-z]/i.test(text.slice(end, end + 2));
  const doubtful = joint === "loose" || label === "cookie" || isCode || (mayBeProse && label === "token");
  const meaning = doubtful ? "possible" : scheme && label === "possible" ? "token" : label;
  return { secrets: isSecret(meaning, value) ? [{ start, end, value, onlyHere: mayBeProse }] : [], end };
}

/** Leaves out the brackets and full stop that close the text around a value. */
function withoutClosing(value: string): string {
  let end = value.length;
  while (end > 0 && ".)]}".includes(value[end - 1]!)) end--;
  return value.slice(0, end);
}

/** The secrets in a list or an object. Under `password`, an object may as well be a schema, so its words stay. */
function containerAt(text: string, at: number, label: Label): { secrets: Secret[]; end: number } {
  const meaning = label === "listed" || (label === "secret" && text[at] === "[") ? label : "possible";
  const secrets: Secret[] = [];
  let [depth, end] = [0, at];
  CONTAINER_PART.lastIndex = at;
  // A backslash outside a string means that the container is still encoded, and is read at the next depth.
  for (let part = CONTAINER_PART.exec(text); part && part[0] !== "\\"; part = CONTAINER_PART.exec(text)) {
    end = CONTAINER_PART.lastIndex;
    if ("[{".includes(part[0])) depth++;
    else if ("]}".includes(part[0])) depth--;
    else if (text[end] !== ":") {
      const value = part[1] ?? part[2] ?? part[0];
      const start = part.index + (value === part[0] ? 0 : 1);
      if (isSecret(meaning, value)) secrets.push({ start, end: start + value.length, value });
    }
    if (depth === 0) break;
  }
  return { secrets, end };
}
