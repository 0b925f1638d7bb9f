import { buffer } from "node:stream/consumers";
import yazl from "yazl";

export function zip(files, options = {}) {
  const archive = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) archive.addBuffer(Buffer.from(content), name, options);
  archive.end();
  return buffer(archive.outputStream);
}
