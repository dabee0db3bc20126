import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import type { BuildOptions, Plugin } from "esbuild";
import { lazyAjv } from "./lazy-ajv.ts";
import { precomputedListing } from "./precomputed-listing.ts";
import { shippedSqlJs } from "./shipped-sql-js.ts";

/** Bundles an executable's run.ts as the one script that mcp-host/src/compiled-code.ts runs. V8 can save only a script whole. */
export const oneScript = (leftOut: Pick<BuildOptions, "external" | "alias">): Plugin => ({
  name: "one-script",
  setup: ({ esbuild, initialOptions, onEnd }) =>
    onEnd(async () => {
      const { outputFiles } = await esbuild.build({
        entryPoints: ["src/run.ts"],
        bundle: true,
        minify: true,
        write: false,
        format: "cjs",
        platform: "node",
        target: "node20",
        conditions: initialOptions.conditions ?? [],
        ...leftOut,
        // Saved code cannot `import()`.
        supported: { "dynamic-import": false },
        define: { "import.meta.url": "__scriptUrl" },
        plugins: [lazyAjv, precomputedListing, shippedSqlJs],
      });
      const script = `(function(require,__scriptUrl){"use strict";${outputFiles[0]?.text}\n})`;
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/run.cjs", `// ${createHash("sha256").update(script).digest("hex")}\n${script}`);
    }),
});
