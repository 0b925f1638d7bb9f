import { type ASTNode, Optional } from "@marcbachmann/cel-js";
import { quote } from "../../model/text.ts";
import { isPlaceholder } from "../payloads.ts";
import {
  asTruth,
  fieldOf,
  functionNamed,
  hiddenBy,
  not,
  type Operation,
  OPERATORS,
  optionalFieldOf,
  settle,
  standard,
} from "./operations.ts";
import { VARIABLES } from "./scope.ts";
import { withToolNames } from "./tool-tests.ts";
import { bindingOf, type Binding, sourceOf } from "./tree.ts";
import { type Evaluate, type Frame, isMap, PartialList, Unknown } from "./values.ts";

/** Loops inside loops over a long trial would otherwise run for hours. */
const MOST_ITERATIONS = 2_000_000;

/** Turns a type-checked tree into a closure. `locals` names the loop variables around it, outermost first. */
export function compile(node: ASTNode, locals: readonly string[] = []): Evaluate {
  const literal = compileNode(node, locals);
  return locals.includes("tool") ? literal : withToolNames(node, literal, (child) => compile(child, locals));
}

function compileNode(node: ASTNode, locals: readonly string[]): Evaluate {
  const part = (child: ASTNode) => compile(child, locals);
  switch (node.op) {
    case "value": {
      const value = node.args;
      return () => value;
    }
    case "id":
      return variable(node.args, locals);
    case ".":
      return field(node.args[0], node.args[1], locals);
    case "[]":
      return strict(item, node.args.map(part));
    case ".?":
      return strict((_, holder) => optionalFieldOf(holder, node.args[1]), [part(node.args[0])]);
    case "[?]":
      return strict((_, holder, key) => optionalFieldOf(holder, key), node.args.map(part));
    case "list":
      return list(node.args.map(part));
    case "map": {
      const entries = list(node.args.map((entry) => list(entry.map(part))));
      return strict((_, pairs) => Object.fromEntries(pairs as [string, unknown][]), [entries]);
    }
    case "&&":
      return guarded(logical(false, part(node.args[0]), part(node.args[1])), guardedArguments(node.args[0]).map(part));
    case "||":
      return logical(true, part(node.args[0]), part(node.args[1]));
    case "?:":
      return conditional(part(node.args[0]), part(node.args[1]), part(node.args[2]));
    case "!_":
      return strict((_, value) => not(value), [part(node.args)]);
    case "-_":
      return strict(standard("-a"), [part(node.args)]);
    case "call": {
      const [name, args] = node.args;
      if (name === "has") return has(args[0]!, locals);
      return strict(functionNamed(name, args.length, false), args.map(part));
    }
    case "rcall": {
      const [name, receiver, args] = node.args;
      const binding = bindingOf(node);
      if (binding) return bound(name, binding, locals);
      if (name === "or" || name === "orValue") return orElse(name, part(receiver), part(args[0]!));
      return strict(functionNamed(name, args.length + 1, true), [receiver, ...args].map(part));
    }
    default:
      return strict(OPERATORS[node.op], node.args.map(part));
  }
}

/** An operation whose result is unknown when any of its operands is. */
function strict(operation: Operation, [first, second, third]: readonly Evaluate[]): Evaluate {
  return (frame) => {
    const a = first?.(frame);
    if (a instanceof Unknown) return a;
    const b = second?.(frame);
    if (b instanceof Unknown) return b;
    const c = third?.(frame);
    return c instanceof Unknown ? c : operation(frame, a, b, c);
  };
}

function variable(name: string, locals: readonly string[]): Evaluate {
  const slot = locals.lastIndexOf(name);
  if (slot >= 0) return (frame) => frame.locals[slot];
  // Any other name that passed the type check is one of CEL's constants, such as the type `string`.
  return VARIABLES.pair[name]?.[1] ?? standard(name);
}

/** Reads a field of what `of` gives. `result` also has the fields of the MCP result that held it. */
function reader(of: ASTNode, name: string): (frame: Frame, holder: unknown) => unknown {
  if (of.op !== "id" || of.args !== "result") return (_, holder) => fieldOf(holder, name);
  return ({ step }, holder) => {
    const value = fieldOf(holder, name);
    return value === undefined ? fieldOf(step?.envelope?.fields, name) : value;
  };
}

function unlessHidden({ readsPlaceholders }: Frame, value: unknown): unknown {
  return !readsPlaceholders && isPlaceholder(value) ? hiddenBy(value) : value;
}

function field(of: ASTNode, name: string, locals: readonly string[]): Evaluate {
  const [holderOf, read] = [compile(of, locals), reader(of, name)];
  const missing = new Unknown(`there is no ${quote(name)}`);
  const ofText =
    of.op === "id" && of.args === "result"
      ? new Unknown(`${missing.reason}, since the result is text and not JSON`)
      : missing;
  return (frame) => {
    const holder = holderOf(frame);
    if (holder instanceof Unknown) return holder;
    const value = read(frame, holder);
    return value !== undefined ? unlessHidden(frame, value) : typeof holder === "string" ? ofText : missing;
  };
}

function item(frame: Frame, holder: unknown, key: unknown): unknown {
  const value = fieldOf(holder, key);
  if (value !== undefined) return unlessHidden(frame, value);
  return new Unknown(`there is no ${quote(frame.view.snippet(typeof key === "bigint" ? Number(key) : key, 60))}`);
}

function has(path: ASTNode, locals: readonly string[]): Evaluate {
  const [of, name] = path.args as [ASTNode, string];
  const read = reader(of, name);
  const ofArguments = of.op === "id" && of.args === "args";
  const isThere: Operation = (frame, holder) => {
    const value = read(frame, holder);
    if (value instanceof Optional) return value.hasValue();
    // Arguments that are a list, or text that has the word, may hold it without its name.
    const mayHold = Array.isArray(holder) ? holder.length > 0 : typeof holder === "string" && holder.includes(name);
    if (value === undefined && ofArguments && mayHold) return new Unknown("the arguments have no names");
    return value instanceof Unknown ? value : value !== undefined;
  };
  return strict(isThere, [compile(of, locals)]);
}

function list(items: readonly Evaluate[]): Evaluate {
  return (frame) => {
    const values = items.map((evaluate) => evaluate(frame));
    return values.find((value) => value instanceof Unknown) ?? values;
  };
}

/** `||` when `decisive` is true, and `&&` when it is false. A decisive side outweighs an unknown one. */
function logical(decisive: boolean, first: Evaluate, second: Evaluate): Evaluate {
  return (frame) => {
    const left = asTruth(first(frame));
    if (left === decisive) return left;
    const right = asTruth(second(frame));
    return right === decisive || typeof left === "boolean" ? right : left;
  };
}

/** The arguments that a condition needs to be there, as `has(args.force)` does. */
function guardedArguments(node: ASTNode): ASTNode[] {
  if (node.op === "&&") return node.args.flatMap(guardedArguments);
  const path = node.op === "call" && node.args[0] === "has" ? node.args[1][0] : undefined;
  return path && /\bargs\./.test(sourceOf(path)) ? [path] : [];
}

/** Under a strict schema, a model sends null for an argument that it leaves out. A guard then settles what is undecided. */
function guarded(condition: Evaluate, paths: readonly Evaluate[]): Evaluate {
  if (paths.length === 0) return condition;
  return (frame) => {
    const truth = condition(frame);
    return truth instanceof Unknown && paths.some((path) => path(frame) === null) ? false : truth;
  };
}

function conditional(condition: Evaluate, ifTrue: Evaluate, ifFalse: Evaluate): Evaluate {
  return (frame) => {
    const truth = asTruth(condition(frame));
    return truth instanceof Unknown ? truth : (truth ? ifTrue : ifFalse)(frame);
  };
}

function orElse(name: "or" | "orValue", receiver: Evaluate, fallback: Evaluate): Evaluate {
  const choose: Operation = (frame, optional) => {
    if (!(optional instanceof Optional)) return new Unknown(`${name}() needs an optional value`);
    if (!optional.hasValue()) return fallback(frame);
    return name === "or" ? optional : optional.value();
  };
  return strict(choose, [receiver]);
}

/** A loop, or `cel.bind`. */
function bound(name: string, { variable: local, source, bodies }: Binding, locals: readonly string[]): Evaluate {
  const [first, second] = bodies.map((body) => compile(body, [...locals, local])) as [Evaluate, Evaluate?];
  const run = (frame: Frame, body: Evaluate, value: unknown) => {
    frame.locals[locals.length] = value;
    return body(frame);
  };
  const loop: Operation = (frame, over) => {
    const items = Array.isArray(over) ? over : isMap(over) ? Object.keys(over) : undefined;
    if (!items) return new Unknown(`${name}() needs a list or a map`);
    frame.iterations += items.length;
    if (frame.iterations > MOST_ITERATIONS) return new Unknown("it loops past the limit of 2,000,000 items");
    if (name === "all" || name === "exists")
      return settle(name === "exists", items, (value) => run(frame, first, value));

    // `filter` and `exists_one` have a test, and `map` has a transform with or without a test before it.
    const [test, transform] = name === "map" && !second ? [undefined, first] : [first, second];
    const results: unknown[] = [];
    for (const value of items) {
      const kept = test ? asTruth(run(frame, test, value)) : true;
      if (kept === false) continue;
      const result = kept !== true ? kept : transform ? run(frame, transform, value) : value;
      if (result instanceof Unknown) return result;
      results.push(result);
    }
    return name === "exists_one" ? results.length === 1 : results;
  };
  const over = compile(source, locals);
  if (name === "bind") return strict((frame, value) => run(frame, first, value), [over]);
  return (frame) => {
    const items = over(frame);
    if (!(items instanceof Unknown)) return loop(frame, items);
    const isSettled =
      items instanceof PartialList &&
      (name === "exists" || name === "all") &&
      loop(frame, items.items) === (name === "exists");
    return isSettled ? name === "exists" : items;
  };
}
