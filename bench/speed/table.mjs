export const count = (value) => value.toLocaleString("en-US");
export const seconds = (value) => `${value.toFixed(value < 0.1 ? 3 : 2)} s`;
export const mebibytes = (value) => `${count(Math.round(value))} MiB`;
export const megabytes = (bytes) => `${count(Number((bytes / 1e6).toPrecision(3)))} MB`;
export const ratio = (value, base) => `${(value / base).toFixed(1)}x`;

export const COSTS = ["Wall", "CPU", "Peak memory"];
export const costs = ({ wall, cpu, peak }) => [seconds(wall), seconds(cpu), mebibytes(peak)];

/** Starts a Markdown table. Returns what prints a row, so that each shows as soon as it is measured. */
export function table(title, columns) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n`);
  row(...columns);
  console.log(`|${"---|".repeat(columns.length)}`);
  return row;
}
