// Items of OpenAI's Responses API, and the history of its Agents SDK, which renames a few of their fields.
import type { Fields } from "../../define.ts";
import { fieldsOf, isFlaggedFailed, isFlaggedFine } from "../../loose.ts";
import type { Dialect, Parser } from "../parser.ts";
import { isDenial, resultOf } from "../result.ts";
import { idOf } from "../turn.ts";

/** Items that are neither speech nor action. */
const PASSIVE_ITEM = /^(reasoning|compaction|mcp_list_tools)$/;
const NAMED_CALL = /^(function|custom_tool|mcp|hosted_tool)_call$/;
const OUTPUT = /_call_(output|result)$|^(tool_search|program)_output$/;

export const responses: Dialect = { part: readItem };

function readItem(item: Fields, type: string, parser: Parser): boolean {
  if (type === "hosted_tool_call" && readHosted(item, parser)) return true;
  if (OUTPUT.test(type)) readOutput(item, parser);
  else if (type.endsWith("_call") || type === "program") readCall(item, type, parser);
  else if (type === "mcp_approval_request")
    parser.approval({ status: "pending", id: idOf(item.id), tool: idOf(item.name), args: item.arguments });
  else if (type === "mcp_approval_response")
    parser.approval({ status: item.approve === true ? "approved" : "denied", id: idOf(item.approval_request_id) });
  else if (type === "item_reference") parser.missing("it refers to a stored item that is not in the record");
  else return PASSIVE_ITEM.test(type);
  return true;
}

/** The Agents SDK keeps the API's own item under `providerData`. */
function readHosted({ id, name, status, output, arguments: args, providerData }: Fields, parser: Parser): boolean {
  const own = fieldsOf(providerData);
  const type = String(own.type ?? name);
  return type !== "hosted_tool_call" && readItem({ id, name, status, output, arguments: args, ...own }, type, parser);
}

function readOutput(item: Fields, parser: Parser): void {
  const { output } = item;
  const result = fieldsOf(output).type === "text" ? fieldsOf(output).text : resultOf(output ?? item.tools);
  const id = idOf(item.call_id ?? item.callId ?? (item.type === "tool_search_output" ? undefined : item.id));
  parser.answer({
    id,
    tool: idOf(item.name),
    result,
    failed: isFlaggedFailed(item),
    flaggedFine: isFlaggedFine(item),
    denied: isDenial(result),
  });
}

function readCall(item: Fields, type: string, parser: Parser): void {
  const callId = item.call_id ?? item.callId;
  const id = idOf(callId ?? item.id);
  // A built-in tool is named by its type: `web_search_call`. Any other item that has a name keeps it.
  const tool =
    NAMED_CALL.test(type) || (item.name != null && item.name !== type) ? item.name : type.replace(/_call$/, "");
  const builtInArgs = item.action ?? item.actions ?? item.operation ?? { queries: item.queries, code: item.code };
  parser.call(
    item,
    id,
    tool,
    item.arguments ?? item.input ?? item.args ?? (NAMED_CALL.test(type) ? undefined : builtInArgs),
  );
  // Hosted tools have no `call_id`: the one item is both the call and its answer.
  if (callId != null || /^(function|custom_tool|tool_search)_call$/.test(type)) return;
  const output = item.error ?? item.output ?? item.results ?? item.outputs ?? item.result;
  const result = output ?? (item.status === "completed" ? "" : undefined);
  parser.answer({ id, result, failed: item.error != null || item.status === "failed" });
}
