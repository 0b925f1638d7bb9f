import manifest from "../../package.json" with { type: "json" };
import { type Config, sectionsOf } from "../config/config.ts";
import { canonical, digestOf } from "../model/hash.ts";
import { quote } from "../model/text.ts";
import type { Problem } from "../model/trial.ts";

export const PRODUCT_VERSION: string = manifest.version;

/** Of all in a policy that bears on a trial's grade. Thresholds, waivers and the like are applied afterwards. */
export function gradingDigest(config: Config): string {
  const { evidence: _e, statistics: _s, bundle: _b, waivers: _w, slices, stages, ...grading } = sectionsOf(config);
  const membership = Object.entries(slices).map(([name, slice]) => [name, slice.where, slice.group_by]);
  return digestOf(
    canonical([grading, membership.sort((a, b) => (a[0]! < b[0]! ? -1 : 1)), stages !== undefined, config.definitions]),
  );
}

/** Grades mean nothing under other rules, or to another release. */
export function staleShardProblem(
  shard: { file: string; product: string; grading: string },
  config: Config,
): Problem | undefined {
  const { file, product, grading } = shard;
  if (product !== PRODUCT_VERSION) {
    const message = `was graded by version ${quote(product)} of the gate, and this is ${PRODUCT_VERSION}`;
    return {
      file,
      message,
      action: "Run `shard` and the gate at one version, and write the shards again.",
      stale: true,
    };
  }
  if (grading === gradingDigest(config)) return undefined;
  return {
    file,
    message: "was graded under another config",
    action: "Run `shard` again with this config.",
    stale: true,
  };
}
