import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { MOST_CALLS } from "./refunds.mjs";

export const PEER = "agentevals@0.0.7";

/** Installs the peer once, in the user's cache. Returns what makes its command for a file. */
export function installPeer() {
  const folder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "trajectory-gate-bench", PEER);
  const driver = join(folder, "peer-driver.mjs");
  if (!existsSync(driver)) {
    mkdirSync(folder, { recursive: true });
    const args = ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--loglevel=error", PEER];
    execFileSync("npm", args, { stdio: ["ignore", "ignore", "inherit"] });
  }
  copyFileSync(join(import.meta.dirname, "peer-driver.mjs"), driver);
  return (file, { trials, violations }) => ({
    args: [driver, file, String(MOST_CALLS)],
    env: { LANGSMITH_TRACING: "false" },
    observe: (stdout) => JSON.parse(stdout),
    expected: { trials, violating: Object.values(violations).reduce((sum, count) => sum + count, 0) },
  });
}
