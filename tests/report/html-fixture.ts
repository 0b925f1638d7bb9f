import { zip } from "../action/scenario.ts";
import { branchEvent, pullEvent, runAction } from "../support/fake-github/runner.ts";
import { FakeGitHub } from "../support/fake-github/server.ts";
import { jsonl, times, trial } from "../support/trials.ts";

export const CONFIG = `tools: { get: read, approve: control, refund: write, notify: control }
rules: { approved-first: { kind: precede, steps: { tool: refund }, by: { tool: approve } } }
redact: [passport]
slices:
  all: { thresholds: { valid_success_rate: { min: 0.5 } } }
  half: { group_by: tags.half }
  hidden: { where: tags.hidden, held_out: true }`;

/** An argument that the released viewer would have cut, and whose lines it would have lost. */
export const LETTER = `Dear customer,\n${"we are sorry. ".repeat(80)}\nThe needle`;
export const PRIVATE = ["ZX-40417", "ann@example.com", "secret-task", "secret words", "secret reason"];

const GREETING = "user: I am ann@example.com, and my passport is ZX-40417";
const GET = 'get {"passport": "ZX-40417"} -> "found"';
const [APPROVE, REFUND, NOTIFY] = ['approve {} -> "yes"', 'refund {"amount": 5} -> "done"', 'notify {} -> "sent"'];
const GOOD = [GREETING, GET, APPROVE, REFUND, NOTIFY, "assistant: Done."];

/** Tasks `t0` to `t23`, a removed or an added one, and a held-out one. `vary` gives what differs in a trial. */
function run(vary = (_task, _n) => ({})) {
  const open = times(24).flatMap((_, task) =>
    times(4).map((_, n) => {
      const { lines = GOOD, ...fields } = vary(task, n) ?? {};
      const tags = { half: task % 2, hidden: false };
      return trial(lines, { task_id: `t${task}`, trial: n, tags, cost_usd: 1 + n, duration_ms: 900 * n, ...fields });
    }),
  );
  const hidden = { task_id: "secret-task", tags: { half: 0, hidden: true }, success: false, reason: "secret reason" };
  return [...open, ...times(4).map((_, n) => trial(["user: secret words", REFUND], { ...hidden, trial: n }))];
}

const NEVER = { lines: [GREETING, GET, "assistant: No."], success: false, reason: "No refund was made." };
const baseline = () => run((task) => (task === 20 ? NEVER : {}));

/** `t4` trial 2 skips the approval. Half the trials of `t10` to `t15` stop early, and `t20` fails as it always has. */
const candidate = () =>
  run((task, n) => {
    if (task === 4 && n === 2)
      return { lines: [GREETING, GET, `refund ${JSON.stringify({ letter: LETTER })} -> "done"`] };
    if (task >= 10 && task <= 15 && n >= 2)
      return { lines: [GREETING, GET, APPROVE, REFUND], success: false, reason: "ZX-40417 was never told." };
    return task === 20 ? NEVER : {};
  });

/** What the built Action makes of that pull request, after two runs of the base branch, on the fake GitHub. */
export async function gateOnGitHub() {
  const github = await new FakeGitHub().start();
  const gate = async (event, records) => {
    github.repo.upload(event.run, "eval-1", await zip({ "results.jsonl": jsonl(records) }));
    return runAction(github, event);
  };
  try {
    for (const push of [1, 2]) {
      github.repo.push("main", { "trajectory-gate.yml": CONFIG, "push.txt": String(push) });
      const records = baseline().map((record) => ({ ...record, cost_usd: push + (record.trial ?? 0) }));
      await gate(branchEvent(github, "push"), records);
    }
    return await gate(pullEvent(github, github.repo.openPull()), candidate());
  } finally {
    github.stop();
  }
}
