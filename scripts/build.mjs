// Builds every package. Output goes to stderr, so that `npm start` leaves stdout to the CLI.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const { status, stdout, stderr } = spawnSync(
  process.execPath,
  [turbo, "run", "build", "--output-logs=errors-only", ...process.argv.slice(2)],
  // turbo.json has no key that switches telemetry off.
  { env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" }, encoding: "utf8" },
);
if (status !== 0) process.stderr.write(`${stdout}${stderr}`);
process.exitCode = status ?? 1;
