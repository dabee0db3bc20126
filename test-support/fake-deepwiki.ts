import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { listen } from "./loopback.ts";

// The SDK is a dependency of the adapter, not of the root.
const require = createRequire(new URL("../packages/deepwiki-adapter/package.json", import.meta.url));
const { Server } = require("@modelcontextprotocol/sdk/server/index.js");
const { StreamableHTTPServerTransport } = require("@modelcontextprotocol/sdk/server/streamableHttp.js");
const { CallToolRequestSchema, ListToolsRequestSchema } = require("@modelcontextprotocol/sdk/types.js");

/**
 * A real MCP server with DeepWiki's tools. `wikis` maps `owner/repo` to `{ structure, contents, answer }`; any other
 * repository is not indexed. `reply(call)` may give a text or a whole tool result instead, and `intercept(message,
 * response)` may answer over raw HTTP and return true.
 */
export const startFakeDeepWiki = async ({ wikis = {}, questionTool = "ask_wiki_question", reply, intercept } = {}) => {
  const fields = { read_wiki_structure: "structure", read_wiki_contents: "contents", [questionTool]: "answer" };
  const calls = [];
  const requests = [];

  const textOf = ({ name, arguments: { repoName } }) => {
    const names = [repoName].flat();
    if (names.every((repository) => wikis[repository])) return names.map((one) => wikis[one][fields[name]]).join("\n");
    const opening = name === questionTool ? "Error processing question" : `Error fetching wiki for ${repoName}`;
    return `${opening}: Repository not found.`;
  };

  const { address } = await listen(async (request, response) => {
    const message = request.method === "POST" ? await json(request) : undefined;
    requests.push({ method: message?.method ?? request.method, headers: request.headers });
    if (intercept?.(message, response)) return;
    const server = new Server({ name: "fake-deepwiki", version: "1.0.0" }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, () => ({
      tools: Object.keys(fields).map((name) => ({ name, inputSchema: { type: "object" } })),
    }));
    server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
      calls.push(params);
      if (!fields[params.name]) return { isError: true, content: [{ type: "text", text: "Unknown tool" }] };
      const text = (await reply?.(params)) ?? textOf(params);
      return typeof text === "string"
        ? { content: [{ type: "text", text }], structuredContent: { result: text } }
        : text;
    });
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.on("close", () => server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response, message);
  });

  const url = `http://${address}/mcp`;
  return { url, env: { PULLSCOPE_DEEPWIKI_URL: url }, wikis, calls, requests };
};
