import type { ASTNode } from "@marcbachmann/cel-js";
import { entryOf } from "../../model/collections.ts";
import { shortForms, toolMatcher } from "../tool-names.ts";
import { parse } from "./environment.ts";
import { fieldOf, functionNamed } from "./operations.ts";
import { LazyObject } from "./scope.ts";
import { nodesOf } from "./tree.ts";
import type { Evaluate } from "./values.ts";

// `tool == "refund"` picks the same calls as `tool: refund`, whatever their namespace.

const MOST_REMEMBERED = 10_000;

interface ToolTest {
  /** `tool`, or a field of that name. */
  readonly tool: ASTNode;
  readonly texts: readonly string[];
  readonly operator: "==" | "!=" | "in" | "startsWith" | "matches";
}

function isTool(node: ASTNode): boolean {
  return node.op === "id" ? node.args === "tool" : node.op === "." && node.args[1] === "tool";
}

function toolTestIn(node: ASTNode): ToolTest | undefined {
  const testOf = (operator: ToolTest["operator"], tool: ASTNode, others: readonly ASTNode[]) => {
    const texts = others.flatMap(({ op, args }) => (op === "value" && typeof args === "string" ? args : []));
    return isTool(tool) && texts.length === others.length ? { operator, tool, texts } : undefined;
  };
  if (node.op === "==" || node.op === "!=") {
    const [left, right] = node.args;
    return testOf(node.op, left, [right]) ?? testOf(node.op, right, [left]);
  }
  if (node.op === "in" && node.args[1].op === "list") return testOf("in", node.args[0], node.args[1].args);
  if (node.op !== "rcall") return undefined;
  const [name, receiver, args] = node.args;
  return name === "startsWith" || name === "matches" ? testOf(name, receiver, args) : undefined;
}

/** The names that an expression compares a step's tool with. */
export function toolsComparedIn(source: string): string[] {
  return nodesOf(parse(source, "untyped").ast).flatMap((node) => {
    const test = toolTestIn(node);
    if (!test || test.operator === "startsWith" || test.operator === "matches") return [];
    const holder = test.tool.op === "." ? test.tool.args[0] : undefined;
    const isOfStep = !holder || (holder.op === "id" && !["args", "result", "tags"].includes(holder.args));
    return isOfStep ? test.texts.filter(Boolean) : [];
  });
}

/** Where `node` tests a step's tool against spelt-out names, `literal` is widened to the tool's other names. */
export function withToolNames(node: ASTNode, literal: Evaluate, part: (node: ASTNode) => Evaluate): Evaluate {
  const test = toolTestIn(node);
  if (!test) return literal;
  const { tool, texts, operator } = test;
  const holderOf = tool.op === "." ? part(tool.args[0]) : undefined;
  const isNamed = toolMatcher(texts.filter((text) => /^[^*?[{]+$/.test(text)));
  const method = operator === "startsWith" || operator === "matches" ? functionNamed(operator, 2, true) : undefined;
  const answers = new Map<string, boolean>();
  return (frame) => {
    const answer = literal(frame);
    if (answer !== (operator === "!=")) return answer;
    // `args.tool` is only an argument.
    const holder = holderOf?.(frame);
    const name = holderOf ? holder instanceof LazyObject && fieldOf(holder, "tool") : frame.step?.raw.tool;
    if (typeof name !== "string") return answer;
    if (answers.size > MOST_REMEMBERED) answers.clear();
    const fits = entryOf(answers, name, () =>
      method ? shortForms(name).some((form) => method(frame, form, texts[0]) === true) : isNamed(name),
    );
    return fits ? !answer : answer;
  };
}
