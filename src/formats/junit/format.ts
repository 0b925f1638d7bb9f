// What a JUnit report is taken for, by what else the run has:
// - No other results: Its trials. The suite is the `classname`, and the task is the test's name with its parameters.
//   Set `evidence.tasks`, so that unit tests cannot stand in for an eval that wrote nothing.
// - Other results, whose tasks its tests name: Their outcomes. A test names a task by its name, its pytest node id, its
//   last title in vitest, or its parameter's id, as in `test_agent[refund-600]`, unless that is a number. Other tests
//   are left out.
// - Other results, and no test names a task: Listed as ignored, as is the gate's own `--junit` report.
// - Several reports alone, with no class in common and paths that differ in more than numbers: Inconclusive, since one
//   may hold unit tests.
//
// A test can also state its labels, under the names of OpenTelemetry or `trace_id`: `record_property("task_id",
// "refund-600")` in pytest. It is then a native record with no trajectory, and tests with no label are no trials.
//
// What a test counts as, when it:
// - Fails, or fails as expected (`xfail`): A failure, whose reason is the message. It is inconclusive if its trial's
//   own record says success.
// - Passes: A success, unless its trial has an outcome of its own.
// - Is skipped, or has an `error`, as when a fixture fails: A trial with no outcome.
// - Was run again: A trial for each attempt. Vitest leaves no sign of a retry that passed, so turn `retry` off.
// - Names no trial, though another case of its function does; or does not pass, in a class that names some:
//   Inconclusive: it may have crashed before it wrote its trial.
import type { Format } from "../define.ts";

const REPORT = /^\s*(?:<\?[^>]*>\s*|<!--(?:(?!-->)[^])*-->\s*|<!DOCTYPE[^>]*>\s*)*<testsuites?[\s/>]/;
/** What `--junit` writes, which an earlier run may have left among the results. */
const OUR_OWN = /<testsuites[^>]*\sname=["']trajectory-gate["']/;

/** JUnit XML, as pytest and vitest write it: outcomes with no trajectory. */
export const junit: Format = {
  name: "JUnit",
  markers: [],
  recognises: { text: (_name, start) => REPORT.test(start) && !OUR_OWN.test(start) },
  open: async (options) => (await import("./read.ts")).junitReader(options),
};
