// From spawning the MCP server to its reply to tools/list, beside a Node process that does nothing.
import { isolatedEnv, run, startServer } from "../support/processes.ts";
import { inTurns, milliseconds, printHeading, printRatioTarget, printTable, printTarget } from "../support/report.ts";

const MOST_BYTES = 32_000;
const env = isolatedEnv();
let listing = "";

const { node, server } = await inTurns(21, {
  node: () => milliseconds(() => run(process.execPath, ["-e", "0"], env)),
  server: async () => {
    const start = performance.now();
    const { request, close } = await startServer(env, { measureMemory: false });
    listing = await request("tools/list");
    const time = performance.now() - start;
    await close();
    return time;
  },
});
const [bytes, tools] = [Buffer.byteLength(listing), JSON.parse(listing).result.tools.length];

printHeading("Start-up");
printTable([{ "node -e 0, ms": node.toFixed(0), "Spawn to tools/list, ms": server.toFixed(0), Tools: tools }]);
printRatioTarget("spawn to tools/list against node -e 0", server / node, 5);
printTarget(`the reply, at most ${MOST_BYTES} bytes`, `${bytes}`, bytes <= MOST_BYTES);
