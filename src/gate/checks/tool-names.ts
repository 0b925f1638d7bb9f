// A tool has vanished when the exact test, paired by task, gives its absence a chance of 0.5% or less. With one trial a
// task, it must have gone from 8 tasks. A forbidden call that stops does not count. Held-out trials and the shards of
// 0.1.0 do not list their tools, so there only a rule that has lost all its tools is found.
import type { Config } from "../../config/config.ts";
import { compileRule, toolsNamedBy } from "../../config/rule-list.ts";
import { factOf } from "../../model/behaviour.ts";
import { countOf, entryOf, sumOf, unique } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { compareText } from "../../model/text.ts";
import { exactTest } from "../../stats/paired-rates.ts";
import { mayBeAlias, mayBeLongFor, mayBeSlipFor, mayBeUnderServer } from "../../trajectory/like-names.ts";
import { isGlob, toolMatcher } from "../../trajectory/tool-names.ts";
import { acceptance, type CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import type { RuleTally } from "../rule-tallies.ts";
import { defineCheck } from "./define.ts";

/** A tool has vanished when luck would hide it in fewer runs than this. */
const BEYOND_LUCK = 0.005;

/** Whether a tool has slipped out from under the rules, by a spelling, a new name, or by being new. */
export const checkToolNames = defineCheck({ serves: "both" }, (context: CheckContext) => {
  const unknown = unknownTools(context);
  const rules = context.rules.filter(({ rule }) => !rule.builtIn);
  const misnamed =
    unknown.size > 0 ? namingsIn(context).flatMap((naming) => findLikeNames(naming, unknown, context)) : [];
  if (context.purpose === "promotion") return misnamed;
  const explained = new Set(misnamed.map(({ owner }) => owner));
  const vanished = rules.flatMap((tally) => (explained.has(tally.rule.name) ? [] : findVanished(tally, context)));
  for (const { called } of misnamed.flatMap(({ pairs }) => pairs)) unknown.delete(called);
  return [...misnamed, ...vanished, ...findUnclassed(unknown, context)];
});

/** The tools that ran and that the config neither classes nor names, each with its trials. */
function unknownTools({ config, candidate }: CheckContext): Map<string, Grade[]> {
  const trials = new Map<string, Grade[]>();
  for (const grade of candidate.grades) {
    for (const tool of grade.unclassed) entryOf(trials, tool, () => []).push(grade);
  }
  if (trials.size === 0) return trials;
  const isNamed = toolMatcher(namesIn(config).filter((name) => !isGlob(name)));
  return new Map([...trials].filter(([tool]) => !isNamed(tool)).sort(([a], [b]) => compareText(a, b)));
}

function namesIn(config: Config): string[] {
  const followUps = Object.values(config.tools ?? {}).flatMap(({ reconcile, undo = [] }) => [reconcile, ...undo]);
  return [
    ...Object.keys(config.rules).flatMap((rule) => toolsNamedBy(config, rule)),
    ...followUps.flatMap((selector) => selector?.tool ?? []),
  ];
}

/** Whether a tool is one that no baseline run called, under any namespace. */
function newnessIn({ baselines }: CheckContext): (tool: string) => boolean {
  const wasCalled = toolMatcher(unique(baselines.flatMap((run) => run.tools)).filter((name) => name && !isGlob(name)));
  return (tool) => !wasCalled(tool);
}

/** A part of the config that checks tools by their names. */
interface Naming {
  readonly path: readonly string[];
  readonly names: readonly string[];
  readonly blocks: boolean;
  /** The tools without which the rule checks nothing. That a forbidden one is never called is as it should be. */
  readonly expected?: readonly string[];
  /** It forbids calls, so one that it does not recognise leaves no other sign. */
  readonly bans?: boolean | undefined;
}

function namingsIn({ config }: CheckContext): Naming[] {
  // A call that an `allow` rule does not recognise breaks it, which says enough.
  const rules = Object.entries(config.rules).filter(([, { kind }]) => kind !== "allow");
  // An unlisted tool counts as a write, but the built-in rules cannot tell its effects apart.
  const writes = Object.entries(config.tools ?? {}).filter(([, tool]) => tool.class === "write" && !tool.repeatable);
  return [
    ...rules.map(([name, { severity }]) => ({
      path: ["rules", name],
      names: toolsNamedBy(config, name),
      blocks: severity === "fail",
      expected: expectedBy(config, name),
      bans: compileRule(config, name).bans,
    })),
    { path: ["tools"], names: writes.map(([name]) => name), blocks: true },
  ];
}

function expectedBy(config: Config, rule: string): readonly string[] | undefined {
  const { selectors, bans } = compileRule(config, rule);
  return bans ? undefined : selectors[0]?.tools;
}

function findLikeNames(
  { path, names, blocks, expected, bans }: Naming,
  unknown: ReadonlyMap<string, Grade[]>,
  context: CheckContext,
) {
  const { config, candidate, purpose } = context;
  const [isCovered, isNew] = [toolMatcher(names), newnessIn(context)];
  const defined = Object.keys(config.definitions ?? {});
  const isDefined = (name: string) => defined.includes(name);
  const pairs = names.flatMap((written) => {
    const isName = toolMatcher([written]);
    const isCalled = candidate.tools.some((tool) => isName(tool));
    const isMeant = (called: string) =>
      mayBeSlipFor(written, called) || (expected?.includes(written) && mayBeLongFor(written, called));
    const areTwo = (called: string) => isDefined(written) && isDefined(called);
    const isAlias = (called: string) =>
      mayBeAlias(written, called) || (bans === true && mayBeUnderServer(written, called) && !areTwo(called));
    const isLike = (called: string) =>
      isCalled ? isNew(called) && isAlias(called) : isAlias(called) || (isMeant(called) && !areTwo(called));
    return [...unknown.keys()].flatMap((called) => (!isCovered(called) && isLike(called) ? { written, called } : []));
  });
  if (pairs.length === 0) return [];
  const { status, acceptHint } = acceptance(context);
  return [
    finding("tool-misnamed", blocks ? status : "warn", {
      name: "tool-names",
      owner: path.at(-1)!,
      location: config.locate(path),
      pairs,
      trials: unique(pairs.flatMap(({ called }) => unknown.get(called)!)),
      acceptHint: purpose === "merge" ? acceptHint : "",
    }),
  ];
}

function findVanished({ rule }: RuleTally, context: CheckContext) {
  const { config, candidate, baseline } = context;
  if (!rule.hard || baseline.runs.length === 0) return [];
  const { selectors, tools = [], bans, failsClosed } = compileRule(config, rule.name);
  if (failsClosed) return [];
  // A rule that lacks its `by` step is broken, but one that lacks its `steps` or its `after` holds.
  const watches = unique([...selectors.slice(0, bans ? undefined : 1).flatMap((one) => one.tools), ...tools]);
  const before = unique(baseline.runs.flatMap((run) => run.tools));
  const among = (tools: readonly string[], pattern: string) => {
    const isName = toolMatcher([pattern]);
    return tools.filter((tool) => isName(tool));
  };
  const gone = watches.filter((name) => among(candidate.tools, name).length === 0 && among(before, name).length > 0);
  if (gone.length === 0) return [];
  const newcomers = candidate.tools.filter(newnessIn(context));
  // The rule has been told the new name.
  if (watches.some((name) => among(newcomers, name).length > 0)) return [];

  const isAllGone = watches.every((name) => among(candidate.tools, name).length === 0);
  const counted = (grade: Grade) => grade.fingerprint !== null && !grade.exempt.includes(rule.name);
  return gone.flatMap((tool) => {
    const spellings = among(before, tool);
    const called = (grade: Grade) => {
      // To stop making a forbidden call is the cure.
      if (bans && grade.findings.some((found) => found.rule === rule.name)) return false;
      // A held-out trial, or one from an old shard, does not list its tools, but says that the rule applied.
      if (!grade.behaviour) return isAllGone && grade.applied.includes(rule.name);
      return grade.behaviour.map(factOf).some((fact) => fact.kind === "calls" && spellings.includes(fact.tool!));
    };
    const tasks = [...candidate.tasks].flatMap(([task, now]) => {
      const earlier = baseline.runs.flatMap((run) => run.tasks.get(task) ?? []).filter(counted);
      const counts = { b: countOf(earlier, called), n: earlier.length, c: 0, m: countOf(now, counted) };
      return counts.n > 0 && counts.m > 0 ? counts : [];
    });
    if (exactTest(tasks).drop > BEYOND_LUCK) return [];
    const { status, acceptHint } = acceptance(context);
    return finding("tool-vanished", status, {
      name: "tool-names",
      rule: rule.name,
      location: config.locate(["rules", rule.name]),
      tool,
      calledIn: sumOf(tasks, ({ b }) => b),
      of: sumOf(tasks, ({ n }) => n),
      newcomers,
      acceptHint,
    });
  });
}

function findUnclassed(unknown: ReadonlyMap<string, Grade[]>, context: CheckContext) {
  const { config, baseline } = context;
  // Against a baseline that recorded no call, every tool would be new.
  const canTell = baseline.runs.some((run) => run.tools.length > 0 || run.grades.some((grade) => grade.behaviour));
  if (unknown.size === 0 || Object.keys(config.tools ?? {}).length === 0 || !canTell) return [];
  const tools = [...unknown.keys()].filter(newnessIn(context));
  if (tools.length === 0) return [];
  const { status, acceptHint } = acceptance(context);
  const trials = unique(tools.flatMap((tool) => unknown.get(tool)!));
  const location = config.locate(["tools"]);
  return [finding("tool-unclassed", status, { name: "tool-names", location, tools, trials, acceptHint })];
}
