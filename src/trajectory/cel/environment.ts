import { Environment, type ParseResult } from "@marcbachmann/cel-js";
import { entryOf } from "../../model/collections.ts";
import { numberIn } from "../payloads.ts";
import { type Level, STEP_FIELDS, TIMESTAMP, TRIAL_FIELDS, VARIABLES } from "./scope.ts";

// cel-js parses and type-checks expressions, and supplies the standard functions. compile.ts evaluates them.

const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

function sum(items: readonly unknown[]): number {
  return items.reduce<number>((total, item) => {
    if (numberIn(item) === undefined) throw new Error("sum() needs a list of numbers");
    return total + Number(item);
  }, 0);
}

function typesOf(fields: Readonly<Record<string, readonly [string, unknown]>>): Record<string, string> {
  return Object.fromEntries(Object.entries(fields).map(([name, [type]]) => [name, type]));
}

function baseEnvironment(): Environment {
  const environment = new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true })
    .registerType("Step", { ctor: class Step {}, fields: typesOf(STEP_FIELDS) })
    .registerType("Trial", { ctor: class Trial {}, fields: typesOf(TRIAL_FIELDS) })
    .registerFunction(`timestamp(double): ${TIMESTAMP}`, (seconds: number) => new Date(seconds * 1000))
    .registerFunction("list.sum(): dyn", sum);
  // JSON's numbers are all doubles, and people write `args.amount * 2`.
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    for (const operands of [`double ${operator} int`, `int ${operator} double`]) {
      environment.registerOperator(`${operands}: double`, (a: unknown, b: unknown) => apply(Number(a), Number(b)));
    }
  }
  return environment;
}

let base: Environment | undefined;
const environments = new Map<Level | "untyped", Environment>();

/** Throws on a syntax error. `check()` on the result finds unknown names and wrong types. */
export function parse(source: string, level: Level | "untyped"): ParseResult {
  const environment = entryOf(environments, level, () => {
    const made = (base ??= baseEnvironment()).clone({ unlistedVariablesAreDyn: level === "untyped" });
    if (level === "untyped") return made;
    for (const [name, [type]] of Object.entries(VARIABLES[level])) made.registerVariable(name, type);
    return made;
  });
  return environment.parse(source);
}
