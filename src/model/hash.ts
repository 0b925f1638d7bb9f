// oxlint-disable-next-line no-restricted-imports -- a hash is a pure function, and this one is the fastest
import { createHash, hash } from "node:crypto";
import { configure } from "safe-stable-stringify";

const stringify = configure({ deterministic: true });

/** JSON with sorted keys: equal values give equal text. */
export function canonical(value: unknown): string {
  return stringify(value) ?? "";
}

export function digestOf(text: string): string {
  return `sha256:${hash("sha256", text)}`;
}

const LINES_AT_ONCE = 200;

/** The digest of a line for each item, which are never all in memory at once. */
export function digestOfLines<T>(items: readonly T[], lineOf: (item: T) => string): string {
  const digest = createHash("sha256");
  for (let from = 0; from < items.length; from += LINES_AT_ONCE) {
    if (from > 0) digest.update("\n");
    digest.update(
      items
        .slice(from, from + LINES_AT_ONCE)
        .map(lineOf)
        .join("\n"),
    );
  }
  return `sha256:${digest.digest("hex")}`;
}

/** The short form, which every grade keeps of its trajectory, and by which a Content Security Policy names a script. */
export function base64Digest(text: string): string {
  return hash("sha256", text, "base64");
}
