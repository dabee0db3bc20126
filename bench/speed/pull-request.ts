// One pull request from the CLI, beside `gh pr view`, and beside the four gh commands that give the same facts.
import { CLI } from "../../test-support/executables.ts";
import { ghFor, race, shows } from "../support/gh.ts";
import { FAILURE, inReview, LATENCY_MS, OBJECTION, REVIEWED_RULES, startGitHub } from "../support/github.ts";
import { isolatedEnv, NODE, run } from "../support/processes.ts";
import { printHeading } from "../support/report.ts";
import { REPOSITORY } from "../support/synthetic-threads.ts";

const THREADS_QUERY = `query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { reviewThreads(first: 100) { nodes {
    id isResolved isOutdated path line comments(first: 100) { nodes { author { login } createdAt body } }
  } } } }
}`;
/** `gh pr checks` exits with this when a check has failed. */
const CHECK_FAILED = 1;

const github = await startGitHub(LATENCY_MS);
const input = inReview();
const pr = github.addRepository(REPOSITORY, REVIEWED_RULES).addPullRequest(input);
const [title, diffLine] = [`${input.title}`, "+const value29 = 2;"];

const env = isolatedEnv(github.env);
const pullscope = async (flags: Array<string>, ...facts: Array<string>) =>
  shows(await run(NODE, [CLI, "pr", pr.ref, ...flags], env), title, OBJECTION, diffLine, "❌", ...facts);

const gh = await ghFor(github);
const ghPr = (...args: Array<string>) => ["pr", ...args, `${pr.number}`, "--repo", REPOSITORY];
const [owner, name] = REPOSITORY.split("/");
const fields = [`owner=${owner}`, `name=${name}`, `number=${pr.number}`, `query=${THREADS_QUERY}`];
const view = gh && (async () => shows(await gh(ghPr("view")), title, "reviewer (Changes requested)"));
const sameFacts =
  view &&
  (async () => {
    await view();
    shows(await gh(["api", "graphql", ...fields.flatMap((field) => ["-F", field])]), OBJECTION);
    shows(await gh(ghPr("diff")), diffLine);
    shows(await gh(ghPr("checks", "--required"), CHECK_FAILED), "build\tpass", "test\tfail");
  });

printHeading(`One pull request, at ${LATENCY_MS} ms a request`);
const compare = await race(
  github,
  { warmUps: 5, rounds: 15 },
  {
    "gh pr view": view,
    "four gh commands": sameFacts,
    "pullscope pr --no-logs": () => pullscope(["--no-logs"]),
    "pullscope pr": () => pullscope([], FAILURE),
  },
);
await github.close();

compare("pullscope pr --no-logs", "gh pr view", 1.3);
compare("pullscope pr --no-logs", "four gh commands", 0.5);
