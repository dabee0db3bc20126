import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import {
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  ListToolsResultSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import manifest from "../package.json" with { type: "json" };
import { DeepWikiError, failed, retryable, unavailable } from "./errors.ts";
import type { ResolvedConfig } from "./settings.ts";
import { quote, type ToolCall, type ToolReply } from "./tool-call.ts";
import { openWire } from "./wire.ts";

const MAX_TOOL_PAGES = 10;

// The caller times the whole call; the SDK would otherwise give up on each request after a minute.
const UNTIMED = { timeout: 2 ** 31 - 1 };

/** Plain requests, because the SDK's `listTools` compiles whatever schemas the server sends. */
const findTool = async (client: Client, names: ReadonlyArray<string>): Promise<string> => {
  let params = {};
  for (let page = 0; page < MAX_TOOL_PAGES; page++) {
    const listing = await client.request({ method: "tools/list", params }, ListToolsResultSchema, UNTIMED);
    const name = names.find((wanted) => listing.tools.some((tool) => tool.name === wanted));
    if (name) return name;
    if (!listing.nextCursor) break;
    params = { cursor: listing.nextCursor };
  }
  throw unavailable(
    "tool_missing",
    `The server has no tool named ${names.join(" or ")}. Check PULLSCOPE_DEEPWIKI_URL, or upgrade Pullscope.`,
  );
};

const replyOf = ({ content, structuredContent, isError = false }: CallToolResult): ToolReply => {
  const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n\n");
  const mirrored = structuredContent?.result;
  return { text: text || (typeof mirrored === "string" ? mirrored : ""), isError };
};

const explain = (url: URL, cause: unknown): DeepWikiError => {
  if (cause instanceof DeepWikiError) return cause;
  if (!(cause instanceof McpError)) {
    return failed("malformed_response", `${url.host} did not answer as an MCP server. Check PULLSCOPE_DEEPWIKI_URL.`);
  }
  return cause.code === ErrorCode.InvalidParams || cause.code === ErrorCode.MethodNotFound
    ? failed("request_rejected", `DeepWiki refused the call (${quote(cause.message)}). Try a newer Pullscope.`)
    : retryable("upstream_error", `DeepWiki reported an error (${quote(cause.message)}). Try again later.`);
};

/** Connects, calls one tool and disconnects, so that nothing stays open between calls. */
export const callTool = async (settings: ResolvedConfig, call: ToolCall, signal: AbortSignal): Promise<ToolReply> => {
  const client = new Client({ name: "pullscope", version: manifest.version });
  let broken: DeepWikiError | undefined;
  // Closing ends the request in flight, which then rejects.
  const close = () => void client.close();
  const wire = await openWire(settings, (error) => {
    broken ??= error;
    close();
  });
  signal.addEventListener("abort", close);
  try {
    signal.throwIfAborted();
    await client.connect(new StreamableHTTPClientTransport(settings.url, { fetch: wire.send }), UNTIMED);
    const params = { name: await findTool(client, call.names), arguments: call.arguments };
    return replyOf(await client.request({ method: "tools/call", params }, CallToolResultSchema, UNTIMED));
  } catch (cause) {
    throw broken ?? explain(settings.url, cause);
  } finally {
    await client.close();
    await wire.close();
  }
};
