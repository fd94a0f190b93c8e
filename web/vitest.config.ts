import { defineConfig } from "vitest/config";

// Apart from the build's configuration, so that a test run does not pack Python.
export default defineConfig({
  test: {
    include: [
      "src/**/*.test.ts",
      "checks/{drafts,local-storage,manual,oldest-browsers,scoped-styles,seats}.test.js",
    ],
    // The usual five seconds are too few on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
