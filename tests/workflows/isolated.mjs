// usage: node isolated.mjs <socket folder> <port>,<port> <command>...
// Runs inside a network namespace that has only loopback. Each port leads to a Unix socket of the same name,
// behind which the test keeps its fake of GitHub.
import { execFileSync, spawn } from "node:child_process";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";

const [folder, ports, command, ...args] = process.argv.slice(2);
execFileSync("ip", ["link", "set", "lo", "up"]);
for (const port of ports.split(",")) {
  createServer((client) => pipeline(client, connect(join(folder, port)), client, () => {})).listen(+port, "127.0.0.1");
}
spawn(command, args, { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1));
