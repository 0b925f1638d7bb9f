import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { buffer, text } from "node:stream/consumers";
import { ArtifactService } from "./artifact-service.ts";
import { loadDescription } from "./description.ts";
import { Listing, OPERATIONS, Refusal } from "./operations.ts";
import { BOT, OWNER, Repository } from "./repository.ts";

export const TOKEN = "fake-token";
const description = await loadDescription(Object.keys(OPERATIONS));

interface Fault {
  /** An operation's id, `graphql`, `storage`, or for uploads `CreateArtifact`, `blob` or `FinalizeArtifact`. */
  operation: string;
  status: number;
  times?: number;
  headers?: Record<string, string>;
  message?: string;
  /** Only requests whose URL has this. */
  url?: string;
  /** The request takes effect, and only its answer is lost. */
  afterEffect?: boolean;
}

/** GitHub's API, its artifact storage and a proxy, each on a loopback port of its own. */
export class FakeGitHub {
  readonly repo = new Repository();
  /** The operation of each API request. */
  readonly requests: string[] = [];
  /** Requests that GitHub would refuse as malformed, or that leak the token. No test may leave any. */
  readonly mistakes: string[] = [];
  /** The hosts that the proxy was asked for. */
  readonly tunnels: string[] = [];
  permissions = { actions: "read", contents: "read", "pull-requests": "write", statuses: "write", checks: "write" };
  /** Answers every list of runs with all runs, oldest first. */
  ignoreFilters = false;
  /** The host in download links. */
  storageHost = "127.0.0.1";
  apiUrl: string;
  storageUrl: string;
  proxyUrl: string;
  readonly #artifactService = new ArtifactService(this.repo);
  readonly #faults: Fault[] = [];
  readonly #servers: Server[] = [];

  async start() {
    this.apiUrl = await this.#listen(createServer((request, response) => void this.#serveApi(request, response)));
    this.storageUrl = await this.#listen(createServer((request, response) => this.#serveStorage(request, response)));
    this.proxyUrl = await this.#listen(
      createServer().on("connect", ({ url }, client) => {
        this.tunnels.push(url.split(":")[0]);
        // Whatever the host, the proxy reaches only this fake's own ports.
        const own = [this.apiUrl, this.storageUrl].map((origin) => new URL(origin).port);
        const port = own.find((candidate) => url.endsWith(`:${candidate}`));
        if (!port) return void client.destroy();
        const upstream = connect(Number(port), "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
        for (const socket of [client, upstream]) socket.on("error", () => socket.destroy());
        client.pipe(upstream).pipe(client);
      }),
    );
    return this;
  }

  stop() {
    for (const server of this.#servers) server.close().closeAllConnections();
  }

  fail(fault: Fault) {
    this.#faults.push({ times: Infinity, ...fault });
  }

  count(operation: string) {
    return this.requests.filter((name) => name === operation).length;
  }

  async #listen(server: Server) {
    this.#servers.push(server);
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(server.address() as any).port}`;
  }

  #takeFault(operation: string, url: string) {
    const fault = this.#faults.find((f) => f.operation === operation && f.times > 0 && url.includes(f.url ?? ""));
    if (fault) fault.times--;
    return fault;
  }

  /** The runner's artifact service shares the storage's port. */
  async #serveUpload(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url, this.storageUrl);
    const method = /^\/twirp\/github\.actions\.results\.api\.v1\.ArtifactService\/(\w+)$/.exec(url.pathname)?.[1];
    const body = await buffer(request);
    const send = (status: number, answer?: unknown) => response.writeHead(status).end(JSON.stringify(answer));
    const fault = this.#takeFault(method ?? "blob", url.href);
    if (fault) return send(fault.status, { msg: fault.message ?? "Injected fault" });
    try {
      if (!method) return send(201, this.#artifactService.store(url, request.headers, body));
      const { authorization } = request.headers;
      return send(200, this.#artifactService.call(method, authorization, JSON.parse(body.toString()), url.origin));
    } catch (error) {
      if (!(error instanceof Refusal)) this.mistakes.push(`${request.method} ${request.url}: ${error.message}`);
      return send(error.status ?? 400, { msg: error.message });
    }
  }

  #serveStorage(request: IncomingMessage, response: ServerResponse) {
    if (request.method !== "GET") return void this.#serveUpload(request, response);
    const { url, headers } = request;
    if (headers.authorization) this.mistakes.push("The token was sent to storage.");
    const refusal = headers.authorization ? 403 : this.#takeFault("storage", url)?.status;
    if (refusal) response.writeHead(refusal).end();
    else response.end(this.repo.artifacts.find(({ id }) => url.startsWith(`/${id}?`)).bytes);
  }

  async #serveApi(request: IncomingMessage, response: ServerResponse) {
    const send = (status: number, body: unknown, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
    const url = new URL(request.url, `http://${request.headers.host}`);
    try {
      const body = await text(request);
      const { operation, answer } = this.#route(request, url, body ? JSON.parse(body) : undefined);
      this.requests.push(operation);
      if (request.headers.authorization !== `token ${TOKEN}`) throw new Refusal(401, "Bad credentials");
      const fault = this.#takeFault(operation, url.href);
      if (fault?.afterEffect) answer();
      if (fault) return send(fault.status, { message: fault.message ?? "Injected fault" }, fault.headers);

      const result = answer();
      if (result instanceof URL) return response.writeHead(302, { location: result.href }).end();
      if (result instanceof Listing) return send(200, ...pageOf(result, url));
      return send(request.method === "POST" ? 201 : 200, result);
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 400;
      if (status === 400 || status === 422) this.mistakes.push(`${request.method} ${request.url}: ${error.message}`);
      return send(status, { message: error.message });
    }
  }

  #route({ method, headers }: IncomingMessage, url: URL, body) {
    // Enterprise Server has the same API under these prefixes.
    const path = url.pathname.replace(/^\/api(\/v3)?/, "");
    if (path === "/graphql" && /^query \{ viewer \{ login \} \}$/.test(body.query)) {
      return { operation: "graphql", answer: () => ({ data: { viewer: { login: BOT.login } } }) };
    }
    const request = { method, path, query: url.search, headers: headers as any, body };
    const operation = description.matchOperation(request);
    if (!operation) throw new Error("no such operation");
    // The default version will move to one without `merge_commit_sha`.
    if (headers["x-github-api-version"] !== "2022-11-28") throw new Error("it does not ask for the API's version");
    const { errors } = description.validateRequest(request, operation);
    if (errors) throw new Error(JSON.stringify(errors));

    const [permission, handle] = OPERATIONS[operation.operationId];
    const { params, query } = description.router.parseRequest(request, operation);
    const answer = () => {
      const [scope, level] = permission.split(":");
      if (params.owner !== OWNER || params.repo !== this.repo.data.name) throw new Refusal(404, "Not Found");
      if (![level, "write"].includes(this.permissions[scope])) {
        throw new Refusal(403, "Resource not accessible by integration");
      }
      const storageUrl = this.storageUrl.replace("127.0.0.1", this.storageHost);
      return handle(this.repo, { ...params, ...query, storageUrl, ignoreFilters: this.ignoreFilters }, body);
    };
    return { operation: operation.operationId, answer };
  }
}

function pageOf({ items, key }: Listing, url: URL): [unknown, object] {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
  const page = Number(url.searchParams.get("page") ?? 1);
  const slice = items.slice((page - 1) * size, page * size);
  url.searchParams.set("page", String(page + 1));
  const headers = page * size < items.length ? { link: `<${url.href}>; rel="next"` } : {};
  return [key ? { total_count: items.length, [key]: slice } : slice, headers];
}
