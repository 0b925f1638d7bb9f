import type { RegressionCase } from "../model/promotion.ts";
import type { Report } from "../model/report.ts";
import type { EvaluateOptions } from "./options.ts";

/** What `promote` decides on. A path is a file, folder, glob or zip. */
export interface PromoteOptions extends Pick<EvaluateOptions, "config" | "cwd"> {
  /** The stage that is asked for. */
  readonly stage: string;
  /** The report on this bundle's evals, or the path of its JSON. */
  readonly release: string | Report;
  /** All of this bundle's traffic since the stage before began. */
  readonly live?: readonly string[];
  /** The traffic of the bundle in service over the same time. */
  readonly control?: readonly string[];
  /** Records of rollback drills. */
  readonly drills?: readonly string[];
  /** The time at which waivers, the release's age and drills are judged. By default the present. */
  readonly now?: Date;
  /** Called for each live trial that broke a rule. */
  readonly onCase?: (regression: RegressionCase) => void;
}
