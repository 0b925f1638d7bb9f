import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import { StructuredSource } from "structured-source";

interface Reported {
  readonly kind: string;
  readonly range: readonly [number, number];
}

let reported: Reported[] = [];

function contextFor(kind: string): SecretLintRuleContext {
  return {
    sharedOptions: {},
    // The rules' own wording quotes the secret, so only the name of a message is kept.
    createTranslator: () => (id, data) => ({ message: String(id), messageId: String(id), data }),
    report: ({ range }) => void reported.push({ kind, range }),
    // A trace must not be able to switch the scan off by saying so.
    ignore: () => {},
  };
}

function sourceOf(content: string): SecretLintSourceCode {
  const lines = () => new StructuredSource(content);
  return {
    content,
    contentType: "text",
    hasBOM: false,
    ext: "",
    filePath: undefined,
    physicalFilePath: undefined,
    getFilePath: () => undefined,
    getPhysicalFilePath: () => undefined,
    locationToRange: (location) => lines().locationToRange(location),
    rangeToLocation: (range) => lines().rangeToLocation(range),
    positionToIndex: (position) => lines().positionToIndex(position),
    indexToPosition: (index) => lines().indexToPosition(index),
  };
}

// secretlint's engine is asynchronous and grading is not, so this file is the rules' host. On text they report at once.
const scanners = rules
  .filter(({ meta }) => meta.type === "scanner")
  .map((rule) => rule.create(contextFor(rule.meta.id.replace("@secretlint/secretlint-rule-", "")), {}));

/** What secretlint's recommended rules find in a text, each with the name of its rule. */
export function scanWithSecretlint(text: string): Reported[] {
  reported = [];
  const source = sourceOf(text);
  for (const scanner of scanners) void scanner.file?.(source);
  return reported;
}
