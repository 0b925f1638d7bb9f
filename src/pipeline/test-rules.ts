import { localConfig } from "../config/load.ts";
import { Evidence, localInput } from "../evidence/evidence.ts";
import { hideHeldOut, isHeldOut } from "../gate/held-out.ts";
import { gradeRun, loadTrials } from "../grade/grade-run.ts";
import { localProject } from "../io/project.ts";
import { GateError } from "../model/error.ts";
import { describeProblem } from "../model/trial.ts";
import { redactAll } from "../redact/outputs.ts";
import { gradesToLoad, type RuleTests, testRules } from "../rule-tests/test-rules.ts";

/** Tests a config's rules on their examples, and on mutants of the results at `paths`, if there are any. */
export async function testRulesIn(cwd: string, paths: readonly string[], configFile?: string): Promise<RuleTests> {
  const config = await localConfig(localProject(cwd), configFile);
  if (config.file === null) {
    throw new GateError(
      "usage",
      "There is no trajectory-gate.yml here. Name the config with --config, or draft one with `init`.",
    );
  }
  if (paths.length === 0) return redactAll(testRules(config, { grades: [], tools: [] }, new Map(), []));
  const evidence = new Evidence(localInput(paths), cwd);
  try {
    const { candidate: run } = hideHeldOut({ config, candidate: await gradeRun(evidence, config), baselines: [] });
    // With a part of the results lost, a sound rule could be blamed for never applying.
    const unread = run.problems.slice(0, 3).map((problem) => `${describeProblem(problem)} ${problem.action}`);
    if (unread.length > 0) throw new GateError("usage", ["The results cannot be read.", ...unread].join("\n"));
    // A survivor shows a part of its trial.
    const open = run.grades.filter((grade) => !isHeldOut(grade));
    const views = await loadTrials(evidence, config, gradesToLoad(config, open), (view) => view);
    if (views.size === 0) {
      throw new GateError(
        "usage",
        "There is no trial to mutate. Pass results that are not held out, and not a shard's grades.",
      );
    }
    return redactAll(testRules(config, run, views, open));
  } finally {
    evidence.close();
  }
}
