// Stands in for the GitHub CLI's `run download` and `api`, as the reports' commands use them.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import picomatch from "picomatch";
import { fromBufferPromise } from "yauzl";

const list = { type: "string", multiple: true, default: [] };
const { values, positionals } = parseArgs({
  options: { name: list, pattern: list, dir: { type: "string" }, hostname: list },
  allowPositionals: true,
});
const headers = { authorization: `token ${process.env.GH_TOKEN}`, "x-github-api-version": "2022-11-28" };
const get = (path) => fetch(`${process.env.GITHUB_API_URL}/${path}`, { headers });
const bytesOf = async (path) => Buffer.from(await (await get(path)).arrayBuffer());

if (positionals[0] === "auth") process.exitCode = 1;
else if (positionals[0] === "api") process.stdout.write(await bytesOf(positionals[1]));
else {
  const actions = `repos/${process.env.GITHUB_REPOSITORY}/actions`;
  const { artifacts } = await (await get(`${actions}/runs/${positionals[2]}/artifacts`)).json();
  // It takes the first of each name, and gives each a folder unless one name alone was asked for.
  const isAlone = values.name.length === 1 && values.pattern.length === 0;
  for (const { id, name } of artifacts.filter((one) => artifacts.find((other) => other.name === one.name) === one)) {
    if (!values.name.includes(name) && !picomatch.isMatch(name, values.pattern)) continue;
    const archive = await fromBufferPromise(await bytesOf(`${actions}/artifacts/${id}/zip`), { lazyEntries: true });
    for await (const entry of archive.eachEntry()) {
      const file = join(values.dir, isAlone ? "" : name, entry.fileName);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, await buffer(await archive.openReadStreamPromise(entry)));
    }
  }
}
