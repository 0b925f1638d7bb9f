import { crc32 } from "node:zlib";
import type { Policy } from "../config/policy.ts";
import { SHARD_VERSION } from "../formats/readers/shard.ts";
import { inRedactedBatches, redactAll } from "../gate/conclude.ts";
import { bundleResolver } from "../grade/assemble.ts";
import { packGrade } from "../model/packed-grade.ts";
import { draftRun, type RunInput } from "./draft-run.ts";
import { gradingDigest, PRODUCT_VERSION } from "./grading-digest.ts";

/** Grades a part of a run. Trials are numbered, and duplicates found, only when the parts are merged. */
export async function gradeShard(input: RunInput, policy: Policy, cwd: string) {
  const { drafts, bundleFiles, plans, tools, files, problems } = await draftRun(input, policy, cwd);
  // The bundle files stay behind, so what they say goes into each grade.
  const bundleOf = bundleResolver(drafts, bundleFiles, problems);
  if (bundleFiles.length > 0)
    for (const draft of drafts) Object.assign(draft, { bundle: bundleOf(draft), inferredBundle: undefined });

  function* lines(): Generator<string> {
    const header = {
      trajectory_gate_shard: SHARD_VERSION,
      product: PRODUCT_VERSION,
      grading: gradingDigest(policy),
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
