import { parse } from "yaml";
import { isRecord, unique } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import type { ToolSchemas } from "./config.ts";

/** A task a line. A comment's `#` has a space after it, since ids such as `#W123` are real. */
export function parseTaskList(text: string, file: string): string[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/(^|\s)#+(\s.*|$)/, "").trim());
  const tasks = unique(lines.filter((line) => line !== ""));
  if (tasks.length === 0) throw new GateError("config", "the task list is empty. Write one task id a line.", { file });
  return tasks;
}

/** Tool definitions as the OpenAI chat or Responses API, the Anthropic API or MCP's `tools/list` has them. */
export function parseToolDefinitions(text: string, file: string): ToolSchemas {
  const refuse = (cause: string) =>
    new GateError("config", `${cause}. Save the list of tools that the agent sends to its model, as JSON or YAML.`, {
      file,
    });
  let value: unknown;
  try {
    value = parse(text, { logLevel: "error" });
  } catch {
    throw refuse("this is neither JSON nor YAML");
  }
  const holder = isRecord(value) && isRecord(value.result) ? value.result : value;
  const tools = isRecord(holder) ? holder.tools : holder;
  if (!Array.isArray(tools) || tools.length === 0) throw refuse("there is no list of tools here");
  return Object.fromEntries(
    tools.map((entry: unknown, index) => {
      const tool = isRecord(entry) ? ([entry.function, entry.custom].find(isRecord) ?? entry) : {};
      // A hosted tool has a type and no name.
      const name = tool.name ?? (tool.type === "function" ? undefined : tool.type);
      if (typeof name !== "string") throw refuse(`tool ${index} has no name`);
      return [name, [tool.parameters, tool.input_schema, tool.inputSchema].find(isRecord) ?? {}];
    }),
  );
}
