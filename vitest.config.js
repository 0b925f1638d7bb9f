import { defineConfig } from "vitest/config";
import { viewerPlugin } from "./scripts/bundle-viewer.mjs";

export default defineConfig({
  plugins: [viewerPlugin()],
  test: { include: ["tests/**/*.test.ts"], globalSetup: "tests/support/build.ts", testTimeout: 60_000 },
});
