import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundleCode } from "../../scripts/bundle-code.mjs";

/** Bundles today's source, so that tests run the built product even while `dist/` is stale. Use `inject("dist")`. */
export default async function build(project) {
  const root = mkdtempSync(join(tmpdir(), "trajectory-gate-build-"));
  writeFileSync(join(root, "package.json"), '{"type":"module"}');
  cpSync(new URL("../../docs", import.meta.url), join(root, "docs"), { recursive: true });
  await bundleCode(join(root, "dist"));
  project.provide("dist", join(root, "dist"));
  return () => rmSync(root, { recursive: true, force: true });
}
