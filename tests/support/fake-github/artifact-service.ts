import { createHash } from "node:crypto";
import { Refusal } from "./operations.ts";
import type { Repository } from "./repository.ts";

const FIELDS = {
  CreateArtifact: ["name", "expires_at", "version", "mime_type"],
  FinalizeArtifact: ["name", "size", "hash"],
};

/** What the runner gives a job of this run, in `ACTIONS_RUNTIME_TOKEN`. */
export function runtimeToken(run) {
  const scp = `Actions.ExampleScope Actions.Results:run-${run.id}:job-${run.run_attempt}`;
  return `e30.${Buffer.from(JSON.stringify({ scp })).toString("base64url")}.signature`;
}

/** The runner's artifact service and its block storage, as `@actions/artifact` 6 uses them. */
export class ArtifactService {
  readonly #repo: Repository;
  readonly #begun: any[] = [];

  constructor(repo: Repository) {
    this.#repo = repo;
  }

  call(method: string, authorization: string, body, origin: string) {
    const run = this.#repo.runs.find((one) => authorization === `Bearer ${runtimeToken(one)}`);
    if (!run) throw new Refusal(401, "unauthenticated");
    const { workflow_run_backend_id: runId, workflow_job_run_backend_id: jobId, ...fields } = body;
    if (runId !== `run-${run.id}` || jobId !== `job-${run.run_attempt}`) throw new Error("these are another job's ids");
    if (!Object.keys(fields).every((field) => FIELDS[method].includes(field))) throw new Error("unknown field");
    if (/["*:<>?|\\/\r\n]/.test(fields.name)) throw new Error("the name is not valid");
    // A later attempt may use a name again.
    const key = `${runId} ${jobId} ${fields.name}`;
    const begun = this.#begun.find((upload) => upload.key === key);

    if (method === "CreateArtifact") {
      if (begun) throw new Refusal(409, "an artifact with this name already exists on the workflow run");
      const number = this.#begun.push({ key, ...fields, blocks: new Map() }) - 1;
      return { ok: true, signed_upload_url: `${origin}/blob/${number}?sig=secret-${this.#repo.nextId()}` };
    }
    const { name, bytes, mime_type, expires_at } = begun;
    const digest = `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
    if (fields.hash !== digest || fields.size !== String(bytes.length)) throw new Error("the size or hash is wrong");
    return { ok: true, artifact_id: String(this.#repo.upload(run, name, bytes, { mime_type, expires_at }).id) };
  }

  store(url: URL, headers, bytes: Buffer) {
    if (headers.authorization) throw new Error("a token was sent to storage");
    if (Number(headers["content-length"]) !== bytes.length) throw new Error("storage needs the length");
    const upload = this.#begun[Number(url.pathname.split("/")[2])];
    if (url.searchParams.get("comp") === "block") return void upload.blocks.set(url.searchParams.get("blockid"), bytes);
    const ids = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
    upload.bytes = Buffer.concat(ids.map(([, id]) => upload.blocks.get(id)));
  }
}
