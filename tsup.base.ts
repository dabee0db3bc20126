import type { Options } from "tsup";
import { bundledLicenses } from "./scripts/bundled-licenses.ts";
import { lazyAjv } from "./scripts/lazy-ajv.ts";
import { precomputedListing } from "./scripts/precomputed-listing.ts";
import { shippedSqlJs } from "./scripts/shipped-sql-js.ts";

/** Declarations come from `tsc`, because tsup's `dts` crashes on TypeScript 7. */
export const library = (entry: Array<string> = ["src/index.ts"]): Options => ({
  entry,
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  // `node:sqlite` exists only with its prefix.
  removeNodeProtocol: false,
});

/** Bundled, an executable starts three to four times faster. */
export const executable = (entry: Array<string>): Options => ({
  ...library(entry),
  minify: true,
  splitting: true,
  noExternal: [/./],
  esbuildPlugins: [bundledLicenses, lazyAjv, precomputedListing, shippedSqlJs],
  // Bundling siblings from source lets the CLI and the server inside it share one copy of the catalog.
  esbuildOptions: (options) => {
    options.conditions = ["pullscope-source", "module"];
  },
  // Inlined CommonJS dependencies still call `require` for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});
