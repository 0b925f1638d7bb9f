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
