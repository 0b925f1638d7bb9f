import { describe } from "vitest";
import { branchEvent } from "../support/fake-github/runner.ts";
import { laptop, substance } from "./laptop.ts";
import { BUNDLE, config, results, TASKS, test } from "./scenario.ts";

const prompt = (version: number) => ({ bundle: { ...BUNDLE, prompt: `1.${version}.0` } });
const WORSE = { failing: TASKS.slice(0, 3), violating: ["task-7"] };

describe("the report's commands give the same report", () => {
  async function expectSame({ github, expect, onTestFinished }, event, { inputs = {}, files = config() }: any = {}) {
    const { report } = await github.gate(event, { inputs, files });
    expect(substance(await laptop({ github, onTestFinished }, files).check(...report.reproduce))).toEqual(
      substance(report),
    );
    return report.reproduce.join("\n");
  }

  test("with pooled runs, a history, and a pattern that matches the gate's own uploads", async ({
    github,
    expect,
    onTestFinished,
  }) => {
    const inputs = { artifacts: "*" };
    let last;
    for (const version of [1, 2, 3, 4, 4])
      last = await github.land(config(), { failing: [TASKS[version]], ...prompt(version) });
    await github.gate(last, { inputs });
    const commands = await expectSame({ github, expect, onTestFinished }, await github.propose({}, WORSE), { inputs });
    expect(commands).toContain("--history");
  });

  test("with a history that was rebuilt, of runs that record no bundle", async ({ github, expect, onTestFinished }) => {
    for (const task of TASKS.slice(0, 6)) await github.land(config(), { failing: [task], bundle: {} });
    await expectSame({ github, expect, onTestFinished }, await github.propose({}, { ...WORSE, bundle: {} }));
    // A nightly run is among its own commit's runs.
    const nightly = branchEvent(github, "schedule");
    await github.evaluate(nightly.run, { ...WORSE, bundle: {} });
    await expectSame({ github, expect, onTestFinished }, nightly);
  });

  test("after a shard was re-run, and with a confirming rerun", async ({ github, expect, onTestFinished }) => {
    const files = config({ statistics: { confirm: true } });
    const flaky = { trials: 4, fields: (task, trial) => ({ success: trial > 0 || TASKS.indexOf(task) >= 5 }) };
    await github.land(files, { trials: 4 });
    const event = await github.propose({}, { trials: 1 });
    github.repo.rerun(event.run);
    await github.evaluate(event.run, flaky);
    await github.evaluate(event.run, flaky, { prefix: "eval-again" });
    const inputs = { "rerun-artifacts": "eval-again-*" };
    expect(await expectSame({ github, expect, onTestFinished }, event, { inputs, files })).toContain("--rerun");
  });

  test("with several local paths on each side", async ({ github, expect, onTestFinished }) => {
    const [first, second] = [{ tasks: TASKS.slice(0, 6) }, { tasks: TASKS.slice(6) }];
    const files = {
      ...config(),
      "new/it's.jsonl": results({ ...first, ...WORSE }),
      "-more/b.jsonl": results({ ...second, ...WORSE }),
      "old one/a.jsonl": results(first),
      "old two/b.jsonl": results(second),
    };
    await github.land();
    const inputs = { path: "new/it's.jsonl\n-more", "baseline-path": "old one\nold two/*.jsonl" };
    await expectSame({ github, expect, onTestFinished }, await github.propose(), { inputs, files });
  });

  test("when only the base's config blocks", async ({ github, expect, onTestFinished }) => {
    const main = await github.land();
    const files = config({ rules: {} });
    const { report } = await github.gate(await github.propose(files, { violating: ["task-7"] }));
    // The fake's commits are not git's, so a tag stands for the base.
    const commands = report.reproduce.map((command) => command.replace(main.sha, "base"));
    const again = await laptop({ github, onTestFinished }, config()).check(
      "git init -q; git add .; git commit -qm Base; git tag base; echo 'version: 1' > trajectory-gate.yml",
      ...commands,
    );
    expect([report.verdict, again.verdict]).toEqual(["fail", "fail"]);
    expect(substance(again).violations).toEqual(substance(report).violations);
  });
});
