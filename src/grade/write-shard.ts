import { crc32 } from "node:zlib";
import type { Config } from "../config/config.ts";
import { SHARD_VERSION } from "../formats/shard/read.ts";
import { inRedactedBatches, redactAll } from "../redact/outputs.ts";
import { bundleResolver } from "./assemble.ts";
import { packGrade } from "./packed-grade.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { draftRun, type GradingOptions } from "./grade-evidence.ts";
import { gradingDigest, PRODUCT_VERSION } from "./grading-digest.ts";

/** Grades a part of a run. Trials are numbered, and duplicates found, only when the parts are merged. */
export async function gradeShard(evidence: Evidence, config: Config, options: GradingOptions) {
  const { drafts, bundleFiles, plans, tools, files, problems } = await draftRun(evidence, config, options);
  // The bundle files stay behind, so what they say goes into each grade.
  const bundleOf = bundleResolver(drafts, bundleFiles, problems);
  if (bundleFiles.length > 0)
    for (const draft of drafts) Object.assign(draft, { bundle: bundleOf(draft), inferredBundle: undefined });

  function* lines(): Generator<string> {
    const header = {
      trajectory_gate_shard: SHARD_VERSION,
      product: PRODUCT_VERSION,
      grading: gradingDigest(config),
      tools,
      plans,
      problems,
    };
    yield `${JSON.stringify(redactAll(header))}\n`;
    // One changed byte in a key or a rule's name would hide a violation.
    let checksum = 0;
    for (const grade of inRedactedBatches(drafts, packGrade)) {
      const line = JSON.stringify(grade);
      checksum = crc32(line, checksum);
      yield `${line}\n`;
    }
    yield `${JSON.stringify({ grades: drafts.length, checksum })}\n`;
  }
  return { lines: lines(), trials: drafts.length, problems, files };
}
