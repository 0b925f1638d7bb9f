import type { Secret } from "./decoding.ts";

export const MASK = "[redacted]";

/** A mask that tells its value from others. */
export function maskWith(mark: string | number): string {
  return `[redacted ${mark}]`;
}

/** Whether a value begins with a mask, as it does when a text is redacted again. */
export function isMask(value: string): boolean {
  return value.startsWith("[red");
}

/** Replaces secrets, which are sorted by start. Those that overlap share the mask of the first. */
export function replaceSecrets(text: string, secrets: readonly Secret[], maskOf: (value: string) => string): string {
  let [masked, from] = ["", 0];
  for (const { start, end, value } of secrets) {
    if (start >= from) masked += text.slice(from, start) + maskOf(value);
    from = Math.max(from, end);
  }
  return masked + text.slice(from);
}

/** The same within the strings and numbers of JSON text, which stays JSON. */
export function replaceInJson(json: string, secrets: readonly Secret[], maskOf: (value: string) => string): string {
  let next = 0;
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token, at: number) => {
    const quotes = token.startsWith('"') ? 1 : 0;
    const [from, to] = [at + quotes, at + token.length - quotes];
    while (next < secrets.length && secrets[next]!.end <= from) next++;
    const inside: Secret[] = [];
    for (let index = next; index < secrets.length && secrets[index]!.start < to; index++) {
      const { start, end, value } = secrets[index]!;
      if (end > from) inside.push({ start: Math.max(start, from) - from, end: Math.min(end, to) - from, value });
    }
    if (inside.length === 0) return token;
    const masked = replaceSecrets(json.slice(from, to), inside, maskOf);
    // A secret that begins or ends inside an escape takes the whole string with it.
    const broken = masked.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, "").search(/["\\]/) !== -1;
    return `"${broken ? maskOf(inside[0]!.value) : masked}"`;
  });
}

/** For a key of our own, which a server may quote back in any form of words. */
export function withoutKey(text: string, key: string | undefined): string {
  return key === undefined ? text : text.replaceAll(key, MASK);
}
