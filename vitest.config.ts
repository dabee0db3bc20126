import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import sibling packages from source, so only those that spawn an executable need a build.
  ssr: { resolve: { conditions: ["pullscope-source", "node", "import", "default"] } },
  // No package depends on this optional one, so it is found here as it is where a user has installed it.
  resolve: { alias: { "@pullscope/embeddings": join(import.meta.dirname, "packages/embeddings/src/index.ts") } },
  test: {
    include: ["packages/*/test/**/*.test.ts", "*/test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    // A worker loads Effect and GitHub's schema once for all its files, so a test must restore any global that it changes.
    isolate: false,
    unstubEnvs: true,
    // The default of one second is too short for a busy machine.
    expect: { poll: { timeout: 30_000 } },
    // Halves the start of a child process that runs from source.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/tests") },
  },
});
