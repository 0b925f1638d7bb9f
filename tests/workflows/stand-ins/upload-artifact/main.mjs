import { readdirSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";

const { INPUT_NAME: name, INPUT_PATH: path, UPLOAD_SOCKET: socketPath } = process.env;
// One folder is the artifact's root. Several files keep their paths, which here have only the workspace in common.
const paths = path.trim().split("\n");
const root = statSync(paths[0]).isDirectory() ? paths[0] : "";
const isFile = (file) => statSync(join(root, file)).isFile();
const names = root ? readdirSync(root, { recursive: true }).filter(isFile) : paths;
const files = Object.fromEntries(names.map((file) => [file, readFileSync(join(root, file), "utf8")]));
request({ socketPath, method: "PUT" }, (response) => response.resume()).end(JSON.stringify({ name, files }));
