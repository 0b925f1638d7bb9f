import { rules } from "@secretlint/secretlint-rule-preset-recommend";

/** Where a credential stands in a text, and what kind it is. */
export interface Secret {
  readonly kind: string;
  readonly range: readonly [number, number];
}

let reported: Secret[] = [];

// secretlint's engine is asynchronous and its text rules are not, so we call them directly.
// Its one filter is left out: with that, a trace could switch the scan off by saying so.
const scanners = rules
  .filter((rule) => !rule.meta.id.endsWith("filter-comments"))
  .flatMap((rule) => {
    const kind = rule.meta.id.replace("@secretlint/secretlint-rule-", "");
    const context = {
      createTranslator: () => () => ({}),
      report: ({ range }: Secret) => reported.push({ kind, range }),
    };
    return rule.create(context as never, {}).file ?? [];
  });

export function scanWithSecretlint(text: string): Secret[] {
  reported = [];
  for (const scan of scanners) void scan({ content: text, ext: "", contentType: "text" } as never);
  return reported;
}
