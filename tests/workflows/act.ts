import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pipeline } from "node:stream";
import { json } from "node:stream/consumers";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import { inject } from "vitest";
import { zip } from "../action/scenario.ts";
import { runtimeToken } from "../support/fake-github/artifact-service.ts";
import type { Files } from "../support/fake-github/repository.ts";
import { runProcess, writeFiles, type Event } from "../support/fake-github/runner.ts";
import { TOKEN, type FakeGitHub } from "../support/fake-github/server.ts";

export const ACT_TOOLS = ["act --version", "unshare --map-root-user --net ip link set lo up"];
const STAND_INS = ["upload-artifact@v7", "download-artifact@v7", "cache@v5"];

/** The files of a folder of examples/. */
export function exampleFiles(folder: string): Files {
  const names = globSync("**", { cwd: join("examples", folder), ignore: ["results"] });
  return Object.fromEntries(names.map((name) => [name, readFileSync(join("examples", folder, name), "utf8")]));
}

/** A checkout of the commit, with its first parent before it. */
function checkOut({ repo }: FakeGitHub, sha: string, folder: string) {
  const { parents, files } = repo.commits.get(sha);
  mkdirSync(folder);
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd: folder });
  git("init", "--quiet", "--initial-branch=main");
  for (const tree of [repo.commits.get(parents[0])?.files ?? {}, files]) {
    git("rm", "-r", "--quiet", "--ignore-unmatch", ".");
    writeFiles(folder, tree);
    git("add", ".");
    git("commit", "--quiet", "--allow-empty", "--message", "Change");
  }
}

interface ActOptions {
  /** The addresses of other fakes that the workflow may reach. */
  services?: string[];
  options?: string[];
  /** The Action uploads to act's artifact service, and not to the fake's. The files come back as `stored`. */
  ownService?: boolean;
}

/**
 * Runs a workflow under act, on this machine, in a checkout of the event's commit.
 * act inherits its environment and opens a socket to a public address, so it gets an empty one and no network.
 */
export async function runWorkflow(github: FakeGitHub, event: Event, workflow: string, given: ActOptions = {}) {
  const { services = [], options = [], ownService = false } = given;
  const root = mkdtempSync(join(tmpdir(), "act-"));
  const payload = JSON.stringify({ repository: github.repo.data, ...event.payload });
  writeFiles(root, { "event.json": payload, "workflow.yml": workflow, "home/.keep": "" });
  checkOut(github, event.sha, join(root, "checkout"));
  cpSync(inject("dist"), join(root, "action/dist"), { recursive: true });
  for (const name of ["action.yml", "setup"]) cpSync(name, join(root, "action", name), { recursive: true });

  const uploaded: Record<string, Files> = {};
  const ports = [github.apiUrl, github.storageUrl, ...services].map((url) => new URL(url).port);
  const servers = [
    ...ports.map((port) =>
      createServer((client) => pipeline(client, connect(+port, "127.0.0.1"), client, () => {})).listen(
        join(root, port),
      ),
    ),
    createHttpServer(async (request, response) => {
      if (request.method === "GET") {
        const wanted = Object.keys(uploaded).filter((name) => picomatch.isMatch(name, request.url.slice(1)));
        return void response.end(JSON.stringify(Object.assign({}, ...wanted.map((name) => uploaded[name]))));
      }
      const { name, files }: any = await json(request);
      uploaded[name] = files;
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
    ...(!ownService && { ACTIONS_RESULTS_URL: github.storageUrl, ACTIONS_RUNTIME_TOKEN: runtimeToken(event.run) }),
  };
  const store = join(root, "store");
  const act = [
    ["act", event.run.event, "-W", join(root, "workflow.yml"), "-e", join(root, "event.json")],
    ["-P", "ubuntu-latest=-self-hosted", "--no-cache-server", "--container-daemon-socket", "-"],
    ["-s", `GITHUB_TOKEN=${TOKEN}`, ...options],
    ownService ? ["--artifact-server-path", store, "--artifact-server-addr", "127.0.0.1"] : [],
    ["--local-repository", `OWNER/trajectory-gate@v0=${join(root, "action")}`],
    ...STAND_INS.map((action) => {
      const folder = resolve("tests/workflows/stand-ins", action.split("@")[0]);
      return ["--local-repository", `actions/${action}=${folder}`];
    }),
    ...Object.entries(variables).map(([name, value]) => ["--env", `${name}=${value}`]),
  ].flat();
  const isolated = [process.execPath, resolve("tests/workflows/isolated.mjs"), root, ports.join()];
  try {
    const ended = await runProcess("unshare", ["--map-root-user", "--net", ...isolated, ...act], {
      cwd: join(root, "checkout"),
      env: { PATH: process.env.PATH, HOME: join(root, "home"), ACT_DISABLE_VERSION_CHECK: "1" },
    });
    const kept = globSync("store/**", { cwd: root, absolute: true });
    const stored = Object.fromEntries(kept.map((file) => [basename(file), readFileSync(file, "latin1")]));
    return { ...ended, uploaded, stored };
  } finally {
    for (const server of servers) server.close();
    rmSync(root, { recursive: true, force: true });
  }
}
