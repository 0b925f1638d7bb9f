// The least that any gate does: parse each line of some files, on one thread. Prints how many there were.
import { openSync, readSync } from "node:fs";

let window = Buffer.allocUnsafe(2 ** 20);
let trials = 0;
for (const path of process.argv.slice(2)) {
  const file = openSync(path);
  // Each read starts at the first line that the one before left unfinished.
  for (let position = 0, isFull = true; isFull;) {
    const bytes = window.subarray(0, readSync(file, window, { position }));
    let used = 0;
    for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, used)) {
      if (JSON.parse(bytes.toString("utf8", used, end))) trials++;
      used = end + 1;
    }
    position += used;
    isFull = bytes.length === window.length;
    // With long lines, much would be read twice.
    if (isFull && used < 0.9 * window.length) window = Buffer.allocUnsafe(2 * window.length);
  }
}
console.log(JSON.stringify({ trials }));
