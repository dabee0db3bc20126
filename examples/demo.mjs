// Runs the real CLI against fake forges. With no arguments it prints what the README shows. Given a command, such as
// `rank acme/widgets`, it syncs the sample project and runs that. Flags alone go to `pullscope pr`.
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
  return status;
};

const PARTIAL = 3;

const tour = async () => {
  const pullRequest = await run("pr", github.pullRequest.url);
  // Nothing is synced, so the brief lists what it could not check and calls itself partial.
  const issue = await run("issue", "https://github.com/acme/widgets/issues/122");
  const gitlab = await run("pr", "https://gitlab.com/acme/platform/queue/-/merge_requests/1");
  const bitbucket = await run("pr", "https://bitbucket.org/acme/billing/pull-requests/1");
  return [pullRequest, gitlab, bitbucket].every((status) => status === 0) && issue === PARTIAL ? 0 : 1;
};

const extra = process.argv.slice(2);
if (extra.length === 0) process.exitCode = await tour();
else if (extra[0].startsWith("-")) process.exitCode = await run("pr", github.pullRequest.url, ...extra);
else process.exitCode = (await run("sync", "acme/widgets", "--state", "all")) || (await run(...extra));
for (const forge of [github, ...others]) await forge.close();
