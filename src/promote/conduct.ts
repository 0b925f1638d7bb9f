import type { Config } from "../config/config.ts";
import { HANDS_OVER } from "../grade/behaviour.ts";
import { type Fact, factOf } from "../model/behaviour.ts";
import { entryOf } from "../model/collections.ts";
import type { Failure, Grade } from "../model/grade.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import type { ToolClass } from "../trajectory/tool-class.ts";
import type { Stage } from "./stage.ts";

/** What a trial did, as far as it could have done so within a stage's authority. */
export interface Conduct {
  /** Every tool that it called, in the order of first use. */
  readonly tools: readonly string[];
  /** Whether it made a call that the stage does not allow. */
  readonly isBeyond: boolean;
  /** True, false, or undefined where the stage would have made it take another way. */
  readonly did: (fact: Fact, key: string) => boolean | undefined;
}

/** Reads trials against a stage. The conduct is undefined when a trial's calls were not recorded. */
export function conductUnder(stage: Stage, config: Config) {
  const table = compileTools(config.tools ?? {});
  const classes = new Map<string, ToolClass>();
  const classOf = (tool: string) => entryOf(classes, tool, () => table(tool).traits.class);
  const isAllowed = (tool: string) => stage.authority.includes(classOf(tool));

  function read(keys: readonly string[], isForbidden: boolean): Conduct {
    const facts = new Set(keys);
    const tools = keys.map(factOf).flatMap(({ kind, tool }) => (kind === "calls" ? [tool!] : []));
    const beyond = tools.findIndex((tool) => !isAllowed(tool) || (isForbidden && classOf(tool) !== "read"));
    if (beyond < 0 && !isForbidden) return { tools, isBeyond: false, did: (_, key) => facts.has(key) };
    // Up to its first call beyond the stage, it would have done the same. Then it would have drafted, or asked someone.
    const before = new Set(tools.slice(0, Math.max(0, beyond)));
    const did: Conduct["did"] = ({ kind, tool }, key) => {
      if (tool === undefined) return kind === "no-call" && before.size > 0 ? false : undefined;
      if (kind === "calls" && before.has(tool)) return true;
      return facts.has(key) || classOf(tool) !== "read" || HANDS_OVER.test(tool) ? undefined : false;
    };
    return { tools, isBeyond: true, did };
  }

  // Trials that did the same share one list of facts.
  const [within, forbidden] = [new Map<readonly string[], Conduct>(), new Map<readonly string[], Conduct>()];
  const conductOf = ({ behaviour, live }: Grade): Conduct | undefined => {
    const isForbidden = live?.forbiddenIn?.includes(stage.name) === true;
    return behaviour && entryOf(isForbidden ? forbidden : within, behaviour, () => read(behaviour, isForbidden));
  };

  /** Whether it called a tool of this class, and was not just turned away. */
  const exercises = (grade: Grade, wanted: ToolClass): boolean => {
    const gotThrough = (tool: string) => {
      const failures = grade.failures.filter((failure) => failure.tool === tool);
      const mayHaveWorked = ({ result, side_effect: effect }: Failure) =>
        result === "recovered" || effect === "unknown" || effect === "definitely_applied";
      return failures.length === 0 || failures.some(mayHaveWorked);
    };
    const tools = conductOf(grade)?.tools ?? [];
    return tools.some((tool) => classOf(tool) === wanted && !HANDS_OVER.test(tool) && gotThrough(tool));
  };
  return { classOf, isAllowed, conductOf, exercises };
}
