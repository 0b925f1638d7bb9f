import { spawnSync } from "node:child_process";

/** Skips the test when one of the commands cannot run. Where the tools are required, it fails instead. */
export function needs({ skip }, ...commands: string[]) {
  for (const command of commands) {
    const [program, ...args] = command.split(" ");
    if (spawnSync(program, args).status === 0) continue;
    if (process.env.TRAJECTORY_GATE_REQUIRE_TOOLS === "1") throw new Error(`\`${command}\` does not run here.`);
    skip(`\`${command}\` does not run here`);
  }
}
