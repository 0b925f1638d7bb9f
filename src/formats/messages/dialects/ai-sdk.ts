// The AI SDK, from version 4: model messages, UI messages and the steps of a result.
import { countOf, isRecord } from "../../../model/collections.ts";
import type { Fields } from "../../define.ts";
import { fieldsOf, firstText, isFlaggedFailed, recordsOf } from "../../loose.ts";
import type { Dialect, Parser } from "../parser.ts";
import { resultOf } from "../result.ts";
import { type Answer, idOf } from "../turn.ts";

const OUTPUT_TYPE = /^((error-)?(text|json)|content|execution-denied)$/;
const UI_STATE =
  /^((partial-)?call|result|input-(streaming|available)|approval-(requested|responded)|output-(available|error|denied))$/;

export const aiSdk: Dialect = {
  message(step, parser) {
    if (!isAiSdkStep(step)) return false;
    readStep(step, parser);
    return true;
  },
  part(part, type, parser) {
    const { toolCallId: id, toolName: tool } = part;
    // A UI part's type holds its tool's name, which may be `call` or `result`, so its state is looked at first.
    if (UI_STATE.test(String(part.state)) && /^(tool-|dynamic-tool$|$)/.test(type))
      readUiCall(part, tool ?? type.slice("tool-".length), parser);
    else if (type === "tool-invocation") parser.content([part.toolInvocation ?? [part]]);
    else if ((type === "tool-call" || type === "") && tool != null)
      parser.call(part, id, tool, part.input ?? part.args);
    else if (type === "tool-result" || type === "tool-error") readResult(part, parser);
    else if (type === "tool-approval-request") {
      const callId = idOf(id ?? fieldsOf(part.toolCall).toolCallId);
      parser.approval({ status: "pending", id: idOf(part.approvalId), callId });
    } else if (type === "tool-approval-response")
      parser.approval({ status: part.approved === true ? "approved" : "denied", id: idOf(part.approvalId) });
    else if (type === "step-start") parser.endStep();
    else return false;
    return true;
  },
};

/** Whether it is one of the `steps` of a result. */
export function isAiSdkStep(step: unknown): boolean {
  if (!isRecord(step) || step.role != null || step.type != null || step.finishReason == null) return false;
  return Array.isArray(step.content) || Array.isArray(step.toolCalls);
}

function readStep(step: Fields, parser: Parser): void {
  const sent = recordsOf(fieldsOf(step.response).messages);
  // Calls that were approved since the last run are run before the first step, and show only in its messages.
  if (sent[0]?.role === "tool" && countOf(sent, ({ role }) => role === "assistant") <= 1) {
    for (const part of recordsOf(sent[0].content))
      if (!outcomeOf(part).denied) parser.approval({ status: "approved", callId: idOf(part.toolCallId) });
    parser.message(sent[0]);
  }
  parser.lacksPrompt = true;
  parser.begin("assistant");
  parser.usage(step.usage);
  const listed = (type: string, parts: unknown) => recordsOf(parts).map((part) => ({ ...part, type }));
  const content: unknown[] = Array.isArray(step.content)
    ? step.content
    : [step.text, ...listed("tool-call", step.toolCalls), ...listed("tool-result", step.toolResults)];
  // A streamed step lists each result as it arrives, though the model saw none before its next step.
  const isOwnResult = (part: unknown) =>
    isRecord(part) && /^tool-(result|error)$/.test(String(part.type)) && part.providerExecuted !== true;
  parser.content(content.filter((part) => !isOwnResult(part)));
  const results = recordsOf(sent.findLast(({ role }) => role === "tool")?.content);
  for (const part of recordsOf(content.filter(isOwnResult))) {
    // JSON keeps nothing of an `Error`, but the message that the model was sent has its words.
    const worded = part.type === "tool-error" && results.find(({ toolCallId }) => toolCallId === part.toolCallId);
    readResult(worded || part, parser);
  }
}

function readResult(part: Fields, parser: Parser): void {
  if (part.preliminary === true) return;
  const call = { id: idOf(part.toolCallId), tool: idOf(part.toolName) };
  parser.answer({ ...call, ...outcomeOf(part) });
}

function outcomeOf(part: Fields): Omit<Answer, "id"> {
  if (part.type === "tool-error") return { result: part.error, failed: true };
  const { type, value } = fieldsOf(part.output);
  // A step has the tool's own output beside its input. A message wraps it as {type, value}.
  if ("input" in part || typeof type !== "string" || !OUTPUT_TYPE.test(type))
    return { result: part.output ?? part.result ?? "", failed: isFlaggedFailed(part) };
  const result = type === "content" ? resultOf(value) : (value ?? "");
  return { result, failed: type.startsWith("error-"), denied: type === "execution-denied" };
}

/** One part of a UI message holds a call, its approval and its result. */
function readUiCall(part: Fields, tool: unknown, parser: Parser): void {
  const { state, toolCallId } = part;
  const id = idOf(toolCallId);
  // Version 4 numbers the steps in place of marking them.
  if (typeof part.step === "number") parser.enterStep(part.step);
  parser.call(part, id, tool, part.input ?? part.args ?? part.rawInput);
  const approval = fieldsOf(part.approval);
  if (isRecord(part.approval) || state === "approval-requested") {
    const status = approval.approved == null ? "pending" : approval.approved === true ? "approved" : "denied";
    parser.approval({ status, id: idOf(approval.id), callId: id });
  }
  if (!/^(result|output-)/.test(String(state))) return;
  const failed = state === "output-error" || isFlaggedFailed(part);
  // A tool that returns nothing has still returned.
  const result = part.output ?? part.result ?? firstText(part.errorText) ?? "";
  const answer = { id, tool: idOf(tool), result, failed, denied: state === "output-denied" };
  if (part.providerExecuted === true) parser.answer(answer);
  else parser.answerAfterStep(answer);
}
