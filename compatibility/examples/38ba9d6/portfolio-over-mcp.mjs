// What an agent does over MCP to learn which of its pull requests need it, and whether new work would collide.
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { startSampleGitHub } from "./sample-github.mjs";

const { env, close } = await startSampleGitHub();
const server = fileURLToPath(new URL("../packages/mcp-host/dist/main.js", import.meta.url));
const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(new StdioClientTransport({ command: process.execPath, args: [server], env }));

const call = async (name, input = {}) => {
  const result = await client.callTool({ name, arguments: input });
  if (result.isError) throw new Error(result.content[0].text);
  return result.structuredContent;
};

const runJob = async (name) => {
  let job = await call(name, { wait_ms: 30_000 });
  while (job.status === "queued" || job.status === "running") {
    job = (await call("jobs_get", { ids: [job.id], wait_ms: 30_000 })).items[0].value;
  }
  if (job.status !== "succeeded") throw new Error(job.error?.message ?? job.status);
};

console.log(`Pull requests of ${(await call("github_get_authenticated_identity")).login}:`);
await runJob("github_sync_authored_pull_requests");
await runJob("github_sync_pull_request_status");
for (const { ref, attention, next_move } of (await call("corpus_list_pull_request_portfolio")).pull_requests) {
  console.log(`${ref} ${attention}, ${next_move} to move`);
}

const idea = { repository: "acme/widgets", title: "Resume a broken transfer", paths: ["src/upload.ts"] };
const saved = await call("workflow_save_opportunities", { opportunities: [idea] });
const overlaps = await call("corpus_find_portfolio_overlaps", {
  candidates: [`opportunity:${saved.items[0].value.id}`],
});
const { verdict, matches } = overlaps.items[0].value;
console.log(`"${idea.title}": ${verdict} ${matches.map(({ ref }) => ref).join(", ")}`);

await client.close();
await close();
