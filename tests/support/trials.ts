// Trajectories in a short notation, written out in any shape that the gate reads.
//   "user: text"   "assistant: text"   'tool {"arg": 1} -> {"result": 2}'   'tool {}' (no result)   [a, b] (parallel)

export const SHAPES = ["chat", "responses", "anthropic", "steps"];

function parse(line, id) {
  const said = /^(user|assistant): (.*)$/s.exec(line);
  if (said) return { role: said[1], text: said[2] };
  const [, tool, args, result] = /^(\S+) (\{.*?\})(?: -> (.*))?$/s.exec(line);
  return {
    id: `call_${id}`,
    tool,
    args: JSON.parse(args),
    result: result?.startsWith('"') ? JSON.parse(result) : result,
  };
}

const writers = {
  chat: (calls, answered) => [
    {
      role: "assistant",
      content: null,
      tool_calls: calls.map((c) => ({
        id: c.id,
        type: "function",
        function: { name: c.tool, arguments: JSON.stringify(c.args) },
      })),
    },
    ...answered.map((c) => ({ role: "tool", tool_call_id: c.id, content: c.result })),
  ],
  responses: (calls, answered) => [
    ...calls.map((c) => ({ type: "function_call", call_id: c.id, name: c.tool, arguments: JSON.stringify(c.args) })),
    ...answered.map((c) => ({ type: "function_call_output", call_id: c.id, output: c.result })),
  ],
  anthropic: (calls, answered) => [
    { role: "assistant", content: calls.map((c) => ({ type: "tool_use", id: c.id, name: c.tool, input: c.args })) },
    {
      role: "user",
      content: answered.map((c) => ({
        type: "tool_result",
        tool_use_id: c.id,
        content: [{ type: "text", text: c.result }],
      })),
    },
  ],
  steps: (calls) =>
    calls.map((c) => ({
      type: "tool_call",
      tool: c.tool,
      args: c.args,
      result: c.result,
      parallel_group: calls[0].id,
    })),
};

const speakers = {
  chat: ({ role, text }) => ({ role, content: text }),
  responses: ({ role, text }) => ({
    type: "message",
    role,
    content: [{ type: role === "user" ? "input_text" : "output_text", text }],
  }),
  anthropic: ({ role, text }) => ({ role, content: [{ type: "text", text }] }),
  steps: ({ role, text }) => ({ type: "message", role, text }),
};

/** The `messages` or `steps` field of a record. */
export function trajectory(lines, shape = "chat") {
  let id = 0;
  const items = lines.flatMap((line) => {
    const group = [line].flat().map((one) => parse(one, id++));
    if (group[0].role) return [speakers[shape](group[0])];
    return writers[shape](
      group,
      group.filter((call) => call.result !== undefined),
    );
  });
  return shape === "steps" ? { steps: items } : { messages: items };
}

export function trial(lines, fields = {}, shape = "chat") {
  return { task_id: "task", success: true, ...trajectory(lines, shape), ...fields };
}

/** Outcome-only records: task `t<i>` has `successes[i]` successes in `trials` trials. */
export function outcomes(successes, trials = 4, fieldsOf = (_task, _trial) => ({})) {
  return successes.flatMap((count, task) =>
    Array.from({ length: trials }, (_, n) => ({
      task_id: `t${task}`,
      trial: n,
      success: n < count,
      ...fieldsOf(task, n),
    })),
  );
}

export function times(count, value) {
  return Array.from({ length: count }, () => value);
}

export function jsonl(records) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}
