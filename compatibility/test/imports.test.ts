import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder, writeFiles } from "../../test-support/world.ts";

const ROOT = join(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const PACKAGES = readdirSync(join(ROOT, "packages"));
const manifestOf = (name) => read(`packages/${name}/package.json`);

/** Lints a checkout that holds the real manifests and one file for each import, and gives those wrongly judged. */
const misjudged = (imports) => {
  const probes = imports.map(([folder, specifier, allowed], index) => ({
    path: `packages/${folder}/probe-${index}.ts`,
    code: index % 2 ? `export * from "${specifier}";` : `export const loaded = import("${specifier}");`,
    allowed,
  }));
  const cwd = temporaryFolder();
  const { vcs: _, ...config } = JSON.parse(read("biome.json"));
  writeFiles(cwd, {
    "biome.json": JSON.stringify(config),
    "package.json": read("package.json"),
    ...Object.fromEntries(PACKAGES.map((name) => [`packages/${name}/package.json`, manifestOf(name)])),
    ...Object.fromEntries(probes.map(({ path, code }) => [path, code])),
  });
  const run = (script, ...args) =>
    spawnSync(process.execPath, [join(ROOT, script), ...args], { cwd, encoding: "utf8" });
  const biome = run("node_modules/@biomejs/biome/bin/biome", "lint", "--reporter=github", "--max-diagnostics=none");
  const layers = run("scripts/check-layers.ts");
  expect(layers.status).toBe(layers.stderr === "" ? 0 : 1);
  return probes.filter(({ path, allowed }) => (biome.stdout + layers.stderr).includes(path) === allowed);
};

it("has the lint refuse exactly the packages that a package's manifest does not depend on", () => {
  const imports = PACKAGES.flatMap((from) => {
    const { bin, dependencies, devDependencies } = JSON.parse(manifestOf(from));
    // An executable is bundled, so it lists what it imports under devDependencies.
    const declared = { ...dependencies, ...(bin && devDependencies) };
    const folder = from === "workflows" ? "workflows/src/runtime" : `${from}/src`;
    return PACKAGES.filter((to) => to !== from).flatMap((to) => [
      [folder, `@pullscope/${to}`, `@pullscope/${to}` in declared],
      [folder, `@pullscope/${to}/part`, `@pullscope/${to}` in declared],
      [`${from}/src`, `../../${to}/src/index.ts`, false],
    ]);
  });
  expect(misjudged(imports)).toEqual([]);
});

it("has the lint hold the direction between folders, and the imports that are reserved", () => {
  expect(
    misjudged([
      ["corpus/src/store", "../search/x.ts", false],
      ["corpus/src/store", "../index.ts", false],
      ["corpus/src/search", "../code/x.ts", false],
      ["corpus/src/search", "../store/x.ts", true],
      ["corpus/src/unlisted", "../store/x.ts", false],
      ["corpus/src", "./ranking/x.ts", true],
      ["workflows/src/kit/tool", "../reply/x.ts", true],
      ["workflows/src/kit/tool", "../../features/sync/x.ts", false],
      ["workflows/src/features/sync", "../../kit/tool/x.ts", true],
      ["workflows/src/features/sync", "../../runtime/x.ts", false],
      ["workflows/src/features/sync", "../lookup/x.ts", false],
      ["workflows/src/features/sync", "../portfolio/x.ts", false],
      ["workflows/src/features/portfolio", "../sync/x.ts", true],
      ["workflows/src/features/sync", "@pullscope/github-adapter", false],
      ["workflows/src/features/repository-search", "@pullscope/github-adapter", true],
      ["mcp-host/src", "node:v8", false],
      ["core/src", "node:fs", false],
      ["corpus/src/store", "node:fs/promises", false],
      ["jobs/src", "node:crypto", true],
      ["jobs/src", "effect", false],
      ["jobs/src", "effect/Effect", true],
      ["github-adapter/src", "@pullscope/fake-github", false],
    ]),
  ).toEqual([]);
});
