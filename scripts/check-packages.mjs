// Checks the tarballs that would be published, with publint and Are the Types Wrong. Build first.
// Both run in this one process, as starting their commands for each package takes several times as long.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { packAll, ROOT } from "./packing.mjs";

/** The packages are ES modules only, so how `require` would resolve them does not count. */
const COMMONJS_RESOLUTIONS = ["node10", "node16-cjs"];

const typeProblems = async (contents) => {
  const analysis = await checkPackage(contents);
  if (!analysis.types) return ["it has no type declarations"];
  return analysis.problems
    .filter(
      (problem) => !COMMONJS_RESOLUTIONS.includes(problem.resolutionKind) && problem.resolutionOption !== "node10",
    )
    .map(({ trace, ...problem }) => `attw: ${JSON.stringify(problem)}`);
};

/** An install from a git URL gets the executables alone, so they must hold all that they need. */
const unbundled = ({ bin, dependencies = {} }) =>
  Object.keys(bin ? dependencies : {}).map((name) => `${name} must be a devDependency, which the bundle then holds`);

/** A chunk has a hash in its name. One that no other file names is left from an earlier build. */
const staleChunks = (contents) => {
  const scripts = contents.listFiles().filter((path) => /\/dist\/.*\.js$/.test(path));
  const code = scripts.map((path) => contents.readFile(path)).join("\n");
  return scripts
    .map((path) => basename(path))
    .filter((name) => /-[A-Z0-9]{8}\.js$/.test(name) && !code.includes(name))
    .map((name) => `nothing imports ${name}: run pnpm build, which clears it`);
};

const problemsOf = async ({ folder, manifest, tarball }) => {
  const bytes = new Uint8Array(readFileSync(tarball));
  const contents = createPackageFromTarballData(bytes);
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  return [
    ...messages.map((message) => `publint: ${formatMessage(message, pkg)}`),
    ...(manifest.exports ? await typeProblems(contents) : []),
    ...(existsSync(join(ROOT, "packages", folder, "README.md")) ? [] : ["it has no README.md"]),
    ...unbundled(manifest),
    ...staleChunks(contents),
  ];
};

const scratch = mkdtempSync(join(tmpdir(), "pullscope-packages-"));
try {
  const packages = await packAll(scratch);
  for (const packed of packages) {
    for (const problem of await problemsOf(packed)) {
      console.error(`${packed.manifest.name}: ${problem}`);
      process.exitCode = 1;
    }
  }
  if (!process.exitCode) console.log(`${packages.length} packages are fit to publish.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
