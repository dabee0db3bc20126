// The only file that knows the MCP SDK. Its high-level server is typed for Zod, so this uses the low-level one.
import { pipeline } from "node:stream";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { CallOptions, Progress, ToolListing, ToolResult } from "@pullscope/workflows";
import { withinLimits } from "./message-limits.ts";

export interface ToolServer {
  readonly version: string;
  readonly instructions: string;
  readonly tools: ReadonlyArray<ToolListing>;
  readonly call: (name: string, input: unknown, options: CallOptions) => Promise<ToolResult>;
}

const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;

/** Resolves when the client has gone and the calls that it had made have been answered, or at a signal to stop. */
export const serveOverStdio = async ({ version, instructions, tools, call }: ToolServer): Promise<void> => {
  const server = new Server({ name: "pullscope", version }, { capabilities: { tools: {} }, instructions });
  const inFlight = new Set<Promise<unknown>>();

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [...tools] }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    let step = 0;
    const onProgress = ({ message, completed, total }: Progress) => {
      if (progressToken === undefined) return;
      // The protocol wants a number that always grows, which a count of items does not.
      const counts = completed === undefined || total === undefined ? "" : ` (${completed}/${total})`;
      const notification = { progressToken, progress: ++step, message: `${message}${counts}` };
      // A client that has gone cannot be told, and the closed pipe ends the server anyway.
      sendNotification({ method: "notifications/progress", params: notification }).catch(() => {});
    };
    const answer = call(params.name, params.arguments, { signal, onProgress });
    inFlight.add(answer);
    return answer.finally(() => inFlight.delete(answer));
  });

  const messages = withinLimits((id, message) => {
    const error = { code: ErrorCode.InvalidRequest, message };
    void transport.send({ jsonrpc: "2.0", ...(id === undefined ? {} : { id }), error });
  });
  const transport = new StdioServerTransport(messages);
  const clientGone = new Promise((resolve) => {
    // The SDK starts a handler a few ticks after it has read the call.
    pipeline(process.stdin, messages, () => setImmediate(resolve));
    process.stdout.on("error", resolve);
  });
  // Dying of the signal would leave SQLite's log beside the corpus, which sql.js refuses. A second signal still kills.
  const stopped = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.once(signal, resolve);
  }).then(() => {
    process.stdin.destroy();
    return server.close();
  });
  await server.connect(transport);
  await Promise.race([clientGone, stopped]);
  await Promise.allSettled(inFlight);
};
