import { defineConfig } from "vitest/config";
import { viewerPlugin } from "./scripts/bundle-viewer.mjs";

export default defineConfig({
  plugins: [viewerPlugin()],
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/build.ts",
    testTimeout: 120_000,
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: "100%",
  },
});
