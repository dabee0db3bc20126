// Writes corpora/NAME.db, with something in every table, and NAME.json, with what it must go on answering.
// Usage, once for each new format: node --conditions=pullscope-source compatibility/record-corpus.ts format-N
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { startFakeGitHub } from "../packages/fake-github/src/index.ts";
import { startFakeGitLab } from "../packages/fake-gitlab/src/index.ts";
import { createPullscope } from "../packages/workflows/src/index.ts";
import { commit, git } from "../test-support/world.ts";

const target = join(import.meta.dirname, "corpora", process.argv[2] ?? "");
if (existsSync(target) || existsSync(`${target}.db`))
  throw new Error("Give a new name: a recorded corpus never changes.");

const home = mkdtempSync(join(tmpdir(), "pullscope-"));
git(home, "init", "--initial-branch=main", "checkout");
commit(join(home, "checkout"), { "src/upload.ts": "export const chunkFile = (file) => [file];\n" });

const github = await startFakeGitHub();
const files = { "CONTRIBUTING.md": "Please open an issue first." };
const widgets = github.addRepository("acme/parts", { files, gitDirectory: join(home, "checkout/.git") });
widgets.addIssue({ title: "Uploading an empty file crashes", body: "TypeError in chunkFile" });
widgets.addIssue({
  title: "Résumé uploads fail in 日本語",
  labels: ["bug"],
  comments: [{ body: "Also behind a proxy." }],
});
widgets.addPullRequest({ title: "Guard chunkFile against empty files", closes: [1] }).merge();
const review = { reviews: [{ state: "APPROVED" }], threads: [{ path: "src/upload.ts" }], checks: [{ name: "build" }] };
widgets.addPullRequest({
  title: "Retry uploads behind a proxy",
  author: "viewer",
  closes: [2],
  files: ["src/upload.ts"],
  ...review,
});

widgets.addPullRequest({ title: "Log each retry", reviewRequests: ["viewer"] });

const gitlab = await startFakeGitLab();
const project = gitlab.addProject("acme/tools/widgets");
project.addIssue({ title: "The proxy setting is ignored" });
project.addMergeRequest({ title: "Read the proxy setting", description: "Closes #1" });

const env = {
  PATH: process.env.PATH,
  PULLSCOPE_HOME: home,
  ...github.env,
  PULLSCOPE_GITLAB_API_URL: `${gitlab.url}/api/v4`,
  GITLAB_TOKEN: gitlab.token,
};
const pullscope = createPullscope({ env });
const call = async (tool: string, input: object) => {
  const answer = await pullscope.call(tool, input, { untilDone: true });
  if (answer.outcome === "error") throw new Error(answer.problem.message);
  return answer.data;
};

const repositories = ["acme/widgets"];
const nested = "gitlab.com/acme/tools/widgets";
const threads = [...[1, 2, 3, 4].map((number) => `acme/parts#${number}`), `${nested}#1`, `${nested}!1`];
await call("github.sync_threads", { repositories: ["acme/parts", nested], state: "all" });
widgets.rename("widgets");
await call("github.sync_repository_metadata", { repositories });
await call("github.sync_authored_pull_requests", { role: "all" });
await call("github.sync_pull_request_status", {});
await call("github.hydrate_threads", { threads, facets: ["issue_comments", "issue_timeline"] });
await call("workflow.save_opportunities", { opportunities: [{ id: "retry", thread: threads[1], paths: ["src"] }] });
await call("workflow.link_pull_request", { links: [{ pull_request: threads[3], opportunity_id: "retry" }] });
await call("workspace.prepare", { workspaces: [{ repository: "acme/widgets" }] });
await call("code.index_repositories", { repositories });
await pullscope.addSource({ kind: "repositories", repositories, state: "open" }, 3_600_000);
const jobs = await pullscope.listJobs(100);

const facets = [
  "issue_comments",
  "issue_timeline",
  "pr_details",
  "pr_reviews",
  "pr_review_threads",
  "pr_files",
  "pr_checks",
];
const questions = Object.entries({
  "corpus.get_repositories": { repositories },
  "corpus.get_threads": { threads, view: "full", facets },
  "corpus.get_coverage": { targets: [...repositories, ...threads] },
  "corpus.search_threads": { query: "resume 日本 proxy" },
  "corpus.search_code": { queries: ["chunkFile"] },
  "corpus.list_pull_request_portfolio": { role: "all" },
  "corpus.find_portfolio_overlaps": { candidates: ["opportunity:retry"] },
  "corpus.list_work": {},
  "jobs.get": { ids: jobs.outcome === "error" ? [] : jobs.data.map(({ id }) => id) },
});
const reads = await Promise.all(
  questions.map(async ([tool, input]) => ({ tool, input, data: await call(tool, input) })),
);
const record = { at: new Date().toISOString(), reads, sources: await pullscope.listSources() };
await pullscope.close();
await github.close();
await gitlab.close();

/** A later rule may reword or rescore. What was stored may not change. */
const DERIVED = ["age_seconds", "message", "next_action", "next_step", "policy", "rule_version", "score", "snippet"];
writeFileSync(
  `${target}.json`,
  `${JSON.stringify(record, (key, value) => (DERIVED.includes(key) ? undefined : value), 1)}\n`,
);

const database = new DatabaseSync(join(home, "corpus.db"));
database.exec("VACUUM");
database.close();
copyFileSync(join(home, "corpus.db"), `${target}.db`);
rmSync(home, { recursive: true });
