import { parse } from "yaml";
import type { Config } from "../config/config.ts";
import { draftConfig, importSection, toolsSection, unknownComponents } from "./draft-config.ts";
import { draftWorkflow } from "./draft-workflow.ts";
import { limitsOf } from "./limits.ts";
import { Survey } from "./survey.ts";
import { localProject } from "../io/project.ts";
import { countOf, groupBy } from "../model/collections.ts";
import { formatLocation, GateError } from "../model/error.ts";
import { quote } from "../model/text.ts";
import { gradeRun } from "../grade/grade-run.ts";
import { Evidence, localInput } from "../evidence/evidence.ts";
import { configFrom } from "../config/load.ts";

/** A config and a workflow for these results, and what their reader should know. `begun` is `reading` as the user wrote it. */
export async function draftFrom(paths: readonly string[], cwd: string, reading: Config["import"], begun?: string) {
  const evidence = new Evidence(localInput(paths), cwd);
  return draftOf(evidence, cwd, reading, begun).finally(() => evidence.close());
}

async function draftOf(evidence: Evidence, cwd: string, reading: Config["import"], begun?: string) {
  const survey = new Survey();
  await evidence.trials(reading, (trial) => survey.add(trial));
  // The floors must allow for the built-in rules, which the drafted tools turn on.
  const tools = parse(toolsSection(survey).join("\n")) as object | null;
  const config = await configFrom(localProject(cwd), { ...tools, import: reading });
  const { grades, problems } = await gradeRun(evidence, config);
  const distinct = [...groupBy(problems, ({ message }) => message).values()].map(([first]) => first!);
  const unread = distinct.slice(0, 3).map((one) => `${quote(formatLocation(one))} ${one.message}. ${one.action}`);
  if (grades.length === 0) {
    const advice = "Put that `import` section in trajectory-gate.yml, and run `init` again: it completes the file.";
    const needsConfig = problems.some((problem) => problem.needsImport);
    throw new GateError(
      "usage",
      ["There are no trials to draft from.", ...unread, ...(needsConfig ? [advice] : [])].join("\n"),
    );
  }
  const unknown = unknownComponents(grades);
  return {
    config: draftConfig(survey, grades, begun ?? importSection(reading)),
    workflow: draftWorkflow(unknown),
    trials: grades.length,
    tools: survey.tools.size,
    breaches: countOf(grades, (grade) => grade.brokeHardRule),
    unknownComponents: unknown,
    limits: limitsOf(survey, grades),
    unread,
  };
}
