import { compileRules } from "../grade/apply-rules.ts";
import type { Report } from "../model/report.ts";
import { exampleTrials } from "../report/figures.ts";
import { Ledger } from "../trajectory/ledger.ts";
import { loadFromSources, type Sources } from "./sources.ts";

/** Grading keeps only the excerpts that are likely to be shown. This makes any other that the report's examples lack. */
export async function withExcerpts(report: Report, sources: Sources): Promise<Report> {
  const lacking = sources.context.rules.flatMap((tally) => {
    const rule = tally.rule.name;
    return exampleTrials(tally).flatMap((grade, at) => {
      const example = report.rules[rule]?.examples[at];
      const lacks = example?.excerpt.length === 0 && example.step !== null && example.status !== "inconclusive";
      return lacks ? { rule, at, grade } : [];
    });
  });
  if (lacking.length === 0) return report;

  const applyRules = compileRules(sources.config);
  const grades = lacking.map(({ grade }) => grade);
  const found = await loadFromSources(sources, grades, (view) => applyRules(view, new Ledger(view)).findings);
  const rules = { ...report.rules };
  for (const { rule, at, grade } of lacking) {
    const { excerpt = [] } = found.get(grade)?.find((finding) => finding.rule === rule) ?? {};
    const { examples } = rules[rule]!;
    rules[rule] = { ...rules[rule]!, examples: examples.with(at, { ...examples[at]!, excerpt }) };
  }
  return { ...report, rules };
}
