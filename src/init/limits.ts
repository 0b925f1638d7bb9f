import { countOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { counted } from "../model/text.ts";
import { type Gap, GAPS, type Survey } from "./survey.ts";

const LOST: Readonly<Record<Gap, string>> = {
  trajectory: "no trajectory: every rule on steps, and the recovery metrics",
  tool_calls: "no record of tool calls: rules on calls, and the recovery and call metrics",
  user: "no user messages: rules on `role: user`, such as a confirmation, and `grounded`",
  assistant: "no assistant messages: rules on `role: assistant`, and `stop.claim`",
  arguments: "calls without arguments: conditions on `args`, and telling a duplicate effect",
  results: "calls without results: conditions on `result`",
  incomplete: "an incomplete trajectory: no rule can pass on them",
};

/** The checks that these results cannot support, one sentence each. */
export function limitsOf(survey: Survey, grades: readonly Grade[]): string[] {
  const lacking = (lacks: (grade: Grade) => boolean) => countOf(grades, lacks);
  const countFor = (gap: Gap) =>
    gap === "trajectory" ? lacking((grade) => grade.fingerprint === null) : survey.gaps.get(gap);
  const found: [number | undefined, string][] = [
    [
      lacking(({ success }) => success === null),
      "no outcome: success rates. Add outcomes with an overlay or a JUnit report",
    ],
    [
      lacking(({ taskId, traceId }) => taskId === traceId),
      "no task id: pass^k, and comparison with a baseline. Record `task_id`, or set `import.task_id_from`",
    ],
    ...GAPS.map((gap): [number | undefined, string] => [countFor(gap), LOST[gap]]),
    [lacking((grade) => grade.cost_usd === null), "no cost: thresholds on cost. Record it, or set `prices`"],
    [lacking((grade) => grade.tokens === null), "no token count: thresholds on tokens"],
    [lacking((grade) => grade.duration_ms === null), "no duration: thresholds on time"],
  ];
  return found.flatMap(([count, text]) =>
    count ? `${count} of ${counted(grades.length, "trial")} with ${text}.` : [],
  );
}
