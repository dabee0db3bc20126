// Loads a corpus from an adapter's pages, then searches it offline.
import { openCorpus } from "@pullscope/corpus";
import { createGitHubClient } from "@pullscope/github-adapter";
import { startSampleGitHub } from "./sample-github.mjs";

const { env, close } = await startSampleGitHub();

// For real GitHub: createGitHubClient({ token: process.env.GH_TOKEN })
const github = createGitHubClient({ token: env.GH_TOKEN, env });
const headers = [];
for (const kind of ["issue", "pull_request"]) {
  let after = null;
  do {
    const page = await github.threadPage("acme/widgets", { kind, state: "all", after });
    headers.push(...page.headers);
    after = page.next;
  } while (after);
}
await close();

const corpus = await openCorpus();
await corpus.addThreads(headers, { complete: true });

const { matches, coverage } = await corpus.searchThreads({ query: "proxy" });
for (const { ref, state, title } of matches) console.log(`${ref} ${state}: ${title}`);
console.log(`Coverage of titles and bodies: ${coverage.status}`);

await corpus.close();
