import type { Config } from "../config/config.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { type gradeRun, gradeRunUnder } from "../grade/grade-run.ts";
import { provenanceOf } from "../grade/shards/provenance.ts";
import { entryOf } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { canonical } from "../model/hash.ts";

/**
 * A `gradeRun` that spares a change its second pass. A run serves again under a config that differs only in what is
 * applied to grades, and the first pass also grades it under the config that is `expected` next.
 */
export function gradingOnce(expected: Config | undefined): typeof gradeRun {
  const graded = new Map<Evidence, Map<string, Run>>();
  return async (evidence, config, options) => {
    const runs = entryOf(graded, evidence, () => new Map<string, Run>());
    const keyOf = (one: Config) => canonical([provenanceOf(one).grading, options]);
    const known = runs.get(keyOf(config));
    if (known) return known;
    const readsAlike = canonical(expected?.import ?? {}) === canonical(config.import ?? {});
    const other = expected && runs.size === 0 && readsAlike && keyOf(expected) !== keyOf(config) ? expected : undefined;
    const [run, second] = await gradeRunUnder(evidence, [config, other], options);
    if (second) runs.set(keyOf(other!), second);
    runs.set(keyOf(config), run);
    return run;
  };
}
