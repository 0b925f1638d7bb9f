import { dataBeforeWords, decode, isPlaceholder, type Unpacked, unpackMcp } from "./payloads.ts";
import { doubtIn, opensAsError } from "./text-status.ts";

/** The MCP result, or the longer text, that held a result. */
export type Envelope = Unpacked & { readonly fields: unknown };

/** What a call returned, out of its encoding and its envelope. The value is undefined when a placeholder stands for it. */
export function readResult(raw: unknown): { readonly value: unknown; readonly envelope: Envelope | undefined } {
  const fields = decode(raw);
  const mcp = unpackMcp(fields);
  const value = mcp ? mcp.value : fields;
  const envelope = mcp && { ...mcp, fields };
  if (typeof value !== "string") return { value, envelope };
  const leading = dataBeforeWords(value);
  // Words that tell of a failure may take back what the data says.
  if (!leading || opensAsError(leading.words) || doubtIn(leading.words))
    return { value: isPlaceholder(value) ? undefined : value, envelope };
  return { value: leading.data, envelope: envelope ?? { value, text: value, isError: undefined, fields: undefined } };
}
