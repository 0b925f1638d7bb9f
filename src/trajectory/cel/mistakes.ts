import { type ASTNode, ParseError, TypeError as CelTypeError } from "@marcbachmann/cel-js";
import { messageOf } from "../../model/error.ts";
import { nearest } from "../../model/text.ts";
import { compilePattern } from "../patterns.ts";
import { parse } from "./environment.ts";
import { type Level, STEP_FIELDS, TRIAL_FIELDS, VARIABLES } from "./scope.ts";
import { nameIn, nodesOf } from "./tree.ts";

const SEE_DOCS = "`trajectory-gate docs rules` describes expressions.";

/** What is wrong with an expression, and what to do: its syntax, an unknown name, a wrong type or a bad pattern. */
export function mistakeIn(source: string, level: Level, wanted: "bool" | "any"): string | undefined {
  try {
    const program = parse(source, level);
    const { error, type } = program.check();
    if (error) throw error;
    if (wanted === "bool" && type !== "bool" && type !== "dyn")
      return `it gives ${type}, not true or false. ${SEE_DOCS}`;
    for (const node of nodesOf(program.ast)) {
      const pattern = node.op === "rcall" && node.args[0] === "matches" ? node.args[2][0] : undefined;
      if (pattern?.op === "value" && typeof pattern.args === "string") compilePattern(pattern.args);
    }
    return undefined;
  } catch (error) {
    if (error instanceof CelTypeError) return `${error.summary}. ${adviceFor(error.code, error.node, level)}`;
    return `${error instanceof ParseError ? error.summary : messageOf(error)}. ${SEE_DOCS}`;
  }
}

function adviceFor(code: string, node: ASTNode | undefined, level: Level): string {
  const name = node && nameIn(node.op === "[]" ? node.args[1] : node);
  if (name === undefined || (code !== "unknown_variable" && code !== "no_such_key")) return SEE_DOCS;
  if (name === "subject") return '"subject" exists only in "by", "reconcile" and "undo".';
  const known = Object.keys(code === "unknown_variable" ? VARIABLES[level] : { ...TRIAL_FIELDS, ...STEP_FIELDS });
  const match = nearest(name, known);
  return match ? `Did you mean "${match}"?` : `Here it can use: ${known.join(", ")}. Text needs quotes.`;
}
