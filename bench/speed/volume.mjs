// The sections on large inputs: speed beside the floor and the peer, memory by container, and shards.
import { createWriteStream, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { check, cli } from "./commands.mjs";
import { configFile, folderOf, jsonArray, jsonLines, range } from "./files.mjs";
import { compare } from "./measure.mjs";
import { installPeer, PEER } from "./peer.mjs";
import { REFUND_CONFIG, refunds } from "./refunds.mjs";
import { SMALL_CONFIG, smallTrials } from "./small-trials.mjs";
import { COSTS, costs, count, megabytes, ratio, table } from "./table.mjs";

const LINES = "results.jsonl";
const SHARDS = 10;

function refundFile({ root, seed }, trials, name = LINES, layout = jsonLines) {
  const { records, expected } = refunds(trials, seed);
  return { ...folderOf(root, { ...configFile(REFUND_CONFIG), [name]: layout(records) }), expected: expected() };
}

export async function throughput(setting) {
  const peer = installPeer();
  const row = table("Refund conversations", ["Trials", "Command", ...COSTS, "CPU / floor", "Peer's wall / this"]);
  for (const [size, rounds] of [
    [200, 11],
    [20_000, 3],
    [100_000, 3],
  ]) {
    const trials = setting.scaled(size);
    const { cwd, bytes, expected } = refundFile(setting, trials);
    const file = join(cwd, LINES);
    const floor = {
      args: [join(import.meta.dirname, "floor.mjs"), file],
      observe: (stdout) => JSON.parse(stdout),
      expected: { trials },
    };
    const results = await compare(
      [floor, check(setting.dist, cwd, expected, [LINES]), peer(file, expected)],
      setting.rounds(rounds),
    );
    for (const [index, label] of ["parse only", "`check`", PEER].entries()) {
      const ratios = [ratio(results[index].cpu, results[0].cpu), ratio(results[2].wall, results[index].wall)];
      row(`${count(trials)} (${megabytes(bytes)})`, label, ...costs(results[index]), ...ratios);
    }
    rmSync(cwd, { recursive: true });
  }
}

export async function memory(setting) {
  const trials = setting.scaled(100_000);
  const row = table(`Memory at ${count(trials)} trials, one run each`, ["Saved as", "Size", ...COSTS]);
  const measure = async (label, { cwd, expected }, name) => {
    const [result] = await compare([check(setting.dist, cwd, expected, [name])], 1);
    row(label, megabytes(statSync(join(cwd, name)).size), ...costs(result));
    rmSync(join(cwd, name));
  };
  const lines = refundFile(setting, trials);
  const archive = new ZipFile();
  archive.addFile(join(lines.cwd, LINES), LINES, { compressionLevel: 1 });
  archive.end();
  await pipeline(archive.outputStream, createWriteStream(join(lines.cwd, "results.zip")));
  await measure("JSON Lines", lines, LINES);
  await measure("A zip", lines, "results.zip");
  await measure("One JSON array", refundFile(setting, trials, "results.json", jsonArray), "results.json");
}

export async function shards({ dist, root, seed, scaled }) {
  const each = scaled(100_000);
  const row = table(`${count(each * SHARDS)} small trials in ${SHARDS} shards, one run each`, [
    "Command",
    "Reads",
    ...COSTS,
  ]);
  const { take, expected } = smallTrials(seed);
  const inputs = range(SHARDS, (index) => [`raw/${index}.jsonl`, jsonLines(take(each))]);
  const { cwd, bytes } = folderOf(root, { ...configFile(SMALL_CONFIG), ...Object.fromEntries(inputs) });
  const outputs = range(SHARDS, (index) => `grades/${index}.shard`);
  const commands = inputs.map(([name], index) => ({
    args: cli(dist, "shard", name, "--out", outputs[index]),
    cwd,
    observe: (_, code) => code,
    expected: 0,
  }));
  const slowest = (await compare(commands, 1)).sort((a, b) => b.wall - a.wall)[0];
  row("`shard`, the slowest", megabytes(bytes / SHARDS), ...costs(slowest));
  const [merged] = await compare([check(dist, cwd, expected(), outputs)], 1);
  const graded = outputs.reduce((sum, name) => sum + statSync(join(cwd, name)).size, 0);
  row("`check` of all", megabytes(graded), ...costs(merged));
}
