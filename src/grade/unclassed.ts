import type { StepView, TrialView } from "../trajectory/views.ts";

/** How frameworks answer a call of a tool that the agent made up. Many flag no error with it. */
const NO_SUCH_TOOL =
  /(?:unknown|no such|unavailable|invalid) (?:tool|function)|not a valid tool|\b(?:tool|function) \S+ (?:was |is )?(?:not found|not available|does not exist)/i;

function mayHaveRun(call: StepView): boolean {
  if (call.succeeded === false && call.sideEffect !== "unknown" && call.sideEffect !== "definitely_applied")
    return false;
  return !NO_SUCH_TOOL.test(call.text?.slice(0, 200) ?? "");
}

/** The tools that ran, or may have, and that the `tools` table does not cover. */
export function unclassedIn({ calls }: TrialView): string[] {
  const unlisted = calls.filter((call) => call.kind.traits?.entry === undefined);
  if (unlisted.length === 0) return [];
  const tools = new Set<string>();
  for (const call of unlisted) {
    const { tool = "" } = call.kind;
    if (!tools.has(tool) && mayHaveRun(call)) tools.add(tool);
  }
  return [...tools];
}
