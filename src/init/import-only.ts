import { isMap, parseDocument } from "yaml";

/** The text of a config that has only an `import` section, with its comments, fit to stand among drafted sections. */
export function importOnly(text: string): string | undefined {
  const document = parseDocument(text);
  const { contents } = document;
  if (document.errors.length > 0 || !isMap(contents) || !isMap(document.get("import"))) return undefined;
  const keys = contents.items.map(({ key }) => String(key));
  if (keys.some((key) => key !== "import" && key !== "version")) return undefined;
  contents.flow = false;
  // The draft has its own version line.
  return document
    .toString({ directives: false })
    .replace(/^["']?version["']?:[^#\n]*\n?/m, "")
    .trim();
}
