import { expect } from "vitest";
import { corpusWorld } from "./corpus-world.ts";

const START = Date.now() - 5 * 86_400_000;
/** Hours after every pull request here was opened and pushed. */
export const hour = (count) => new Date(START + count * 3_600_000);

export const UNIT = { rulesets: [{ requiredChecks: ["unit"] }] };
export const says = (author, body, at = 1, more = {}) => ({ author, body, createdAt: hour(at), ...more });
export const review = (state, body = "", at = 1, more = {}) => ({ state, body, submittedAt: hour(at), ...more });
export const check = (name, conclusion = "SUCCESS", more = {}) => ({
  name,
  conclusion,
  startedAt: hour(0),
  completedAt: hour(0.1),
  ...more,
});
export const running = (name, more = {}) => ({ name, status: "IN_PROGRESS", startedAt: hour(0), ...more });

const log = (...lines) =>
  ["##[group]Run make test", "make test", "##[endgroup]", ...lines]
    .map((line) => `2026-01-31T09:30:00.1234567Z ${line}\n`)
    .join("");
const SHUTDOWN =
  "##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped.";
export const LOGS = {
  deadRunner: log(SHUTDOWN, "##[error]The operation was canceled."),
  failedTest: log("--- FAIL: TestTotal (0.00s)", "##[error]Process completed with exit code 1."),
  failedTestThenDeadRunner: log("--- FAIL: TestTotal (0.00s)", SHUTDOWN),
  silent: log("##[error]Process completed with exit code 1."),
};

export const isLog = ({ path }) => /\/jobs\/\d+\/logs/.test(path);

/** A repository with the user's pull requests, and the two views of them. */
export const verdictWorld = async (repository = UNIT) => {
  const world = await corpusWorld({ repository });
  const add = (input = {}, repo = world.repo) =>
    repo.addPullRequest({ author: "viewer", createdAt: hour(0), checks: [check("unit")], ...input });
  const analyze = (pr) => world.run("analyze_pr", { prUrl: pr.ref });
  const portfolio = (input = {}) => world.run("corpus.list_pull_request_portfolio", { max_chars: 500_000, ...input });
  const syncStatus = (...some) =>
    world.run("github.sync_pull_request_status", some.length > 0 ? { pull_requests: some.map(({ ref }) => ref) } : {});
  const rowOf = async (pr, input) => (await portfolio(input)).pull_requests.find(({ ref }) => ref === pr.ref);
  /** The next step, on which the analysis, the context and the portfolio must agree. */
  const stepOf = async (pr) => {
    await syncStatus();
    const { next_move, next_step } = await analyze(pr);
    const others = [await rowOf(pr), await world.run("github_pr_context", { prUrl: pr.ref })];
    for (const view of others) expect(view).toMatchObject({ next_move, next_step });
    return next_step;
  };
  return { ...world, add, analyze, portfolio, syncStatus, rowOf, stepOf };
};
