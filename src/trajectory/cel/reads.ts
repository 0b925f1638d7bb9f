import { unique } from "../../model/collections.ts";
import { parse } from "./environment.ts";
import { nodesOf, pathsIn } from "./tree.ts";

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
