import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "./scenario.ts";

/** Loaded into the Action, this sends it the signal as soon as a download is on disk. */
const cancelOnDownload = (signal: string) => `
  const fs = require("node:fs");
  const timer = setInterval(() => {
    if (!fs.readdirSync(process.env.RUNNER_TEMP, { recursive: true }).some((name) => /\\/\\d+$/.test(name))) return;
    clearInterval(timer);
    fs.writeSync(1, "cancelled");
    process.kill(process.pid, "${signal}");
  }, 1).unref();`;

test.for(["SIGINT", "SIGTERM"])(
  "%s leaves no downloaded trace behind",
  async (signal, { github, expect, onTestFinished }) => {
    const root = mkdtempSync(join(tmpdir(), "trajectory-gate-test-"));
    onTestFinished(() => rmSync(root, { recursive: true, force: true }));
    writeFileSync(join(root, "cancel.cjs"), cancelOnDownload(signal));
    const env = { RUNNER_TEMP: root, NODE_OPTIONS: `--require "${join(root, "cancel.cjs")}"` };

    await github.land();
    await expect(github.gate(await github.propose(), { env })).rejects.toThrow(/crashed:\ncancelled$/);
    expect(readdirSync(root)).toEqual(["cancel.cjs"]);
  },
);
