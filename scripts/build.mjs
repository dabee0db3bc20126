// Builds every package. Output goes to stderr, so that `npm start` leaves stdout to the CLI.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";

const flags = process.argv.slice(2);

// turbo restores a cached build over what is there, so an older build's chunks would stay and be packed.
// It is not the default, since a server that runs from the clone loads its chunks as it needs them.
if (flags.includes("--clean")) {
  const packages = new URL("../packages/", import.meta.url);
  for (const name of readdirSync(packages)) rmSync(new URL(`${name}/dist`, packages), { recursive: true, force: true });
}

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const { status, stdout, stderr } = spawnSync(
  process.execPath,
  [turbo, "run", "build", "--output-logs=errors-only", ...flags.filter((flag) => flag !== "--clean")],
  // turbo.json has no key that switches telemetry off.
  { env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" }, encoding: "utf8" },
);
if (status !== 0) process.stderr.write(`${stdout}${stderr}`);
process.exitCode = status ?? 1;
