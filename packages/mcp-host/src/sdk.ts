// The only file that knows the MCP SDK. Its high-level server is typed for Zod, so this uses the low-level one.
import { pipeline } from "node:stream";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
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

/** A script that pipes in its calls closes stdin before they are answered, just as a client that leaves does. */
const LAST_ANSWERS_MS = 3_000;

const CUT_OFF: ToolResult = {
  content: [
    {
      type: "text",
      text: "Stopped: the server's input was closed during this call. Keep it open until the answer comes. What was stored is kept.",
    },
  ],
  isError: true,
};

/** Resolves when the client has gone, or at a signal to stop. Calls that are still running are then aborted. */
export const serveOverStdio = async ({ version, instructions, tools, call }: ToolServer): Promise<void> => {
  const server = new Server({ name: "pullscope", version }, { capabilities: { tools: {} }, instructions });
  const inFlight = new Map<Promise<unknown>, AbortController>();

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
    // If the client cancels, the SDK sends no answer. If we abort, it sends the one below.
    const work = new AbortController();
    if (signal.aborted) work.abort();
    signal.addEventListener("abort", () => work.abort());
    const answer = call(params.name, params.arguments, { signal: work.signal, onProgress }).catch((error: unknown) => {
      if (work.signal.aborted) return CUT_OFF;
      throw error;
    });
    inFlight.set(answer, work);
    return answer.finally(() => inFlight.delete(answer));
  });

  const messages = withinLimits((id, message) => {
    const error = { code: ErrorCode.InvalidRequest, message };
    void transport.send({ jsonrpc: "2.0", ...(id === undefined ? {} : { id }), error });
  });
  const transport = new StdioServerTransport(messages);
  // The SDK starts a handler a few ticks after it has read the call, and sends an answer a few ticks after it has it.
  const inputEnded = new Promise((resolve) => pipeline(process.stdin, messages, () => setImmediate(resolve)));
  const lastAnswersSent = inputEnded.then(async () => {
    await Promise.race([Promise.allSettled(inFlight.keys()), sleep(LAST_ANSWERS_MS, undefined, { ref: false })]);
    for (const work of inFlight.values()) work.abort();
    await Promise.allSettled(inFlight.keys());
    await nextTurn();
  });
  const stopped = new Promise((resolve) => {
    process.stdout.on("error", resolve);
    // Dying of the signal would leave SQLite's log beside the corpus, which sql.js refuses. A second signal still kills.
    for (const signal of STOP_SIGNALS) process.once(signal, resolve);
  });
  await server.connect(transport);
  await Promise.race([lastAnswersSent, stopped]);
  process.stdin.destroy();
  await server.close();
  await Promise.allSettled(inFlight.keys());
};
