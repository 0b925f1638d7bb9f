import { matchesOf, type Secret } from "./decoding.ts";

// Starts at the `@`, which is far quicker than trying every word.
const EMAIL = /@(?<=(?<![\w.+-])([\w.+-]{1,64})@)(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,}/gi;
const CARD = /(?<![\w.-])[2-6]\d{3}(?:[ -]?\d){11,12}(?![\w-])/g;
export const PERSONAL_HINT = /@|\d{4}[ -]?\d{4}/;

/** The e-mail addresses and card numbers in a text. */
export function personalIn(text: string): Secret[] {
  // A bare number that fails the check is an id, unless it is called a card.
  const found = matchesOf(text, CARD).filter(
    ({ value, start }) =>
      /\D/.test(value) || passesLuhnCheck(value) || /card/i.test(text.slice(Math.max(0, start - 24), start)),
  );
  EMAIL.lastIndex = 0;
  for (let match = EMAIL.exec(text); match; match = EMAIL.exec(text)) {
    const start = match.index - match[1]!.length;
    const before = text.slice(Math.max(0, start - 300), start);
    // After an escape, it is found at the next depth. After `://user:`, it is a password and a host.
    const escaped = /^(?:\\[nrtbfu]|%[\da-f]{2})/i.test(before.slice(-1) + match[1]);
    if (!escaped && !/:\/\/[^\s/"':]*:[^\s/"']*$/.test(before))
      found.push({ start, end: EMAIL.lastIndex, value: match[1] + match[0] });
  }
  return found.map((secret) => ({ ...secret, onlyHere: true }));
}

function passesLuhnCheck(digits: string): boolean {
  let sum = 0;
  for (let at = 0; at < digits.length; at++) {
    const term = Number(digits[at]) * ((digits.length - at) % 2 === 0 ? 2 : 1);
    sum += term > 9 ? term - 9 : term;
  }
  return sum % 10 === 0;
}
