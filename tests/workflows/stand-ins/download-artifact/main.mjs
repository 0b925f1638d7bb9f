import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";

const { INPUT_NAME: name, UPLOAD_SOCKET: socketPath } = process.env;
const response = await new Promise((resolve) => get({ socketPath, path: `/${name}` }, resolve));
for (const [file, text] of Object.entries(await json(response))) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
