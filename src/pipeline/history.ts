import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { parseHistory } from "../history/file.ts";
import type { History } from "../history/past-run.ts";
import { GateError, messageOf } from "../model/error.ts";

export async function readHistory(cwd: string, file: string): Promise<History> {
  const text = await readFile(resolve(cwd, file), "utf8").catch((error: unknown) => {
    const message = `this history cannot be read (${messageOf(error)}). Check the path. \`--history-out\` starts a new one.`;
    throw new GateError("usage", message, { file });
  });
  return parseHistory(text, file);
}
