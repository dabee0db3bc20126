import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";

const PRINT_EXPORTS = "console.log(JSON.stringify({ ...(await import(process.argv[1])) }))";

/** Replaces the MCP server's listing module with the values that it exports. */
export const precomputedListing: Plugin = {
  name: "precomputed-listing",
  setup(build) {
    build.onLoad({ filter: /mcp-host[\\/]src[\\/]listing\.ts$/ }, ({ path }) => {
      const flags = ["--conditions=pullscope-source", "--input-type=module", "--eval", PRINT_EXPORTS];
      const json = execFileSync(process.execPath, [...flags, pathToFileURL(path).href], { encoding: "utf8" });
      return { contents: json, loader: "json" };
    });
  },
};
