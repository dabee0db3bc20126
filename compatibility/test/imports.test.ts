import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder, writeFiles } from "../../test-support/world.ts";

const ROOT = join(import.meta.dirname, "../..");
const BIOME = join(ROOT, "node_modules/@biomejs/biome/bin/biome");

const MAY_IMPORT = {
  core: [],
  "github-adapter": ["core"],
  "deepwiki-adapter": ["core"],
  sqlite: [],
  corpus: ["core", "sqlite"],
  jobs: ["core", "sqlite"],
  "workspace-git": ["core"],
  workflows: ["core", "github-adapter", "deepwiki-adapter", "sqlite", "corpus", "jobs", "workspace-git"],
  "mcp-host": ["core", "workflows"],
  cli: ["core", "workflows", "mcp-host"],
  "fake-github": ["core"],
};

it("has the lint refuse exactly the imports that cross a package's boundary", () => {
  const packages = readdirSync(join(ROOT, "packages"));
  const probes = packages.flatMap((from) =>
    packages
      .filter((to) => to !== from)
      .flatMap((to) =>
        [
          ["entry", `export * from "@pullscope/${to}";`],
          ["subpath", `export const loaded = import("@pullscope/${to}/part");`],
          ["relative", `export * from "../../${to}/src/index.ts";`],
        ].map(([way, code]) => ({
          path: `packages/${from}/src/${to}-${way}.ts`,
          code,
          allowed: way !== "relative" && MAY_IMPORT[from].includes(to),
        })),
      ),
  );
  const folder = temporaryFolder();
  const { vcs: _, ...config } = JSON.parse(readFileSync(join(ROOT, "biome.json"), "utf8"));
  writeFiles(folder, {
    "biome.json": JSON.stringify(config),
    ...Object.fromEntries(probes.map(({ path, code }) => [path, code])),
  });
  const args = [BIOME, "lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  const refusals = stdout.split("\n").filter((line) => line.startsWith("::error title=lint/style/noRestrictedImports"));
  const misjudged = probes.filter(({ path, allowed }) => refusals.some((line) => line.includes(path)) === allowed);
  expect(misjudged).toEqual([]);
});
