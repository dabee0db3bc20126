// Runs the real CLI against a fake GitHub: the facts, then the advice. Extra arguments go to `pullscope pr` alone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { startSampleGitHub } from "./sample-github.mjs";

const cli = fileURLToPath(new URL("../packages/cli/dist/main.js", import.meta.url));
const { env, pullRequest, close } = await startSampleGitHub();

const run = async (...args) => {
  console.error(`\n$ pullscope ${args.join(" ")}\n`);
  const [status] = await once(spawn(process.execPath, [cli, ...args], { env, stdio: "inherit" }), "exit");
  process.exitCode ||= status;
};

const extra = process.argv.slice(2);
await run("pr", pullRequest.url, ...extra);
if (extra.length === 0) await run("analyze", pullRequest.url);
await close();
