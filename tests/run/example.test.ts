import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { folderWith } from "../support/run.ts";

test("the refund example passes on less than a full run", () => {
  const cwd = folderWith();
  cpSync(inject("dist"), join(cwd, "dist"), { recursive: true });
  cpSync("examples/refund-agent", join(cwd, "examples/refund-agent"), { recursive: true });
  const { status, stdout } = spawnSync(process.execPath, ["examples/refund-agent/saving.mjs"], {
    cwd,
    encoding: "utf8",
  });

  expect(status).toBe(0);
  expect(Number(/(\d+) of 192 trials/.exec(stdout)[1])).toBeLessThan(192);
});
