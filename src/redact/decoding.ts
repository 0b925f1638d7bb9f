/** A part of a text that must not be shown. */
export interface Secret {
  readonly start: number;
  readonly end: number;
  readonly value: string;
  /** Its repeats are not looked for: it may be an ordinary word, or is known by its form anyway. */
  readonly onlyHere?: boolean;
}

// Escapes of JSON, Python and shells; URL encoding; XML entities; and terminal colours, which decode to nothing.
const ESCAPE =
  // oxlint-disable-next-line no-control-regex
  /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[nrtbf"'\\/])|%[0-7][\da-fA-F]|%[c-fC-F][\da-fA-F](?:%[89abAB][\da-fA-F]){1,3}|&(?:quot|apos|amp|lt|gt|#\d{2,3}|#x[\da-fA-F]{2});|\x1b\[[\d;]{0,16}m/g;

const LETTERS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
const ENTITIES: Readonly<Record<string, string>> = { quot: '"', apos: "'", amp: "&", lt: "<", gt: ">" };

/** Keeps the time linear. At this depth of JSON in JSON, one quotation mark takes 65,535 backslashes. */
const DEEPEST = 16;

function decodeEscape(escape: string): string {
  switch (escape[0]) {
    case "\\":
      if (escape.length === 2) return LETTERS[escape[1]!] ?? escape[1]!;
      return String.fromCharCode(parseInt(escape.slice(2), 16));
    case "%":
      return new URLSearchParams(`v=${escape}`).get("v")!;
    case "&":
      return ENTITIES[escape.slice(1, -1)] ?? String.fromCharCode(Number(`0${escape.slice(2, -1)}`));
    default:
      return "";
  }
}

/** A text, then the same with one level of escapes decoded, and so on until none is left. */
export function decodingsOf(text: string): string[] {
  const levels = [text];
  while (levels.length <= DEEPEST) {
    const decoded = levels.at(-1)!.replace(ESCAPE, decodeEscape);
    if (decoded === levels.at(-1)) break;
    levels.push(decoded);
  }
  return levels;
}

/** Searches a text at every depth of encoding, and says where each find stands in the text as it was given. */
export function findDecoded<T extends Secret>(text: string, find: (decoded: string) => T[]): T[] {
  let found: T[] = [];
  for (const level of decodingsOf(text).reverse()) {
    if (found.length > 0) {
      const origins = originsOf(level);
      found = found.map((secret) => ({ ...secret, start: origins[secret.start]!, end: origins[secret.end]! }));
    }
    found = found.concat(find(level));
  }
  // Of two finds that begin together, the longer comes first.
  return found.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** For each position in the once-decoded text, the position that it came from. */
function originsOf(encoded: string): Uint32Array {
  const origins = new Uint32Array(encoded.length + 1);
  let [from, to] = [0, 0];
  for (const { 0: escape, index } of encoded.matchAll(ESCAPE)) {
    while (from < index) origins[to++] = from++;
    for (let left = decodeEscape(escape).length; left > 0; left--) origins[to++] = index;
    from += escape.length;
  }
  while (from <= encoded.length) origins[to++] = from++;
  return origins;
}

/** The matches of a global pattern. The secret is the group that ends the match, or else all of it. */
export function matchesOf(text: string, pattern: RegExp): Secret[] {
  const found: Secret[] = [];
  // `matchAll` would copy the pattern for every text, and most have no match.
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const value = match[1] ?? match[0];
    found.push({ start: pattern.lastIndex - value.length, end: pattern.lastIndex, value });
  }
  return found;
}
