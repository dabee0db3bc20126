// Applies the changesets, and gives their version to the manifests that changesets does not know.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf, pnpm, ROOT } from "./packing.mjs";

/** What a git URL installs, the Claude Code plugin, and the entry for the MCP Registry. */
const MANIFESTS = ["package.json", "plugin/.claude-plugin/plugin.json", "server.json"];

console.log(await pnpm("exec", "changeset", "version"));

const { version } = manifestOf(join(ROOT, "packages/cli"));
for (const path of MANIFESTS.map((name) => join(ROOT, name))) {
  // Edited as text, which keeps the layout that the lint asks for.
  writeFileSync(path, readFileSync(path, "utf8").replace(/(?<="version": ")[^"]+/g, version));
}
