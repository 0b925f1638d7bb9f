// The runner has downloaded this whole repository, and has a Node of its own, so a launcher is all that is missing.
import { appendFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { EOL } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const command = [process.execPath, fileURLToPath(new URL("../dist/cli.js", import.meta.url))];
const folder = mkdtempSync(join(process.env.RUNNER_TEMP, "trajectory-gate-bin-"));

const forShell = command.map((path) => `'${path.replaceAll("'", `'\\''`)}'`).join(" ");
writeFileSync(join(folder, "trajectory-gate"), `#!/bin/sh\nexec ${forShell} "$@"\n`, { mode: 0o755 });
// On Windows, bash runs the file above, and PowerShell and cmd this one.
const forCmd = command.map((path) => `"${path.replaceAll("%", "%%")}"`).join(" ");
writeFileSync(join(folder, "trajectory-gate.cmd"), `@${forCmd} %*\r\n`);

appendFileSync(process.env.GITHUB_PATH, folder + EOL);
