import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream";
import { json } from "node:stream/consumers";
import { inject } from "vitest";
import { zip } from "../action/scenario.ts";
import { runProcess, writeFiles, type Event } from "../support/fake-github/runner.ts";
import { TOKEN, type FakeGitHub } from "../support/fake-github/server.ts";

export const ACT_TOOLS = ["act --version", "unshare --map-root-user --net ip link set lo up"];

/**
 * Runs a workflow under act, on this machine, in a checkout of the event's commit.
 * act inherits its environment and opens a socket to a public address, so it gets an empty one and no network.
 */
export async function runWorkflow(github: FakeGitHub, event: Event, workflow: string) {
  const root = mkdtempSync(join(tmpdir(), "act-"));
  const payload = JSON.stringify({ repository: github.repo.data, ...event.payload });
  writeFiles(root, { "event.json": payload, "workflow.yml": workflow, "home/.keep": "" });
  writeFiles(join(root, "checkout"), github.repo.commits.get(event.sha).files);
  cpSync(inject("dist"), join(root, "action/dist"), { recursive: true });
  cpSync("action.yml", join(root, "action/action.yml"));

  const ports = [github.apiUrl, github.storageUrl].map((url) => new URL(url).port);
  const servers = [
    ...ports.map((port) =>
      createServer((client) => pipeline(client, connect(+port, "127.0.0.1"), client, () => {})).listen(
        join(root, port),
      ),
    ),
    createHttpServer(async (request, response) => {
      const { name, files }: any = await json(request);
      github.repo.upload(event.run, name, await zip(files));
      response.end();
    }).listen(join(root, "upload")),
  ];
  const variables = {
    GITHUB_REPOSITORY: "acme/agent",
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: "http://github.localhost",
    GITHUB_RUN_ID: event.run.id,
    GITHUB_RUN_NUMBER: event.run.id,
    GITHUB_REF: event.ref,
    SHA_REF: event.sha,
    UPLOAD_SOCKET: join(root, "upload"),
  };
  const act = [
    ["act", event.run.event, "-W", join(root, "workflow.yml"), "-e", join(root, "event.json")],
    ["-P", "ubuntu-latest=-self-hosted", "--no-cache-server", "--container-daemon-socket", "-"],
    ["-s", `GITHUB_TOKEN=${TOKEN}`],
    ["--local-repository", `OWNER/trajectory-gate@v0=${join(root, "action")}`],
    ["--local-repository", `actions/upload-artifact@v7=${resolve("tests/workflows/upload-artifact")}`],
    ...Object.entries(variables).map(([name, value]) => ["--env", `${name}=${value}`]),
  ].flat();
  const isolated = [process.execPath, resolve("tests/workflows/isolated.mjs"), root, ports.join()];
  try {
    return await runProcess("unshare", ["--map-root-user", "--net", ...isolated, ...act], {
      cwd: join(root, "checkout"),
      env: { PATH: process.env.PATH, HOME: join(root, "home"), ACT_DISABLE_VERSION_CHECK: "1" },
    });
  } finally {
    for (const server of servers) server.close();
    rmSync(root, { recursive: true, force: true });
  }
}
