import { firstWhere, isRecord } from "../model/collections.ts";
import { quote } from "../model/text.ts";
import type { Step } from "../model/trial.ts";
import { argumentsIn, isPlaceholder } from "./payloads.ts";
import { shortForms, snakeCase, toolMatcher } from "./tool-names.ts";

// A proxy is a tool that calls another by name, as `call_tool` does. Its name tells it from a tool that only talks of a
// call, such as `request_approval`, whose arguments can look the same.

const PROXY = /(?:^|_)(?:call|use|invoke|run|execute|exec|dispatch)_(?:mcp_)?tool$|^(?:mcp_)?tool_call$|^mcp_call$/;
const MAY_BE_PROXY = /^(?:(?:call|invoke|run|execute|exec|dispatch)(?:_function|_action)?|proxy|mcp)$/;

/** `maybe` is for a name such as `execute`, which is a proxy's only when the arguments hold a call and nothing else. */
export type Proxying = "surely" | "maybe" | undefined;

export function proxyingOf(tool: string): Proxying {
  const name = snakeCase(shortForms(tool).at(-1)!);
  return PROXY.test(name) ? "surely" : MAY_BE_PROXY.test(name) ? "maybe" : undefined;
}

/** Whether one of a rule's names or globs singles a tool out. */
export function singlesOut(patterns: readonly string[]): (tool: string) => boolean {
  return toolMatcher(patterns.filter((pattern) => !/^\*+$/.test(pattern)));
}

const NAME_KEYS = [/^(?:tool|function|action)_?(?:name|slug)$|^tool$/i, /^(?:name|function)$/i];
const ARGUMENTS_KEY = /^(?:tool_?)?(?:arguments|args|parameters|params|input)$/i;
const SERVER_KEY = /^(?:mcp_?)?server(?:_?(?:name|id|label))?$/i;
const TOOL_NAME = /^[\w@./:-]{1,128}$/;

/** The call that a proxy's step makes. Undefined when it makes none, and a gap when the record does not say which. */
export function callInside(step: Step, proxying: Proxying): Step | { readonly gap: string } | undefined {
  const args = argumentsIn(step.args, step.tool);
  const fields = isRecord(args) ? args : {};
  const keys = Object.keys(fields);
  const keyLike = (pattern: RegExp) => keys.find((key) => pattern.test(key));
  const nameKey = NAME_KEYS.map(keyLike).find(Boolean);
  const [argumentsKey, serverKey] = [keyLike(ARGUMENTS_KEY), keyLike(SERVER_KEY)];
  const [name, given, server] = [nameKey, argumentsKey, serverKey].map((key) => key && fields[key]);
  const others = keys.filter((key) => key !== nameKey && key !== argumentsKey && key !== serverKey);
  if (!isName(name)) {
    const isHidden = args === undefined || isPlaceholder(name);
    const gap = `${quote(step.tool!)} at step ${step.index} called a tool whose name was not recorded`;
    return proxying === "surely" && isHidden && step.ok !== false ? { gap } : undefined;
  }
  if (proxying === "maybe" && !NAME_KEYS[0]!.test(nameKey!)) {
    const isCall = argumentsKey !== undefined && others.length === 0 && isRecord(argumentsIn(given, name));
    if (!isCall) return undefined;
  }
  const tool = isName(server) ? `${server}__${name}` : name;
  // Some proxies take the arguments beside the name.
  const inner = argumentsKey === undefined ? Object.fromEntries(others.map((key) => [key, fields[key]])) : given;
  return { ...step, tool, args: inner };
}

function isName(value: unknown): value is string {
  return typeof value === "string" && TOOL_NAME.test(value) && !isPlaceholder(value);
}

/** Whether the call that a proxy made has a step of its own, as when both have a span. */
export function isRecordedInside(steps: readonly Step[], call: Step): boolean {
  const bare = (tool: string) => shortForms(tool).at(-1);
  for (let after = firstWhere(0, steps.length, (at) => steps[at]!.start > call.start); after < steps.length; after++) {
    const { start, end, tool } = steps[after]!;
    if (start > call.end) break;
    if (end < call.end && tool !== undefined && bare(tool) === bare(call.tool!)) return true;
  }
  return false;
}
