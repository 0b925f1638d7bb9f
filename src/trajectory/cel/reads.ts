import type { ASTNode } from "@marcbachmann/cel-js";
import { unique } from "../../model/collections.ts";
import { parse } from "./environment.ts";
import { nameIn, nodesOf, pathsIn } from "./tree.ts";

/** The values that an expression reads, each as an expression of its own, such as `args.amount`. */
export function valuesReadBy(source: string): string[] {
  const member = (key: string) => (/^[a-z_]\w*$/i.test(key) && key !== "in" ? `.${key}` : `[${JSON.stringify(key)}]`);
  return unique(pathsIn(parse(source, "untyped").ast).map(([root, ...keys]) => root + keys.map(member).join("")));
}

/** The numbers and texts that an expression spells out. */
export function literalsIn(source: string): (string | number)[] {
  return nodesOf(parse(source, "untyped").ast).flatMap(({ op, args }): (string | number)[] => {
    if (op === "-_" && args.op === "value") return [-Number(args.args)];
    if (op !== "value") return [];
    return typeof args === "string"
      ? [args]
      : typeof args === "number" || typeof args === "bigint"
        ? [Number(args)]
        : [];
  });
}

/** A part of an expression that is true or false by itself. */
export interface Test {
  readonly paths: readonly (readonly string[])[];
  /** The fields that it names, those of a loop's items too. */
  readonly fields: readonly string[];
  /** The texts that it spells out, other than keys. */
  readonly texts: readonly string[];
  /** It asks only whether its path has a value. */
  readonly isOfPresence: boolean;
  /** It stands under a `!`, or is a `!=`. Both at once cancel out. */
  readonly isNegated: boolean;
}

/** The parts that `&&`, `||`, `!` and `?:` join. */
export function testsIn(source: string): Test[] {
  const split = (node: ASTNode, isNegated: boolean): [ASTNode, boolean][] =>
    node.op === "!_"
      ? split(node.args, !isNegated)
      : node.op === "&&" || node.op === "||" || node.op === "?:"
        ? node.args.flatMap((part) => split(part, isNegated))
        : [[node, isNegated !== (node.op === "!=")]];
  return split(parse(source, "untyped").ast, false).map(([test, isNegated]) => {
    const nodes = nodesOf(test);
    const paths = pathsIn(test);
    const keys = nodes.flatMap(({ op, args }) => (op === "[]" || op === "[?]" ? [args[1]] : []));
    const isField = (node: ASTNode) => node.op === "." || node.op === ".?" || keys.includes(node);
    const namesOf = (own: ASTNode[]) => own.flatMap((node) => nameIn(node) ?? []);
    const texts = namesOf(nodes.filter((node) => node.op === "value" && !isField(node)));
    const key = test.op === "in" && test.args[1].op === "id" ? texts : [];
    return {
      paths: paths.map((path) => [...path, ...key]),
      fields: namesOf(nodes.filter(isField)),
      texts,
      isNegated,
      isOfPresence: paths.length === 1 && (key.length === 1 || asksPresence(test)),
    };
  });
}

function asksPresence({ op, args }: ASTNode): boolean {
  if (op === "call") return args[0] === "has";
  return (op === "==" || op === "!=") && args.some((side) => side.op === "value" && (side.args ?? "") === "");
}
