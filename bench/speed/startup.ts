// From spawning the MCP server to its reply to tools/list, beside a Node process that does nothing.
import { CLI, MCP_SERVER } from "../../test-support/executables.ts";
import { isolatedEnv, NODE, run, startServer } from "../support/processes.ts";
import { inTurns, milliseconds, printHeading, printRatioTarget, printTable, printTarget } from "../support/report.ts";

const MOST_BYTES = 32_000;
const env = isolatedEnv();
let listing = "";

const untilListed = async (script: string, ...flags: Array<string>) => {
  const start = performance.now();
  const { request, close } = await startServer(env, { script, flags, measureMemory: false });
  listing = await request("tools/list");
  const time = performance.now() - start;
  await close();
  return time;
};

const { node, ...servers } = await inTurns(21, {
  node: () => milliseconds(() => run(NODE, ["-e", "0"], env)),
  "pullscope-mcp": () => untilListed(MCP_SERVER),
  "pullscope mcp": () => untilListed(CLI, "mcp"),
});
const [bytes, tools] = [Buffer.byteLength(listing), JSON.parse(listing).result.tools.length];

printHeading("Spawn to tools/list");
printTable(
  Object.entries({ "node -e 0": node, ...servers }).map(([name, ms]) => ({ Command: name, ms: ms.toFixed(0) })),
);
for (const [name, ms] of Object.entries(servers)) printRatioTarget(`${name} against node -e 0`, ms / node, 3);
printTarget(`the listing of ${tools} tools, at most ${MOST_BYTES} bytes`, `${bytes}`, bytes <= MOST_BYTES);
