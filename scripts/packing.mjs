import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Gives a command's stdout. A failure carries both streams, since npm and pnpm explain themselves on either. */
export const run = async (command, args, options) => {
  try {
    return (await promisify(execFile)(command, args, { maxBuffer: 2 ** 26, timeout: 900_000, ...options })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout ?? ""}`);
  }
};

export const pnpm = (...args) => run("npx", ["--yes", manifestOf(ROOT).packageManager, ...args], { cwd: ROOT });

/** Packs the built packages as they would be published. */
export const packAll = async (destination) => {
  await pnpm("--recursive", "--filter", "./packages/*", "pack", "--pack-destination", destination);
  return readdirSync(join(ROOT, "packages")).map((folder) => {
    const manifest = manifestOf(join(ROOT, "packages", folder));
    return { folder, manifest, tarball: join(destination, `pullscope-${folder}-${manifest.version}.tgz`) };
  });
};
