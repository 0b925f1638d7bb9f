// A module hook, since Node 20 cannot import TypeScript.
import { readFile } from "node:fs/promises";
import { transformSync } from "rolldown/utils";

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { code, errors } = transformSync(url, await readFile(new URL(url), "utf8"), { tsconfig: false });
  if (errors.length > 0) throw errors[0];
  return { format: "module", source: code, shortCircuit: true };
}
