// Runs the real CLI against a fake GitHub. Extra arguments go to `pullscope pr`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { startSampleGitHub } from "./sample-github.mjs";

const cli = fileURLToPath(new URL("../packages/cli/dist/main.js", import.meta.url));
const { github, pullRequest } = await startSampleGitHub();

console.error(`$ pullscope pr ${pullRequest.url}\n`);
// Only the fake's settings, so that your own token and proxy stay out of it.
const child = spawn(process.execPath, [cli, "pr", pullRequest.url, ...process.argv.slice(2)], {
  env: github.env,
  stdio: "inherit",
});
[process.exitCode] = await once(child, "exit");
await github.close();
