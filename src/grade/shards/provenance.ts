import manifest from "../../../package.json" with { type: "json" };
import type { Config } from "../../config/config.ts";
import { gradingInputs } from "../../config/grading-inputs.ts";
import { canonical, digestOf } from "../../model/hash.ts";

/** What made a shard's grades: the release, and the digest of all in the config that bears on a grade. */
export interface Provenance {
  readonly product: string;
  readonly grading: string;
}

export function provenanceOf(config: Config): Provenance {
  return { product: manifest.version, grading: digestOf(canonical(gradingInputs(config))) };
}
