// Amazon Bedrock's Converse API, whose blocks have one key, which is their type.
import { isRecord } from "../../../model/collections.ts";
import { fieldsOf, isFlaggedFailed, recordsOf } from "../../loose.ts";
import type { Dialect } from "../parser.ts";
import { idOf } from "../turn.ts";

export const bedrock: Dialect = {
  message({ output, stopReason, usage }, parser) {
    const { message } = fieldsOf(output);
    if (stopReason == null || !isRecord(message)) return false;
    parser.message(message);
    parser.usage(usage);
    return true;
  },
  part(block, _type, parser) {
    const { toolUse: call, toolResult: answer, guardContent: guarded, citationsContent: cited } = block;
    if (isRecord(call)) parser.call(block, call.toolUseId, call.name, call.input);
    else if (isRecord(answer))
      parser.answer({
        id: idOf(answer.toolUseId),
        result: resultIn(answer.content),
        failed: isFlaggedFailed(answer),
        flaggedFine: answer.status === "success",
      });
    else if (isRecord(guarded)) parser.content(fieldsOf(guarded.text).text);
    else if (isRecord(cited)) parser.content(cited.content);
    else return false;
    return true;
  },
};

function resultIn(content: unknown): unknown {
  if (!Array.isArray(content)) return content;
  const values = recordsOf(content)
    .map(({ json, text }) => json ?? text)
    .filter((value) => value != null);
  if (values.every((value) => typeof value === "string")) return values.join("\n");
  return values.length === 1 ? values[0] : values;
}
