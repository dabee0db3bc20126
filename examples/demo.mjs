// Runs the real CLI against a fake GitHub: the facts, then the advice. Extra arguments go to `pullscope pr` alone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startSampleGitHub } from "./sample-github.mjs";

const cli = fileURLToPath(new URL("../packages/cli/dist/main.js", import.meta.url));
const { github, pullRequest } = await startSampleGitHub();
// Only the fake's settings, so that your own token, proxy and corpus stay out of it.
const env = { ...github.env, PULLSCOPE_HOME: mkdtempSync(join(tmpdir(), "pullscope-demo-")) };

const run = async (...args) => {
  console.error(`\n$ pullscope ${args.join(" ")}\n`);
  const [status] = await once(spawn(process.execPath, [cli, ...args], { env, stdio: "inherit" }), "exit");
  process.exitCode ||= status;
};

const extra = process.argv.slice(2);
await run("pr", pullRequest.url, ...extra);
if (extra.length === 0) await run("analyze", pullRequest.url);
await github.close();
rmSync(env.PULLSCOPE_HOME, { recursive: true });
