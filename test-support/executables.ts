import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../packages/cli/dist/main.js", import.meta.url));
export const MCP_SERVER = fileURLToPath(new URL("../packages/mcp-host/dist/main.js", import.meta.url));

/** Starts a script. `finished` gives its exit status and output. */
export const startScript = (script, args, { env, cwd, input = "" }) => {
  const child = spawn(process.execPath, [script, ...args], { env, cwd: cwd ?? env.HOME });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  child.stdin.end(input);
  const finished = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
  return { child, finished };
};

export const runCli = (args, options) => startScript(CLI, args, options).finished;
