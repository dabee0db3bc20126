import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import sibling packages from source, so only those that spawn an executable need a build.
  ssr: { resolve: { conditions: ["pullscope-source", "node", "import", "default"] } },
  test: {
    include: ["packages/*/test/**/*.test.ts", "*/test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
  },
});
