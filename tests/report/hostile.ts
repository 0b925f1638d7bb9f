import { trial } from "../support/trials.ts";

/** Text that would do something, in some output, if it were not kept as text. */
export const HOSTILE = [
  "</script><img src=x onerror=alert(1)><!--",
  "@everyone [click](https://evil.example) www.evil.example #1",
  "a|b\\|c `tick` ``` **bold** </details>",
  "\u001b[2Jcleared\u202e \ud800 ]]> \0",
  "line\n::error::forged\r##[error]forged",
];

export const HOSTILE_CONFIG = `rules: { no-calls: { kind: forbid, steps: {} } }
slices: { by: { group_by: tags.name, thresholds: { valid_success_rate: { min: 1 } } } }`;

/** Each text as a task id, a tag, a version, a tool's name, an argument and a message. */
export const hostileRecords = HOSTILE.map((text) => ({
  ...trial([`user: ${text}`], { task_id: text, suite: text, tags: { name: text }, bundle: { [text]: text } }),
  steps: [
    { type: "message", role: "user", text },
    { type: "tool_call", tool: text, args: { text }, result: text },
  ],
}));
