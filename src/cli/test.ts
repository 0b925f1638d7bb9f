import { EXIT_CODES } from "../model/report.ts";
import { testRulesIn } from "../pipeline/test-rules.ts";
import { storyOfRuleTests } from "../report/rule-tests.ts";
import { storyAsTerminal } from "../report/terminal.ts";
import { type Command, parseCommandLine } from "./command.ts";

export const test: Command = {
  help: `Usage: trajectory-gate test [<path>...] [options]

Tests the rules on their examples, and on mutants of these results: trials that
are changed so that they ought to break a rule.

  --config <file>   The config (default: trajectory-gate.yml)

Exits 0, or 1 when an example is wrong or nothing broke some hard rule, and 3 when it cannot run.
`,
  async run(args) {
    const { values, positionals: paths } = parseCommandLine(args, { config: { type: "string" } });
    const tests = await testRulesIn(process.cwd(), paths, values.config);
    const colour = process.stdout.isTTY && process.stdout.hasColors();
    process.stdout.write(storyAsTerminal(() => storyOfRuleTests(tests), { colour }));
    return EXIT_CODES[tests.passes ? "pass" : "fail"];
  },
};
