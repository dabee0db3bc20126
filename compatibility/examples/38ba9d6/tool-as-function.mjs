// Calls the tool as a function, and gets what an MCP client would.
import { github_pr_context } from "@pullscope/workflows";
import { startSampleGitHub } from "./sample-github.mjs";

const { env, pullRequest, close } = await startSampleGitHub();

// For real GitHub, leave out the second argument and set GH_TOKEN.
const result = await github_pr_context({ prUrl: pullRequest.url }, { env });
await close();

if (result.isError) throw new Error(result.content[0].text);
const { merge_readiness, merge_blockers } = result.ephemeral.json_data;
console.log(merge_readiness);
for (const { kind, detail } of merge_blockers) console.log(`${kind}: ${detail}`);
