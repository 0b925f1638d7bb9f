import type { Config } from "../config/config.ts";
import type { RuleOptions } from "../config/schema.ts";
import type { StageOptions } from "../config/stages.ts";
import { GateError } from "../model/error.ts";
import { suggestion } from "../model/text.ts";

export interface Stage extends StageOptions {
  readonly name: string;
}

/** A move from one stage to the next. */
export interface Transition {
  readonly to: Stage;
  /** Where the live traffic ran. The first stage has none before it. */
  readonly from: Stage | undefined;
  /** The traffic ran in `to` itself, and the question is whether it may stay there. */
  readonly watch: boolean;
}

export function transitionTo(config: Config, name: string, watch = false): Transition {
  const stages = Object.entries(config.stages ?? {}).map(([key, options]) => ({ ...options, name: key }));
  const at = stages.findIndex((stage) => stage.name === name);
  const stage = stages[at];
  if (stage) return watch ? { to: watched(stage), from: stage, watch } : { to: stage, from: stages[at - 1], watch };
  const names = stages.map((stage) => stage.name);
  const advice =
    names.length > 0 ? suggestion(name, names) : "Add `stages` to it (see `trajectory-gate docs promotion`).";
  throw new GateError("usage", `The config has no stage "${name}". ${advice}`);
}

/** A stage that was granted keeps its limits on harm. What it took to get there is not asked for again. */
function watched({ name, authority, forbid, live }: Stage): Stage {
  return { name, authority, forbid, live: { ...live, min_trials: 1, min_hours: undefined } };
}

export function allowsWrites(stage: Stage): boolean {
  return stage.authority.includes("write");
}

/** The config that live traffic is held to: the authority of its stage adds up to two hard rules. */
export function liveConfig(config: Config, { from, to }: Transition): Config {
  if (!from) return config;
  const hard = { layer: "policy", severity: "fail" } as const;
  const added: Record<string, RuleOptions> = {
    [authorityRule(from)]: { ...hard, kind: "allow", steps: [{ class: from.authority }] },
    ...(from.forbid && { [forbidRule(from)]: { ...hard, kind: "forbid", steps: from.forbid } }),
  };
  const { locate } = config;
  return {
    ...config,
    rules: { ...added, ...config.rules },
    waivers: allowsWrites(to) ? [] : config.waivers,
    locate(path) {
      if (path[1] === authorityRule(from)) return locate(["stages", from.name, "authority"]);
      return locate(path[1] === forbidRule(from) ? ["stages", from.name, "forbid"] : path);
    },
  };
}

/** The names of the rules that a stage adds. */
export function stageRules(stage: Stage): string[] {
  return [authorityRule(stage), forbidRule(stage)];
}

function authorityRule({ name }: Stage): string {
  return `stages.${name}.authority`;
}

function forbidRule({ name }: Stage): string {
  return `stages.${name}.forbid`;
}
