import { readdirSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { basename, join } from "node:path";

const { INPUT_NAME: name, INPUT_PATH: path, UPLOAD_SOCKET: socketPath } = process.env;
const paths = statSync(path).isFile() ? [path] : readdirSync(path).map((file) => join(path, file));
const files = Object.fromEntries(paths.map((file) => [basename(file), readFileSync(file, "utf8")]));
request({ socketPath, method: "PUT" }, (response) => response.resume()).end(JSON.stringify({ name, files }));
