// From a search to one issue worth taking: sync once, hydrate only the finalists, and read the rest offline.
import { createPullscope } from "@pullscope/workflows";
import { startSampleGitHub } from "./sample-github.mjs";

const { env, close } = await startSampleGitHub();
// For real GitHub, leave out the options and set GH_TOKEN.
const pullscope = createPullscope({ env });

const call = async (tool, input) => {
  const answer = await pullscope.call(tool, input, { untilDone: true });
  if (answer.outcome === "error") throw new Error(answer.problem.message);
  return answer.data;
};

const found = await call("github.search_repositories", { topics: ["upload"] });
const repositories = found.repositories.map(({ ref }) => ref);
await call("github.sync_repository_metadata", { repositories });
await call("github.sync_threads", { repositories, state: "all" });

// A ranking names the call that settles its unknowns: the comments of its finalists.
let ranking = await call("corpus.rank_threads", { repositories });
if (ranking.next_action) {
  await call(ranking.next_action.tool, ranking.next_action.arguments);
  ranking = await call("corpus.rank_threads", { repositories });
}
for (const { ref, eligibility, score, title } of ranking.candidates)
  console.log(`${ref} is ${eligibility} (${score}): ${title}`);

const [{ ref }] = ranking.candidates;
// This replays the next actions by itself: the last check before work starts needs the comments of the issue.
const { data: competing } = await pullscope.callFetchingMissing("workflow.find_competing_work", { targets: [ref] });
console.log(`\nCompeting work: ${competing.items[0].value.verdict}`);

const precedents = await call("corpus.find_precedents", { threads: [ref], kind: "issue", limit: 1 });
const [match] = precedents.items[0].value.matches;
await call("github.hydrate_threads", { threads: [match.ref], facets: ["issue_timeline"] });
const { resolution } = (await call("corpus.get_threads", { threads: [match.ref] })).items[0].value;
console.log(`Precedent: ${match.ref}, by ${match.reasons[0].code}; ${resolution.kind} ${resolution.pull_request}`);

await pullscope.close();
await close();
