import { type FakeGitHub, type FakeRepository, type PullRequestInput, startFakeGitHub } from "@pullscope/fake-github";
import { REPOSITORY, syntheticThread, times } from "./synthetic-threads.ts";

export const LATENCY_MS = 50;

/** It runs in the benchmark's process, and what is measured runs in another. */
export const startGitHub = (latencyMs = 0): Promise<FakeGitHub> =>
  startFakeGitHub({ latencyMs, rateLimits: { core: 1e9, graphql: 1e9 } });

/** The requests that the fake received during `work`. */
export const requestsOf = async (github: FakeGitHub, work: () => Promise<unknown>) => {
  github.requests.length = 0;
  await work();
  return [...github.requests];
};

export const addSyntheticThreads = (github: FakeGitHub, total: number, only?: "issue"): FakeRepository => {
  const repository = github.addRepository(REPOSITORY);
  for (let number = 1; number <= total; number++) {
    const { kind, state, title, body, labels, author, created_at } = syntheticThread(number, total);
    const shared = {
      title,
      body,
      labels: [...labels],
      author: author.login,
      createdAt: created_at,
      updatedAt: created_at,
    };
    const closed = state === "open" ? "OPEN" : "CLOSED";
    if ((only ?? kind) === "issue") repository.addIssue({ ...shared, state: closed });
    else repository.addPullRequest({ ...shared, state: state === "merged" ? "MERGED" : closed });
  }
  return repository;
};

const prose = (seed: number) => syntheticThread(seed, 1e6).body;
const patchOf = (file: number) =>
  `@@ -0,0 +1,30 @@\n${times(30, (line) => `+const value${line} = ${file};`).join("\n")}`;

export const REVIEWED_RULES = { rulesets: [{ requiredChecks: ["build", "test"], requiredApprovals: 1 }] };
export const OBJECTION = "This retries for ever.";
export const FAILURE = "src/part0.ts(4,7): error TS2322: Type 'string' is not assignable to type 'number'.";

/** A pull request in review: 12 files, 10 checks of which `test` fails, 2 reviews, 6 threads and 4 comments. */
export const inReview = (author = "author"): PullRequestInput => ({
  author,
  title: "Retry uploads that time out",
  body: prose(1),
  files: times(12, (file) => ({ path: `src/part${file}.ts`, patch: patchOf(file) })),
  checks: [
    { name: "build" },
    { name: "test", conclusion: "FAILURE", log: `${times(2_000, (n) => `compiled module ${n}\n`).join("")}${FAILURE}` },
    ...times(8, (n) => ({ name: `extra ${n}` })),
  ],
  reviews: [
    { author: "reviewer", state: "CHANGES_REQUESTED", body: prose(2) },
    { author: "maintainer", state: "APPROVED" },
  ],
  threads: times(6, (n) => ({
    path: `src/part${n}.ts`,
    isResolved: n >= 3,
    comments: [
      { author: "reviewer", body: OBJECTION },
      { author, body: prose(10 + n) },
    ],
  })),
  comments: times(4, (n) => ({ body: prose(20 + n) })),
});

export const PORTFOLIO_SIZE = 50;

/** The token's own open pull requests, over ten repositories. */
export const addPortfolio = (github: FakeGitHub): void => {
  for (const repository of times(10, (n) => github.addRepository(`upstream/project${n}`, REVIEWED_RULES))) {
    times(PORTFOLIO_SIZE / 10, () => repository.addPullRequest(inReview("viewer")));
  }
};
