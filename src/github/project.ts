import { blobId, digestFiles, matchesGlobs } from "../io/digest.ts";
import type { Project } from "../io/project.ts";
import { entryOf } from "../model/collections.ts";
import { slashed } from "../model/paths.ts";
import { quote } from "../model/text.ts";
import type { GitHub } from "./client.ts";
import { parentsOf, shortSha } from "./commits.ts";
import { GitHubError, orFailure } from "./failure.ts";

interface Blob {
  readonly path: string;
  readonly blobId: string;
}

/** Reading a file costs a request, out of a thousand an hour. */
const MOST_FILES_READ = 50;
const CHECK_OUT = "Add `actions/checkout` to the gate job, so that it reads the files from disk.";

/** The files of one commit, read through the API. */
export function remoteProject(github: GitHub, sha: string): Project {
  let tree: Promise<Blob[]> | undefined;
  const normalisedIds = new Map<string, Promise<string>>();
  return {
    read: (path) => readFile(github, sha, slashed(path)),
    async digest(globs, recorded) {
      const matches = matchesGlobs(globs);
      const files = (await (tree ??= listBlobs(github, sha))).filter(({ path }) => matches(path));
      if (files.length === 0) return undefined;
      // Git's own ids give the digest, unless a file was committed with CRLF line endings.
      const digest = digestFiles(files);
      if (recorded.length === 0 || recorded.includes(digest)) return digest;
      if (files.length > MOST_FILES_READ) {
        throw new GitHubError(
          `The digest of these ${files.length} files differs from the recorded one, if only by line endings.`,
          CHECK_OUT,
        );
      }
      const normalise = async ({ path, blobId: id }: Blob) => ({
        path,
        blobId: await entryOf(normalisedIds, id, async () => blobId(await readBlob(github, id, path))),
      });
      return digestFiles(await Promise.all(files.map(normalise)));
    },
  };
}

async function readFile(github: GitHub, sha: string, path: string): Promise<Uint8Array | undefined> {
  const answer = await orFailure(
    github.call({ to: `read ${quote(path)} at ${shortSha(sha)}`, needs: "contents: read" }, ({ rest }, repository) =>
      rest.repos.getContent({ ...repository, path, ref: sha }),
    ),
  );
  if (answer instanceof GitHubError) {
    if (answer.status !== 404) throw answer;
    // Missing access is a 404 as well. The file is absent only if its commit can be read.
    await parentsOf(github, sha);
    return undefined;
  }
  const { data } = answer;
  if (Array.isArray(data) || data.type !== "file") return undefined;
  // A file over 1 MB comes without its content.
  return data.encoding === "base64" ? Buffer.from(data.content, "base64") : readBlob(github, data.sha, path);
}

async function readBlob(github: GitHub, id: string, path: string): Promise<Uint8Array> {
  const { data } = await github.call({ to: `read ${quote(path)}`, needs: "contents: read" }, ({ rest }, repository) =>
    rest.git.getBlob({ ...repository, file_sha: id }),
  );
  return Buffer.from(data.content, "base64");
}

async function listBlobs(github: GitHub, sha: string): Promise<Blob[]> {
  const { data } = await github.call({ to: "list the commit's files", needs: "contents: read" }, ({ rest }, repo) =>
    rest.git.getTree({ ...repo, tree_sha: sha, recursive: "true" }),
  );
  if (data.truncated) throw new GitHubError("The repository has too many files for the API to list.", CHECK_OUT);
  return data.tree.filter(({ type }) => type === "blob").map(({ path, sha: id }) => ({ path, blobId: id }));
}
