// What the common jobs cost in requests and rate-limit points, counted at the fake GitHub.
import {
  addPortfolio,
  addSyntheticThreads,
  inReview,
  PORTFOLIO_SIZE,
  REVIEWED_RULES,
  requestsOf,
  startGitHub,
} from "../support/github.ts";
import { isolatedEnv, startServer } from "../support/processes.ts";
import { printHeading, printTable } from "../support/report.ts";
import { REPOSITORY, times } from "../support/synthetic-threads.ts";

const github = await startGitHub();
const reviewed = github.addRepository("acme/reviewed", REVIEWED_RULES);
const green = reviewed.addPullRequest({
  checks: [{ name: "build" }, { name: "test" }],
  reviews: [{ state: "APPROVED" }],
});
const failing = reviewed.addPullRequest(inReview());
const files = { "CONTRIBUTING.md": "Open an issue first." };
const repositories = times(100, (n) => github.addRepository(`acme/library${n}`, { files }).nameWithOwner);
const threads = times(100, () => reviewed.addIssue({ comments: times(20, () => ({ body: "Same here." })) }).ref);
addSyntheticThreads(github, 10_000);
addPortfolio(github);

const { call, finish, close } = await startServer(isolatedEnv(github.env));
// With no PATH, it cannot ask gh for a token.
const anonymous = await startServer(isolatedEnv({ GITHUB_API_URL: github.url, PATH: "" }));
const syncHeaders = () =>
  finish("github.sync_threads", { repositories: [REPOSITORY], state: "all", limit_per_repository: 10_000 });

const JOBS = {
  "A green pull request": () => call("github_pr_context", { prUrl: green.ref }),
  "The same without a token": () => anonymous.call("github_pr_context", { prUrl: green.ref }),
  "A pull request with open threads and a failed job's log": () => call("github_pr_context", { prUrl: failing.ref }),
  "100 repositories with their guidance": () => finish("github.sync_repository_metadata", { repositories }),
  "10,000 headers": syncHeaders,
  "The same again, unchanged": syncHeaders,
  "The comments of 100 threads": () => finish("github.hydrate_threads", { threads, facets: ["issue_comments"] }),
  [`A portfolio of ${PORTFOLIO_SIZE}: identity, discovery and status`]: async () => {
    await finish("github.sync_authored_pull_requests");
    await finish("github.sync_pull_request_status");
  },
};

const rows = [];
for (const [job, work] of Object.entries(JOBS)) {
  const requests = await requestsOf(github, work);
  rows.push({ Job: job, Requests: requests.length, Points: requests.reduce((sum, { points }) => sum + points, 0) });
}
await Promise.all([close(), anonymous.close()]);
await github.close();

printHeading("Requests");
printTable(rows);
