import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "esbuild";

const loader = createRequire(new URL("../packages/sqlite/package.json", import.meta.url)).resolve("sql.js");

export const SQL_JS_FOLDER = dirname(dirname(loader));

/**
 * Copies the one build of sql.js that Node loads, of the many in its package. It is not inlined, because it is
 * CommonJS that looks for its wasm file in its own `__dirname`.
 */
export const shippedSqlJs: Plugin = {
  name: "shipped-sql-js",
  setup(build) {
    build.onResolve({ filter: /^sql\.js$/ }, () => ({ path: "./sql-wasm.cjs", external: true }));
    build.onEnd(() => {
      mkdirSync("dist", { recursive: true });
      copyFileSync(loader, "dist/sql-wasm.cjs");
      copyFileSync(join(dirname(loader), "sql-wasm.wasm"), "dist/sql-wasm.wasm");
    });
  },
};
