// Reads a pull request with the adapter alone: promises, no Effect and no corpus.
import { createGitHubClient } from "@pullscope/github-adapter";
import { startSampleGitHub } from "./sample-github.mjs";

const { env, pullRequest, close } = await startSampleGitHub();

// For real GitHub: createGitHubClient({ token: process.env.GH_TOKEN })
const client = createGitHubClient({ token: env.GH_TOKEN, env });
const { details, pr_review_threads: threads } = await client.pullRequestContext(pullRequest.url);

console.log(details.title);
// Each facet says whether it is complete, so "none" is never confused with "not read".
if (threads.status === "complete") {
  console.log(`Unresolved threads: ${threads.value.filter((thread) => !thread.resolved).length}`);
} else {
  console.log(`Threads are ${threads.status}: ${threads.message}`);
}

await close();
