// Each shape at a size and at ten times that size. Start-up is in both, so linear growth shows as less than 10x.
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { compare } from "./measure.mjs";
import { COSTS, costs, count, megabytes, ratio, table } from "./table.mjs";

export async function growth(setting) {
  const row = table("Ten times the input", ["What grows", "Size", "Larger input", ...COSTS, "CPU grew", "Memory grew"]);
  for (const { name, size, make } of setting.shapes) {
    const root = mkdtempSync(join(setting.root, "shape-"));
    const sizes = [setting.scaled(size), 10 * setting.scaled(size)];
    const commands = [];
    for (const own of sizes) commands.push(await make(own, { ...setting, root }));
    const [small, large] = await compare(commands, setting.rounds(3));
    const both = costs(small).map((cost, index) => `${cost} → ${costs(large)[index]}`);
    const grew = [ratio(large.cpu, small.cpu), ratio(large.peak, small.peak)];
    row(name, sizes.map(count).join(" → "), megabytes(commands[1].bytes), ...both, ...grew);
    rmSync(root, { recursive: true });
  }
}
