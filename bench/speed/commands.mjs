import { join } from "node:path";

/** What every run of the gate is held to. `violations` has only the rules that were broken. */
export function summaryOf({ verdict, candidate, rules }) {
  const broken = Object.entries(rules).filter(([, rule]) => rule.violations > 0);
  const violations = Object.fromEntries(broken.map(([name, rule]) => [name, rule.violations]));
  return { verdict, trials: candidate.trials, violations };
}

export const observeReport = (stdout) => summaryOf(JSON.parse(stdout));

export function outcome(trials, violations = {}) {
  return { verdict: Object.keys(violations).length > 0 ? "fail" : "pass", trials, violations };
}

export const cli = (dist, ...args) => [join(dist, "cli.js"), ...args];

export function check(dist, cwd, expected, args = ["results"]) {
  return { args: cli(dist, "check", ...args, "--json", "-"), cwd, observe: observeReport, expected };
}

/** `options` are those of `evaluate`, but that `html` names a file for the page. */
export function library(dist, cwd, expected, { html, ...options } = { paths: ["results"] }) {
  const [file, given] = [join(dist, "library.js"), options].map((value) => JSON.stringify(value));
  const page = html ? `, onHtml: (page) => require("fs").writeFileSync(${JSON.stringify(html)}, page)` : "";
  const program = `require(${file}).evaluate({ ...${given}${page} }).then((report) => process.stdout.write(JSON.stringify(report)))`;
  return { args: ["-e", program], cwd, observe: observeReport, expected };
}
