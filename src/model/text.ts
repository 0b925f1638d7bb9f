import { distance } from "fastest-levenshtein";

// Control and direction characters could forge log lines, terminal escapes or the order of a sentence.
// oxlint-disable-next-line no-control-regex
const UNPRINTABLE = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** One printable line, which neither a terminal nor the Actions runner reads as a command. */
export function printable(text: string): string {
  return text
    .replace(/\r\n|[\t\n\r]/g, " ")
    .replace(UNPRINTABLE, "\ufffd")
    .replaceAll("##[", "## [")
    .replace(/^(\s*):(?=:)/, "$1: ");
}

/**
 * Marks a user's text inside one of our sentences, as a CommonMark code span.
 * Every name or value that we did not write goes through here, and renderers keep it inert.
 */
export function quote(value: string | number): string {
  if (/^[\w.-]+$/.test(String(value))) return `\`${value}\``;
  const text = printable(String(value)) || " ";
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

export function shorten(text: string, length: number): string {
  // Dropping a lone high surrogate keeps the cut on a character boundary.
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** "1 trial", "2 trials". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "a, b, c and 4 more". */
export function listed(items: readonly string[], most = 5): string {
  if (items.length > most) return `${items.slice(0, most).join(", ")} and ${items.length - most} more`;
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? "");
}

/** The known word that `word` is probably a slip for. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.max(2, word.length / 3) + 0.5;
  for (const candidate of known) {
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** "Did you mean…?", or else the choices. */
export function suggestion(word: string, known: readonly string[]): string {
  const match = nearest(word, known);
  return match === undefined ? `Use one of: ${known.join(", ")}.` : `Did you mean "${match}"?`;
}

/** An order that is the same in every locale, so that reports are too. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A command line that a POSIX shell reads back as these words. */
export function shellCommand(words: readonly string[]): string {
  return words.map((word) => (/^[\w./=:@,+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(" ");
}

/** With its closing slash. Empty for a bare name. */
export function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf("/") + 1);
}
