import { closeSync, mkdirSync, mkdtempSync, openSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";

export const range = (length, make) => Array.from({ length }, (_, index) => make(index));
export const configFile = (config) => ({ "trajectory-gate.yml": stringify(config, { aliasDuplicateObjects: false }) });

export function* jsonLines(records) {
  for (const record of records) yield `${JSON.stringify(record)}\n`;
}

export function* jsonArray(records) {
  let separator = "[";
  for (const record of records) {
    yield separator + JSON.stringify(record);
    separator = ",";
  }
  yield "]";
}

/** A new folder of files, each given whole or as a generator of pieces, since one may be too long for a string. */
export function folderOf(root, files) {
  const cwd = mkdtempSync(join(root, "input-"));
  let bytes = 0;
  for (const [name, content] of Object.entries(files)) {
    const path = join(cwd, name);
    mkdirSync(dirname(path), { recursive: true });
    const descriptor = openSync(path, "w");
    for (const piece of content.next ? content : [content]) writeFileSync(descriptor, piece);
    closeSync(descriptor);
    bytes += statSync(path).size;
  }
  return { cwd, bytes };
}
