import { gapFor, joinGaps } from "../../model/gap.ts";
import { canonical, digestOf } from "../../model/hash.ts";
import { type Scores, type Trajectory, type Trial, withUnrecorded } from "../../model/trial.ts";
import { Conversation } from "../messages/conversation.ts";
import { locationOf, type Place } from "../source.ts";
import type { Fields } from "../define.ts";
import {
  decoded,
  fieldsOf,
  firstAmount,
  firstText,
  isFlaggedFailed,
  linesOf,
  recordsOf,
  tagsOf,
  totalOf,
} from "../loose.ts";
import { readMessages } from "../messages/read.ts";
import { resultOf } from "../messages/result.ts";
import { readTurns } from "../messages/turns.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { everyRecordOf } from "../strict.ts";
import { hasAll } from "../native/trajectory.ts";
import { usageOf } from "../usage.ts";

/** What the scan notes of a row: one test under one provider and prompt. */
export interface Row {
  readonly place: Place;
  readonly traceId: string | undefined;
  readonly provider: { readonly id: string; readonly name: string };
  readonly prompt: { readonly id: string; readonly label: string; readonly column: number };
  /** What names its test, then what tells apart two tests of one name. */
  readonly identity: readonly [name: string, vars: string, assertions: string];
  /** How an older file's trace names it. */
  readonly cell: string;
}

const FAILED_TO_RUN = 2;
/** What promptfoo adds to a test's own vars and metadata, which changes from run to run. */
const RUNTIME_KEY = /^(_|sessionIds?$|evaluationId$|tracingEnabled$)/;

function ownFields(fields: unknown): Fields {
  return Object.fromEntries(Object.entries(fieldsOf(fields)).filter(([key]) => !RUNTIME_KEY.test(key)));
}

export function noteRow(row: Fields, place: Place): Row {
  if (typeof row.success !== "boolean") throw new Unreadable("has a row with no `success`", RUN_AGAIN);
  const [test, provider, prompt] = [fieldsOf(row.testCase), fieldsOf(row.provider), fieldsOf(row.prompt)];
  const metadata = fieldsOf(test.metadata);
  const vars = shortDigest(ownFields(test.vars ?? row.vars));
  const assertions = shortDigest(recordsOf(test.assert).map(({ type, value, threshold }) => [type, value, threshold]));
  const id = firstText(provider.id, row.provider) ?? "unknown";
  const name = firstText(provider.label) ?? id;
  const label = firstText(prompt.label, prompt.display, prompt.raw) ?? "";
  const promptId = firstText(row.promptId) ?? digestOf(label).replace("sha256:", "");
  return {
    place,
    traceId: firstText(row.traceId, row.id),
    provider: { id, name },
    prompt: { id: promptId, label, column: firstAmount(row.promptIdx) ?? 0 },
    identity: [firstText(metadata.task_id, test.description, row.description) ?? `test-${vars}`, vars, assertions],
    cell: `${firstText(row.testIdx)}-${firstText(row.promptIdx)}`,
  };
}

/** A row's trial, but for its task's id, which depends on the other rows. */
export function trialOfRow(row: Fields, noted: Row): Trial {
  const {
    provider: { id, name },
    identity: [, vars, assertions],
  } = noted;
  const metadata = ownFields(fieldsOf(row.testCase).metadata);
  const response = fieldsOf(row.response);
  const usage = fieldsOf(response.tokenUsage);
  return {
    source: locationOf(noted.place),
    suite: firstText(metadata.suite) ?? null,
    taskId: null,
    trial: firstAmount(row.repeatIndex),
    traceId: noted.traceId,
    taskVersion: `${vars}-${assertions}`,
    tags: tagsOf(metadata),
    inferredBundle: {
      model: { version: name === id ? id : `${name} (${id})` },
      prompt: { digest: `sha256:${noted.prompt.id}` },
    },
    success: couldNotBeJudged(row) ? null : row.success === true,
    reason: row.success === true ? undefined : reasonOf(row),
    trajectory: trajectoryOf(fieldsOf(row.prompt).raw, response),
    // A provider with no known price is logged as costing 0.
    costUsd: firstAmount(row.cost, response.cost) || undefined,
    durationMs: response.cached === true ? undefined : firstAmount(row.latencyMs),
    tokens: (firstAmount(usage.total) ?? totalOf([usage.prompt, usage.completion])) || undefined,
    usage: usageOf(usage, id.replace(/^.*:/, "")),
    scores: { score: row.score ?? null, ...fieldsOf(row.namedScores) } as Scores,
  };
}

function failedAssertions(gradingResult: unknown): Fields[] {
  return recordsOf(fieldsOf(gradingResult).componentResults).filter(({ pass }) => pass === false);
}

function reasonOf({ gradingResult, error }: Fields): string | undefined {
  const reasons = failedAssertions(gradingResult).map(({ reason }) => reason);
  return linesOf(reasons) ?? firstText(error, fieldsOf(gradingResult).reason);
}

function shortDigest(value: unknown): string {
  return digestOf(canonical(value)).slice("sha256:".length).slice(0, 10);
}

/** `error` is filled for a failed assertion too, and a grader that crashed is recorded as one. */
function couldNotBeJudged({ success, failureReason, error, response, gradingResult }: Fields): boolean {
  if (success === true) return false;
  if (failureReason === FAILED_TO_RUN || fieldsOf(response).error || (!failureReason && error && !gradingResult))
    return true;
  const failed = failedAssertions(gradingResult);
  return failed.length > 0 && failed.every(({ metadata }) => fieldsOf(metadata).graderError === true);
}

function trajectoryOf(prompt: unknown, { output, metadata, raw }: Fields): Trajectory | undefined {
  const { toolCalls, messages } = fieldsOf(metadata);
  const listed = listedTrajectory(prompt, { output, toolCalls, raw });
  const told = Array.isArray(messages) && readTurns(messages, "user")?.some(({ requests, gap }) => gap ?? requests[0]);
  return told ? fullerOf(readMessages(messages), listed) : listed;
}

/** Of two records of one trial, the first unless only the second has every call. When neither has, it is incomplete. */
export function fullerOf(first: Trajectory | undefined, second: Trajectory | undefined): Trajectory | undefined {
  if (!first || !second) return first ?? second;
  // One of them may name a tool under its server's name.
  const calls = ({ steps }: Trajectory) =>
    steps.flatMap(({ tool }) => (tool ? { tool: tool.split(/__|[./:]/).at(-1) } : []));
  if (hasAll(calls(first), calls(second))) return first;
  if (hasAll(calls(second), calls(first))) return { ...second, gap: joinGaps(second.gap, gapFor(first.gap?.reason)) };
  return {
    ...first,
    gap: gapFor("its provider reports calls in two places, and each lacks some; report them all in one"),
  };
}

function listedTrajectory(prompt: unknown, { output, toolCalls, raw }: Fields): Trajectory | undefined {
  const conversation = new Conversation();
  const say = (role: "user" | "assistant", text: string) => {
    conversation.nextMessage();
    conversation.say(role, text);
  };
  const isChat = Array.isArray(decoded(prompt));
  for (const { role, text, instructions } of (isChat
    ? readTurns(prompt, "user")
    : readTurns([{ role: "user", content: prompt }], "user")) ?? []) {
    if (instructions) conversation.instruct(instructions);
    if (role !== "tool") say(role, text);
  }
  // The Claude Agent SDK provider lists the calls that it ran; the Codex provider has them among its items.
  const { items } = fieldsOf(decoded(raw));
  for (const call of Array.isArray(toolCalls)
    ? everyRecordOf(toolCalls, "tool calls")
    : recordsOf(items).flatMap(codexCall)) {
    const inner = fieldsOf(call.function ?? call);
    const tool = firstText(inner.name, inner.toolName, inner.tool);
    if (tool === undefined)
      throw new Unreadable("has a tool call with no name", "Give each of `metadata.toolCalls` a `name`.");
    conversation.nextMessage();
    conversation.call("call", tool, inner.input ?? inner.arguments ?? inner.args);
    conversation.nextMessage();
    const failed = isFlaggedFailed(call);
    const result = call.output ?? call.result ?? (failed ? call.error : undefined);
    conversation.answer({ id: "call", result: resultOf(result), failed });
  }
  // A model that is given tools answers with the calls that it wants made.
  const reply = typeof output === "object" ? replyIn(output) : [];
  const asked = reply.flatMap(({ requests }) => requests);
  for (const { gap } of reply) if (gap) conversation.missing(gap, "later");
  if (output != null && asked.length === 0)
    say("assistant", typeof output === "string" ? output : JSON.stringify(output));
  else conversation.nextMessage();
  for (const { id, tool, args } of asked) conversation.call(id, tool, args);
  const trajectory = conversation.finish();
  const showsCalls = Array.isArray(toolCalls) || Array.isArray(items) || asked.length > 0;
  // The Claude Agent SDK provider lists a sub-agent's calls too, and says of each call whose it is.
  const tracksSubAgents = recordsOf(toolCalls).some((call) => "parentToolUseId" in call);
  return (
    trajectory &&
    withUnrecorded({ ...trajectory, tracksSubAgents }, { tool_calls: !showsCalls, assistant: output == null })
  );
}

function replyIn(output: unknown) {
  const parts = recordsOf([output].flat());
  const message = parts.some(({ type }) => type === "function") ? { tool_calls: parts } : parts;
  return readTurns(message, "assistant") ?? [];
}

function codexCall(item: Fields): Fields[] {
  const is_error = item.status === "failed";
  if (item.type === "mcp_tool_call") return [{ ...item, output: item.error ?? item.result, is_error }];
  if (!/^(command_execution|file_change|web_search)$|_call$/.test(String(item.type))) return [];
  const { command, changes, query } = item;
  return [{ name: item.type, input: { command, changes, query }, output: item.aggregated_output ?? "", is_error }];
}
