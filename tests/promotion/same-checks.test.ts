import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate, promote } from "../../src/index.ts";
import { approve, CONFIG, lookUp, refund, script, timeOut } from "../formats/script.ts";
import { messagesOf, WRITERS } from "../formats/writers.ts";
import { folderWith } from "../support/run.ts";
import { jsonl } from "../support/trials.ts";
import { ask, traces } from "./canary.ts";

test("a live trial that review rejected rolls back, as it fails `check`", async () => {
  const report = await ask("draft", { live: traces(300, (index) => (index === 7 ? { review: "rejected" } : {})) });
  expect(report).toMatchObject({ decision: "rollback", blocking: ["review-rejected"] });
});

const anything = { authority: ["read", "draft", "write", "control"] };
const config = { ...CONFIG, stages: { first: anything, second: anything } };

const other = (fields = {}) => ({
  task_id: "other",
  trial: 0,
  success: true,
  messages: messagesOf(script(lookUp())),
  ...fields,
});

/** What may lie beside the results. */
const COMPANIONS = {
  "an approval": () => [other(), { task_id: "other", review: "approved" }],
  "a rejection": () => [other(), { task_id: "other", review: "rejected" }],
  "two records of one trial": () => [other(), other({ success: false })],
  "a record that is cut off": () => jsonl([other()]).slice(0, -20),
  "a trial with no trajectory": () => [other({ messages: undefined })],
  nothing: undefined,
};

/** What blocks, of the checks that both commands make. A stage's own rules are not among them. */
function shared({ checks, rules }) {
  const names = [
    "readable",
    "duplicates",
    "review-rejected",
    ...Object.keys(rules).filter((rule) => !rule.startsWith("stages.")),
  ];
  return checks
    .filter(({ name, status }) => names.includes(name) && (status === "fail" || status === "inconclusive"))
    .map(({ layer, name, status, items }) => ({ layer, name, status, items }));
}

test("`check` and `promote` agree on the checks that they share, in every format", async () => {
  const blocked = new Set();
  const steps = fc.array(
    fc.constantFrom(lookUp, approve, refund, timeOut, () => refund("B7")),
    { minLength: 1, maxLength: 4 },
  );
  for (const [seed, write] of Object.values(WRITERS).entries()) {
    const property = fc.asyncProperty(steps, fc.constantFrom(...Object.keys(COMPANIONS)), async (calls, companion) => {
      const beside = COMPANIONS[companion]?.();
      const files = await write(script(...calls.map((make) => make())));
      const cwd = folderWith({ ...files, ...(beside && { "more.jsonl": beside }) });
      const checked = await evaluate({ paths: ["."], config, cwd });
      const promoted = await promote({ stage: "second", release: checked, live: ["."], config, cwd });

      expect(shared(promoted)).toEqual(shared(checked));
      expect(promoted.rules).toMatchObject(checked.rules);
      expect(promoted.candidate).toEqual(checked.candidate);
      expect(promoted.decision === "rollback").toBe(checked.verdict === "fail");
      for (const { name } of shared(checked)) blocked.add(name);
    });
    await fc.assert(property, { seed, numRuns: 6 });
  }
  expect([...blocked]).toEqual(
    expect.arrayContaining(["readable", "duplicates", "review-rejected", "approved", "grounded"]),
  );
});
