import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { Redactor } from "../../src/redact/secrets.ts";
import { CORPUS } from "../support/corpus.ts";

test.skipIf(!CORPUS)("real trajectories lose their e-mail addresses, and no id, path or amount", () => {
  const trajectories = globSync("tau1/**/*.json", { cwd: CORPUS, absolute: true })
    .flatMap((file) => JSON.parse(readFileSync(file, "utf8")))
    .map(({ traj }) => traj);
  expect(trajectories.length).toBeGreaterThan(50);
  for (const trajectory of trajectories) {
    const expected = JSON.stringify(trajectory, (_, field) =>
      typeof field === "string" ? field.replace(/[\w.+-]+@\w+\.com/g, "[redacted]") : field,
    );
    expect(JSON.stringify(new Redactor([trajectory], { numbered: false }).value(trajectory))).toBe(expected);
  }
});
