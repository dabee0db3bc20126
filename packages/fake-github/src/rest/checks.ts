import type { Context } from "../http/context.ts";
import { json, problem, type Reply } from "../http/reply.ts";
import type { AnnotationInput } from "../inputs.ts";
import { ACTIONS, type Check, type Commit, type Status, type Suite, suiteState } from "../world/commit.ts";
import { WEB } from "../world/values.ts";
import { paginate, type Route } from "./route.ts";
import { commitShape, repositoryShape, repositoryUrl, userShape } from "./shapes.ts";

const appShape = (context: Context, { app, appId, commit }: Suite) => ({
  id: appId,
  node_id: `A_${appId}`,
  slug: app,
  name: app === ACTIONS ? "GitHub Actions" : app,
  owner: userShape(context, app),
  description: null,
  external_url: `${WEB}/apps/${app}`,
  html_url: `${WEB}/apps/${app}`,
  created_at: commit.repository.times.createdAt,
  updated_at: commit.repository.times.createdAt,
  permissions: {},
  events: [],
});

export const stateShape = ({ status, conclusion }: Pick<Check, "status" | "conclusion">) => ({
  status: status.toLowerCase(),
  conclusion: conclusion?.toLowerCase() ?? null,
});

/** The fields that a check run and its Actions job share. */
export const runShape = (check: Check) => ({
  id: check.databaseId,
  node_id: check.id,
  name: check.input.name,
  head_sha: check.suite.commit.sha,
  html_url: check.url,
  ...stateShape(check),
  started_at: check.startedAt,
  completed_at: check.completedAt,
});

export const suiteFields = (context: Context, suite: Suite) => {
  const { commit } = suite;
  const { message, author, tree } = commitShape(context, commit).commit;
  const person = { name: author.name, email: author.email };
  return {
    ...stateShape(suiteState(suite)),
    head_sha: commit.sha,
    head_branch: commit.branch,
    head_commit: {
      id: commit.sha,
      tree_id: tree.sha,
      message,
      timestamp: commit.committedAt,
      author: person,
      committer: person,
    },
    repository: repositoryShape(context, commit.repository),
    pull_requests: [],
    created_at: commit.committedAt,
    updated_at: commit.committedAt,
  };
};

const suiteShape = (context: Context, suite: Suite) => {
  const url = `${repositoryUrl(context, suite.commit.repository)}/check-suites/${suite.databaseId}`;
  return {
    ...suiteFields(context, suite),
    id: suite.databaseId,
    node_id: suite.id,
    url,
    app: appShape(context, suite),
    before: null,
    after: suite.commit.sha,
    latest_check_runs_count: suite.checks.length,
    check_runs_url: `${url}/check-runs`,
  };
};

const checkShape = (context: Context, check: Check) => {
  const { input, suite } = check;
  const url = `${repositoryUrl(context, suite.commit.repository)}/check-runs/${check.databaseId}`;
  return {
    ...runShape(check),
    url,
    details_url: input.detailsUrl ?? check.url,
    external_id: null,
    check_suite: { id: suite.databaseId },
    app: appShape(context, suite),
    pull_requests: [],
    output: {
      title: input.title ?? null,
      summary: input.summary ?? null,
      text: null,
      annotations_count: input.annotations?.length ?? 0,
      annotations_url: `${url}/annotations`,
    },
  };
};

const annotationShape = (
  commit: Commit,
  { message, path = ".github", line = 1, endLine = line, level = "FAILURE", title }: AnnotationInput,
) => ({
  path,
  blob_href: `${commit.repository.url}/blob/${commit.sha}/${path}`,
  start_line: line,
  end_line: endLine,
  start_column: null,
  end_column: null,
  annotation_level: level.toLowerCase(),
  title: title ?? null,
  message,
  raw_details: null,
});

const statusShape = (context: Context, commit: Commit, status: Status) => ({
  id: status.databaseId,
  node_id: `SC_${status.databaseId}`,
  url: `${repositoryUrl(context, commit.repository)}/statuses/${commit.sha}`,
  context: status.context,
  state: status.state === "EXPECTED" ? "pending" : status.state.toLowerCase(),
  description: status.description ?? null,
  target_url: status.targetUrl ?? null,
  avatar_url: null,
  created_at: status.createdAt,
  updated_at: status.createdAt,
});

/** Pending with no statuses at all, and blind to check runs. */
const combinedStatus = (context: Context, commit: Commit): Reply => {
  const { statuses, sha } = commit;
  const failed = statuses.some(({ state }) => state === "FAILURE" || state === "ERROR");
  const passed = statuses.length > 0 && statuses.every(({ state }) => state === "SUCCESS");
  const commit_url = `${repositoryUrl(context, commit.repository)}/commits/${sha}`;
  return paginate(
    context,
    statuses,
    (status) => statusShape(context, commit, status),
    (rows) => ({
      state: failed ? "failure" : passed ? "success" : "pending",
      statuses: rows,
      total_count: statuses.length,
      sha,
      commit_url,
      url: `${commit_url}/status`,
      repository: repositoryShape(context, commit.repository),
    }),
  );
};

const checkRuns = (context: Context, commit: Commit): Reply => {
  const { filter, check_name, status } = context.request.search;
  // `latest` drops earlier attempts within a suite, but not an earlier run, which has a suite of its own.
  const superseded = (check: Check) =>
    check.suite.checks.some((other) => other.input.name === check.input.name && other.databaseId > check.databaseId);
  const checks = commit.checks
    .filter(
      (check) =>
        (filter === "all" || !superseded(check)) &&
        (!check_name || check.input.name === check_name) &&
        (!status || check.status.toLowerCase() === status),
    )
    .sort((a, b) => b.databaseId - a.databaseId);
  return paginate(
    context,
    checks,
    (check) => checkShape(context, check),
    (check_runs) => ({ total_count: checks.length, check_runs }),
  );
};

const onCommit = (suffix: string, answer: (context: Context, commit: Commit) => Reply): Route => [
  new RegExp(`^/commits/(.+)${suffix}$`),
  (context, repository, ref = "") => {
    const commit = repository.commit(ref);
    return commit ? answer(context, commit) : problem(422, `No commit found for SHA: ${ref}`);
  },
];

export const onCheck = (path: string, answer: (context: Context, check: Check) => Reply | undefined): Route => [
  new RegExp(`^${path.replace("{id}", "(\\d+)")}$`),
  (context, repository, id) => {
    const check = repository.checks.get(Number(id));
    return check && answer(context, check);
  },
];

export const CHECK_ROUTES: Array<Route> = [
  onCommit("/check-runs", checkRuns),
  onCommit("/check-suites", (context, { suites }) =>
    paginate(
      context,
      suites,
      (suite) => suiteShape(context, suite),
      (check_suites) => ({ total_count: suites.length, check_suites }),
    ),
  ),
  onCommit("/status", combinedStatus),
  onCommit("/statuses", (context, commit) =>
    paginate(context, commit.statusHistory.toReversed(), (status) => ({
      ...statusShape(context, commit, status),
      creator: null,
    })),
  ),
  onCommit("", (context, commit) => json(commitShape(context, commit))),
  onCheck("/check-runs/{id}", (context, check) => json(checkShape(context, check))),
  onCheck("/check-runs/{id}/annotations", (context, { input, suite }) =>
    paginate(context, input.annotations ?? [], (annotation) => annotationShape(suite.commit, annotation)),
  ),
];
