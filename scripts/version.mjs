// Applies the changesets. The root package is what a git URL installs, so it takes the same version.
import { join } from "node:path";
import { manifestOf, pnpm, ROOT, run } from "./packing.mjs";

console.log(await pnpm("exec", "changeset", "version"));
await run("npm", ["pkg", "set", `version=${manifestOf(join(ROOT, "packages/cli")).version}`], { cwd: ROOT });
