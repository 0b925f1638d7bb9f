// The least that any gate does: parse each line of a file, on one thread. Prints how many there were.
import { openSync, readSync } from "node:fs";

const file = openSync(process.argv[2]);
const window = Buffer.allocUnsafe(2 ** 20);
let trials = 0;
// Each read starts at the first line that the one before left unfinished.
for (let position = 0, used = 1; used > 0; position += used) {
  const bytes = window.subarray(0, readSync(file, window, { position }));
  used = 0;
  for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, used)) {
    if (JSON.parse(bytes.toString("utf8", used, end))) trials++;
    used = end + 1;
  }
}
console.log(JSON.stringify({ trials }));
