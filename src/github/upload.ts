import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { HttpClient, type HttpClientResponse } from "@actions/http-client";
import { ZipFile } from "yazl";
import * as z from "zod";
import { answerOf, withoutQueries } from "./failure.ts";
import { withRetries } from "./retry.ts";

// The REST API cannot upload. This speaks to the runner's artifact service as `@actions/artifact` does. That library
// would add 1.2 MB to every download of the Action, waits over a minute for a service that is down, and fails under act.

/** The runner gives every action these, whatever the job's `permissions`. They reach only the job's own run. */
export interface ArtifactService {
  readonly url: string;
  readonly token: string;
}

export interface Upload {
  /** The artifact's name. It is asked again, with 2, 3 and so on, while the name is taken. */
  readonly name: (copy: number) => string;
  /** The file's name in the zip. */
  readonly file: string;
  readonly bytes: Buffer;
  /** Whether it is a web page. GitHub shows one in the browser when it is stored without a zip. */
  readonly isPage?: boolean;
  /** By default, the repository's retention applies. */
  readonly expiresMs?: number | undefined;
}

const SERVICE = "/twirp/github.actions.results.api.v1.ArtifactService";
const MOST_COPIES = 9;
const BLOCK_ID = Buffer.from("block-000001").toString("base64");

// Protocol buffers' JSON has two spellings of each field.
const created = z.object({
  ok: z.literal(true),
  signed_upload_url: z.string().optional(),
  signedUploadUrl: z.string().optional(),
});
const finalized = z.object({
  ok: z.literal(true),
  artifact_id: z.coerce.number().optional(),
  artifactId: z.coerce.number().optional(),
});

const http = new HttpClient("trajectory-gate", [], { socketTimeout: 20_000 });

/** Adds one file to the running workflow's artifacts, and gives the artifact's id. */
export async function uploadArtifact(service: ArtifactService, upload: Upload): Promise<number> {
  const job = jobOf(service.token);
  const call = async (method: string, fields: object): Promise<unknown> => {
    const headers = { authorization: `Bearer ${service.token}`, "content-type": "application/json" };
    const url = new URL(`${SERVICE}/${method}`, service.url).href;
    return JSON.parse(await bodyOf(http.post(url, JSON.stringify({ ...job, ...fields }), headers)));
  };
  const expires_at = upload.expiresMs && new Date(upload.expiresMs).toISOString();
  const create = async (extension: string, fields: object, copy = 1): Promise<{ name: string; link: string }> => {
    const name = upload.name(copy) + extension;
    try {
      const answer = created.parse(await call("CreateArtifact", { name, expires_at, ...fields }));
      return { name, link: answer.signed_upload_url ?? answer.signedUploadUrl ?? "" };
    } catch (error) {
      if (answerOf(error)?.status === 409 && copy < MOST_COPIES) return create(extension, fields, copy + 1);
      throw error;
    }
  };

  // act's service knows only zips, and refuses this.
  const page = upload.isPage && (await create(".html", { version: 7, mime_type: "text/html" }).catch(() => undefined));
  const { name, link } = page || (await withRetries(() => create("", { version: 4 })));
  const bytes = page ? upload.bytes : await zipOf(upload);
  await withRetries(() => store(link, bytes, page ? "text/html" : "application/zip"));
  const hash = `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
  const answer = finalized.parse(
    await withRetries(() => call("FinalizeArtifact", { name, size: String(bytes.length), hash })),
  );
  return answer.artifact_id ?? answer.artifactId ?? 0;
}

/** The service's own ids of the run and the job are in the token's scopes. */
function jobOf(token: string) {
  const claims = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
  const [, run, job] = /Actions\.Results:([^:\s"]+):([^:\s"]+)/.exec(claims) ?? [];
  if (!run || !job) throw new Error("the runner's token is not one for artifacts");
  return { workflow_run_backend_id: run, workflow_job_run_backend_id: job };
}

function zipOf({ file, bytes }: Upload): Promise<Buffer> {
  const archive = new ZipFile();
  archive.addBuffer(bytes, file);
  archive.end();
  return buffer(archive.outputStream);
}

/** Azure's block blobs: the bytes as one block, and then the list of blocks, which commits them. */
async function store(link: string, bytes: Buffer, type: string): Promise<void> {
  const put = (query: string, body: Buffer, headers = {}) =>
    bodyOf(
      http.sendStream("PUT", `${link}${link.includes("?") ? "&" : "?"}${query}`, Readable.from(body), {
        ...headers,
        "content-length": body.length,
      }),
    );
  await put(`comp=block&blockid=${BLOCK_ID}`, bytes);
  const list = `<?xml version="1.0" encoding="utf-8"?><BlockList><Latest>${BLOCK_ID}</Latest></BlockList>`;
  await put("comp=blocklist", Buffer.from(list), { "content-type": "application/xml", "x-ms-blob-content-type": type });
}

/** A refusal is thrown in the shape of Octokit's errors, so that it is retried as they are. */
async function bodyOf(request: Promise<HttpClientResponse>): Promise<string> {
  const answer = await request.catch((error: unknown) => Promise.reject(withoutQueries(error)));
  const { statusCode: status = 0, headers } = answer.message;
  const body = (await buffer(answer.message)).toString();
  if (status >= 200 && status < 300) return body;
  const reason = /"msg": ?"([^"]*)"/.exec(body)?.[1];
  throw Object.assign(new Error(`HTTP ${status}${reason ? `, ${reason}` : ""}`), { response: { status, headers } });
}
