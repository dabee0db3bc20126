import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Job } from "../packages/workflows/src/index.ts";
import { CLI, MCP_SERVER } from "../test-support/executables.ts";
import type { Stage } from "./forges/stage.ts";
import type { Random } from "./random.ts";
import type { Request } from "./requests.ts";

/** The executables pause for seconds before a retry, and a kill during the pause is as good as any. */
const LONGEST_LIFE_MS = 1500;

const mcpInput = ({ tool, input }: Request) => {
  const client = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "simulation", version: "1" } };
  const call = { name: tool, arguments: { ...input, wait_ms: 50_000, max_chars: 2_000_000 } };
  return [
    { id: 1, method: "initialize", params: client },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: call },
  ]
    .map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`)
    .join("");
};

/**
 * Sends a request through a built executable, and kills it: a moment after one of its first requests to the forge, or as
 * soon as it replies. `onBusy` runs when it first asks the forge for something.
 */
export const runAndKill = async (
  random: Random,
  stage: Stage,
  env: Record<string, string>,
  request: Request,
  onBusy: () => void,
): Promise<{ killed: boolean; job: Job | undefined; output: string }> => {
  const isServer = random.chance(0.5);
  const [fatalRequest, delayMs] = [random.between(1, isServer ? 6 : 2), random.pick([0, 0, 5, 15, 40])];
  // A write by another host makes sql.js save, and would hide a reply that was sent before its save.
  const diesReplying = isServer && random.chance(0.5);
  const args = isServer ? [MCP_SERVER] : [CLI, "call", request.tool, "--input", "-"];
  const child = spawn(process.execPath, args, { env, cwd: env.HOME });
  const kill = () => child.kill("SIGKILL");
  const timers: Array<NodeJS.Timeout> = [];
  let seen = 0;
  const unhook = stage.onRequest(() => {
    if (++seen === 1) {
      timers.push(setTimeout(kill, LONGEST_LIFE_MS));
      if (!diesReplying) onBusy();
    }
    if (seen === fatalRequest && !diesReplying) timers.push(setTimeout(kill, delayMs));
  });

  let job: Job | undefined;
  let errors = "";
  child.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  if (isServer) {
    child.stdin.write(mcpInput(request));
    createInterface(child.stdout).on("line", (line) => {
      // The kill can cut a line short.
      if (child.killed) return;
      const { id, result } = JSON.parse(line);
      if (id !== 2) return;
      kill();
      job = result?.structuredContent;
    });
  } else {
    child.stdin.end(JSON.stringify(request.input));
  }
  const [status, signal] = await once(child, "close");
  unhook();
  for (const timer of timers) clearTimeout(timer);
  if (seen === 0 && signal === null)
    throw new Error(`${args[0]} ended with status ${status} before any request: ${errors}`);
  return { killed: signal === "SIGKILL", job, output: output + errors };
};
