// Runs the real CLI against fake forges: the facts, the advice, and the same verdict elsewhere.
// Extra arguments go to `pullscope pr` alone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { startSampleBitbucket } from "./sample-bitbucket.mjs";
import { startSampleGitHub } from "./sample-github.mjs";
import { startSampleGitLab } from "./sample-gitlab.mjs";

const cli = fileURLToPath(new URL("../packages/cli/dist/main.js", import.meta.url));
const github = await startSampleGitHub();
const others = [await startSampleGitLab(), await startSampleBitbucket()];
const env = Object.assign({}, github.env, ...others.map((forge) => forge.env));

const run = async (...args) => {
  console.error(`\n$ pullscope ${args.join(" ")}\n`);
  const [status] = await once(spawn(process.execPath, [cli, ...args], { env, stdio: "inherit" }), "exit");
  process.exitCode ||= status;
};

const extra = process.argv.slice(2);
await run("pr", github.pullRequest.url, ...extra);
if (extra.length === 0) {
  await run("analyze", github.pullRequest.url);
  for (const { pullRequest } of others) await run("pr", pullRequest.url);
}
for (const forge of [github, ...others]) await forge.close();
