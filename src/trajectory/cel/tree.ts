import { type ASTNode, serialize } from "@marcbachmann/cel-js";
import { parse } from "./environment.ts";

// Questions about an expression's syntax tree.

const LOOPS = ["all", "exists", "exists_one", "filter", "map"];

/** A construct that gives `variable` a value, or each item, of `source`, within its `bodies`. */
export interface Binding {
  readonly variable: string;
  readonly source: ASTNode;
  readonly bodies: readonly ASTNode[];
}

export function bindingOf(node: ASTNode): Binding | undefined {
  if (node.op !== "rcall") return undefined;
  const [name, receiver, [variable, ...rest]] = node.args;
  if (variable?.op !== "id") return undefined;
  if (name === "bind") return { variable: variable.args, source: rest[0]!, bodies: rest.slice(1) };
  return LOOPS.includes(name) ? { variable: variable.args, source: receiver, bodies: rest } : undefined;
}

function childrenOf({ op, args }: ASTNode): ASTNode[] {
  return op === "value" ? [] : [args].flat(2).filter((child) => typeof child !== "string");
}

export function nodesOf(node: ASTNode): ASTNode[] {
  return [node, ...childrenOf(node).flatMap(nodesOf)];
}

/** The name that a node spells out: a variable, a field, or a text that may serve as a key. */
export function nameIn(node: ASTNode): string | undefined {
  if (node.op === "." || node.op === ".?") return node.args[1];
  return typeof node.args === "string" ? node.args : undefined;
}

/** What an expression reads, such as `["args", "id"]`. A path ends where the next key is not spelt out. */
export function pathsIn(node: ASTNode): string[][] {
  const path = pathOf(node);
  if (path) return [path];
  const binding = bindingOf(node);
  if (!binding) return childrenOf(node).flatMap(pathsIn);
  const inside = binding.bodies.flatMap(pathsIn).filter(([root]) => root !== binding.variable);
  return [...pathsIn(binding.source), ...inside];
}

function pathOf(node: ASTNode): string[] | undefined {
  if (node.op === "id") return [node.args];
  if (node.op !== "." && node.op !== ".?" && node.op !== "[]" && node.op !== "[?]") return undefined;
  const [holder, key] = node.args;
  const name = typeof key === "string" ? key : key.op === "value" ? nameIn(key) : undefined;
  const start = pathOf(holder);
  return start && name !== undefined ? [...start, name] : undefined;
}

/** A part of an expression, as the user wrote it where that can be had. */
export function sourceOf(node: ASTNode): string {
  const written = node.input.slice(node.start, node.end);
  try {
    parse(written, "untyped");
    return written;
  } catch {
    // A node's range leaves out a parenthesis at either end, as in `(a || b) == c`.
    return serialize(node);
  }
}
