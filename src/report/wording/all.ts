import type { GateFinding } from "../../gate/checks/list.ts";
import { BASELINE_WORDING } from "./baseline.ts";
import { BUNDLE_WORDING } from "./bundle.ts";
import { EVIDENCE_WORDING } from "./evidence.ts";
import { GRADER_WORDING } from "./graders.ts";
import { HISTORY_WORDING } from "./history.ts";
import { RULE_WORDING } from "./rules.ts";
import { SLICE_WORDING } from "./slices.ts";
import { THRESHOLD_WORDING } from "./thresholds.ts";
import { TOOL_NAME_WORDING } from "./tool-names.ts";
import type { Wording } from "./words.ts";

/** The words for every kind of finding. The compiler names any kind that has none. */
export const WORDING: Wording<GateFinding> = {
  ...EVIDENCE_WORDING,
  ...BUNDLE_WORDING,
  ...BASELINE_WORDING,
  ...SLICE_WORDING,
  ...RULE_WORDING,
  ...TOOL_NAME_WORDING,
  ...THRESHOLD_WORDING,
  ...GRADER_WORDING,
  ...HISTORY_WORDING,
};
