import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";

const { INPUT_NAME: name, INPUT_PATTERN: pattern, INPUT_PATH: folder = "", UPLOAD_SOCKET: socketPath } = process.env;
const response = await new Promise((resolve) => get({ socketPath, path: `/${name || pattern}` }, resolve));
for (const [file, text] of Object.entries(await json(response))) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}
