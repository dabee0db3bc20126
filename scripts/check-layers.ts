// The part of `pnpm lint` that holds the direction of imports. Which packages a package may import is not listed here:
// its package.json says that, and Biome's noUndeclaredDependencies holds it.
import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/**
 * The folders under a package's `src`, lowest layer first. A file may import its own folder and the layers below it.
 * `features/*` stands for each folder there that is not named.
 * Files directly in `src` assemble the package, and may import any folder.
 */
const LAYERS: Record<string, ReadonlyArray<ReadonlyArray<string>>> = {
  corpus: [["store"], ["search", "code"], ["competing", "work"], ["ranking", "portfolio"], ["reads", "issue"]],
  workflows: [
    ["kit"],
    ["features/*"],
    ["features/analysis", "features/issue", "features/portfolio"],
    ["features/choosing", "features/sources"],
    ["runtime"],
  ],
};

/** Imports that only some places may make. A file is named by its path under `packages/`. */
const RESERVED = [
  {
    imports: /^@pullscope\/(github|gitlab|bitbucket)-adapter/,
    allows: (file: string) =>
      /^workflows\/src\/(runtime\/|features\/repository-search\/|kit\/tool\/effects\.ts)/.test(file),
    reason: "only the wiring and the GitHub-only features know a forge's adapter; ask the Forges service",
  },
  {
    imports: /^(node:)?v8$/,
    allows: (file: string) => file.startsWith("cli/") || file === "mcp-host/src/run.ts",
    reason: "a library must leave the V8 flags of its embedder's process alone",
  },
  {
    imports: /^node:/,
    allows: (file: string) => !/^(core|corpus)\//.test(file),
    reason: "this package also runs in a browser",
  },
];

const IMPORT = /(?:\bfrom |^import |\bimport\(\s*)"([^"]+)"/gm;

const placeOf = (file: string) => {
  const [name = "", , ...path] = posix.dirname(file).split("/");
  const layers = LAYERS[name] ?? [];
  const layerOf = (listed: string) => layers.findIndex((folders) => folders.includes(listed));
  const wildcard = `${path[0]}/*`;
  const folder = path.slice(0, layerOf(wildcard) < 0 ? 1 : 2).join("/");
  const layer = layerOf(folder) < 0 ? layerOf(wildcard) : layerOf(folder);
  return { isFree: layers.length === 0 || folder === "", folder, layer };
};

const refusal = (file: string, specifier: string): string | undefined => {
  if (!specifier.startsWith(".")) {
    return RESERVED.find(({ imports, allows }) => imports.test(specifier) && !allows(file))?.reason;
  }
  const target = posix.join(posix.dirname(file), specifier);
  if (target.split("/")[0] !== file.split("/")[0]) return "import another package by its name";
  const [from, to] = [placeOf(file), placeOf(target)];
  if (from.isFree || from.folder === to.folder) return undefined;
  if (from.layer < 0) return `${from.folder}/ has no layer yet`;
  return to.layer < 0 || to.layer >= from.layer ? `${from.folder}/ may import only the layers below it` : undefined;
};

for (const found of globSync("*/src/**/*.{ts,tsx}", { cwd: "packages" })) {
  const file = found.replaceAll("\\", "/");
  for (const [, specifier = ""] of readFileSync(`packages/${file}`, "utf8").matchAll(IMPORT)) {
    const reason = refusal(file, specifier);
    if (reason === undefined) continue;
    console.error(`packages/${file} imports ${specifier}: ${reason} (see scripts/check-layers.ts).`);
    process.exitCode = 1;
  }
}
