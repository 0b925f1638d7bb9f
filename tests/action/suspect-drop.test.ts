import { test } from "./scenario.ts";

test("a drop that may be noise passes, and the commit status names it", async ({ github, expect }) => {
  const suite = { tasks: Array.from({ length: 25 }, (_, n) => `task-${n}`), trials: 1 };
  await github.land({}, suite);
  await github.gate(await github.propose({}, { ...suite, failing: suite.tasks.slice(0, 5) }));
  expect(github.status).toMatchObject({
    state: "success",
    description: expect.stringContaining("but valid success fell from 100% to 80%"),
  });
});
