import { describe, expect, test } from "vitest";
import { Evidence, localInput } from "../../src/evidence/evidence.ts";
import { trajectoryKey } from "../../src/model/marks.ts";
import { folderWith } from "../support/run.ts";
import { script } from "./script.ts";
import { agentsSpan, agentsTrace, chat, langfuseTrace, observation, root, says, tool, user } from "./spans.ts";
import { harborResult, inspectHeader, inspectSample } from "./writers.ts";

async function trialOf(files) {
  const evidence = new Evidence(localInput(["."]), folderWith(Array.isArray(files) ? { "r.jsonl": files } : files));
  const trials = [];
  await evidence.trials({}, (trial) => trials.push(trial));
  evidence.close();
  expect(trials).toHaveLength(1);
  return trials[0];
}
const reply = (at, more = {}) => chat(at, [user("Hi")], says("Hello"), {}, more);
const ERROR = { status: { code: 2 } };

describe("a trace's user and session", () => {
  test.each([
    [[root({ "user.id": "u", "session.id": "s" })]],
    [[tool("a", 2, {}, { "session.id": "inner" }), root({ "enduser.id": "u", "gen_ai.conversation.id": "s" })]],
    [[root({ "user.id": "u", "session.id": "other", "eval.tags.session_id": "s" })]],
    [[langfuseTrace([observation("g", 1, "GENERATION")], { userId: "u", sessionId: "s" })]],
    [[observation("g", 1, "GENERATION", { user_id: "u", session_id: "s" })]],
  ])("are read from %j", async (records) =>
    expect(await trialOf(records)).toMatchObject({ details: { user: "u" }, tags: { session_id: "s" } }),
  );

  test("is the Agents SDK's group", async () =>
    expect((await trialOf(agentsTrace([], { group_id: "s" }))).tags).toEqual({ session_id: "s" }));

  test("change the key of a score only when its grader selects by them", async () => {
    const [plain, named] = [
      await trialOf([root(), reply(1)]),
      await trialOf([root({ "user.id": "u", "session.id": "s" }), reply(1)]),
    ];
    const same = (where) => trajectoryKey(plain, where && [{ where }]) === trajectoryKey(named, where && [{ where }]);
    expect([undefined, "trial.success && tags.risky", "trial.user == 'u'", "has(tags.session_id)"].map(same)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

test.each([
  ["its root failed", [root({}, ERROR), reply(1)], "error"],
  ["its last request failed", [root(), reply(1), reply(2, ERROR)], "error"],
  ["a request was retried", [root(), reply(1, ERROR), reply(2)], undefined],
  ["a tool failed", [root(), tool("a", 1, {}, {}, ERROR)], undefined],
  ["a generation failed", [langfuseTrace([observation("g", 1, "GENERATION", { level: "ERROR" })])], "error"],
  ["the agent failed", agentsTrace([agentsSpan(0, { type: "agent" }, { error: { message: "Max turns" } })]), "error"],
])("the stop reason of a trace when %s", async (_, records, reason) =>
  expect((await trialOf(records)).details.stop_reason).toBe(reason),
);

test.each([
  ["its root has not arrived", [reply(1), tool("a", 2)], true],
  ["its root has not ended", [root({}, { end_time: null }), reply(1)], true],
  ["its root has ended", [root({}, { end_time: null }), reply(1), root()], undefined],
  ["its caller is in another process", [root({}, { parent_span_id: "caller" }), reply(1)], undefined],
  ["its parent is marked remote", [reply(1, { flags: 0x301 })], undefined],
])("whether a trace is in flight when %s", async (_, records, inFlight) =>
  expect((await trialOf(records)).inFlight).toBe(inFlight),
);

describe("the harness's reason for a failure", () => {
  const inspect = (more) => ({
    "log.json": JSON.stringify({ ...inspectHeader(), samples: [inspectSample(script(), more)] }),
  });
  const componentResults = [
    { pass: true, reason: "Fine" },
    { pass: false, reason: "No total" },
  ];
  const reward_info = {
    reward: 0,
    action_checks: [
      { action: { name: "cancel", arguments: { id: 1 } }, action_match: false },
      { action: { name: "search" }, action_match: true },
    ],
  };
  const simulations = [{ task_id: "a", termination_reason: "max_steps", reward_info }];
  test.each([
    [[{ task_id: "a", success: false, reason: "No total" }], "No total"],
    [{ "t.jsonl": [root({ success: null })], "o.csv": "trace_id,success,reason\nt,false,No total\n" }, "No total"],
    [[{ provider: "p", namedScores: {}, success: false, gradingResult: { componentResults } }], "No total"],
    [inspect({ scores: { match: { value: "I", explanation: "No total" } } }), "No total"],
    [inspect({ scores: { match: { value: "C", explanation: "Fine" } } }), undefined],
    [inspect({ error: { message: "Crashed" } }), "Crashed"],
    [
      { "result.json": harborResult({ exception_info: { exception_type: "Timeout", exception_message: "60 s" } }) },
      "Timeout\n60 s",
    ],
    [
      { "r.json": JSON.stringify({ info: {}, simulations }) },
      'The simulation ended with max_steps.\nNo call matched the expected cancel({"id":1}).',
    ],
  ])("case %#", async (files, reason) => expect((await trialOf(files)).reason).toBe(reason));
});
