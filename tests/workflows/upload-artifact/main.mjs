import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";

const { INPUT_NAME: name, INPUT_PATH: folder, UPLOAD_SOCKET: socketPath } = process.env;
const files = Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]));
request({ socketPath, method: "PUT" }, (response) => response.resume()).end(JSON.stringify({ name, files }));
