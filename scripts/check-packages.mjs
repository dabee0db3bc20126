// Checks the tarballs that would be published, with publint and Are the Types Wrong. Build first.
// Both run in this one process, as starting their commands for each package takes several times as long.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { manifestOf, packAll, ROOT } from "./packing.mjs";

/** The packages are ES modules only, so how `require` would resolve them does not count. */
const COMMONJS_RESOLUTIONS = ["node10", "node16-cjs"];

const typeProblems = async (bytes) => {
  const analysis = await checkPackage(createPackageFromTarballData(bytes));
  if (!analysis.types) return ["it has no type declarations"];
  return analysis.problems
    .filter(
      (problem) => !COMMONJS_RESOLUTIONS.includes(problem.resolutionKind) && problem.resolutionOption !== "node10",
    )
    .map(({ trace, ...problem }) => `attw: ${JSON.stringify(problem)}`);
};

/** An install from a git URL gets the executables with the root's dependencies, not their own. */
const missingAtRoot = ({ bin, dependencies = {} }, folder) =>
  Object.keys(bin ? dependencies : {}).flatMap((name) => {
    const { version } = manifestOf(join(ROOT, "packages", folder, "node_modules", name));
    return manifestOf(ROOT).dependencies[name] === version
      ? []
      : `the root package.json must depend on ${name} ${version}`;
  });

const problemsOf = async ({ folder, manifest, tarball }) => {
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  return [
    ...messages.map((message) => `publint: ${formatMessage(message, pkg)}`),
    ...(manifest.exports ? await typeProblems(bytes) : []),
    ...(existsSync(join(ROOT, "packages", folder, "README.md")) ? [] : ["it has no README.md"]),
    ...missingAtRoot(manifest, folder),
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
