import { crc32 } from "node:zlib";
import type { Config } from "../../config/config.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import { MEASURES } from "../../model/measures.ts";
import { inRedactedBatches, redactAll } from "../../redact/outputs.ts";
import { bundleResolver } from "../bundles.ts";
import { gradeTrials, type GradingOptions } from "../grade-run.ts";
import { packGrade } from "../packed-grade.ts";
import { provenanceOf } from "./provenance.ts";

const SHARD_VERSION = 2;

/** Grades a part of a run. Trials are numbered, and duplicates found, only when the parts are merged. */
export async function gradeShard(evidence: Evidence, config: Config, options: GradingOptions) {
  const { grades, bundleFiles, plans, tools, files, callSigns, ...found } = await gradeTrials(
    evidence,
    config,
    options,
  );
  const problems = [...found.problems];
  // The bundle files stay behind, so what they say goes into each grade.
  const bundleOf = bundleResolver(grades, bundleFiles, problems);
  for (const grade of bundleFiles.length > 0 ? grades : []) Object.assign(grade, { bundle: bundleOf.stated(grade) });

  function* lines(): Generator<string> {
    const header = {
      trajectory_gate_shard: SHARD_VERSION,
      ...provenanceOf(config),
      measures: MEASURES,
      callSigns: [...callSigns].sort(),
      tools,
      plans,
      problems,
    };
    yield `${JSON.stringify(redactAll(header))}\n`;
    // One changed byte in a key or a rule's name would hide a violation.
    let checksum = 0;
    for (const grade of inRedactedBatches(grades, packGrade)) {
      const line = JSON.stringify(grade);
      checksum = crc32(line, checksum);
      yield `${line}\n`;
    }
    yield `${JSON.stringify({ grades: grades.length, checksum })}\n`;
  }
  return { lines: lines(), trials: grades.length, problems, files };
}
