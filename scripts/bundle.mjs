// Builds dist/: the code, the library's types and the licences of what is bundled.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import license from "rollup-plugin-license";
import { bundleCode } from "./bundle-code.mjs";

const notices = new Map();
const collectNotices = (packages) => {
  for (const { name, version, license: kind, licenseText } of packages)
    notices.set(`${name} ${version} (${kind})`, licenseText?.trim() ?? "");
};
await bundleCode("dist", [license({ thirdParty: { multipleVersions: true, output: collectNotices } })]);
chmodSync("dist/cli.js", 0o755);

// Hundreds of @stdlib packages share one text.
const byText = new Map();
for (const name of [...notices.keys()].sort((a, b) => (a < b ? -1 : 1)))
  byText.set(notices.get(name), [...(byText.get(notices.get(name)) ?? []), name]);
const sections = [...byText].map(([text, names]) => `${names.join("\n")}\n\n${text.replaceAll("\r\n", "\n")}\n`);
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", sections.join(`\n${"-".repeat(80)}\n\n`));

// Only the declarations that the public API reaches are shipped, and they must stand without our dependencies.
const emitted = mkdtempSync(join(tmpdir(), "trajectory-gate-types-"));
try {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", ".", "--outDir", emitted];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
  const files = new Set(["index.d.ts"]);
  for (const file of files) {
    const text = readFileSync(join(emitted, "src", file), "utf8").replace(
      /(from |import\()"([^"]+)"/g,
      (_, keyword, path) => {
        if (!path.startsWith("."))
          throw new Error(`The public type file ${file} imports ${path}, which users do not have.`);
        files.add(join(dirname(file), path.replace(/\.ts$/, ".d.ts")));
        return `${keyword}"${path.replace(/\.ts$/, ".js")}"`;
      },
    );
    mkdirSync(dirname(join("dist/types", file)), { recursive: true });
    writeFileSync(join("dist/types", file), text);
  }
} finally {
  rmSync(emitted, { recursive: true, force: true });
}
