import type { AnnotationInput } from "../inputs.ts";
import {
  ACTIONS,
  type Check,
  type Commit,
  type Status,
  type Suite,
  suiteState,
  workflowPath,
} from "../world/commit.ts";
import { isRequired, rollupState } from "../world/merge-state.ts";
import { idOf } from "../world/values.ts";
import { connection, type Page, paged } from "./connection.ts";
import { actorView, Refusal, unresolved, type View } from "./view.ts";
import type { Views } from "./views.ts";

const isRequiredField =
  ({ repository }: Commit, name: string, appId?: number) =>
  ({ pullRequestId, pullRequestNumber }: { pullRequestId?: string; pullRequestNumber?: number }) => {
    if (!pullRequestId && !pullRequestNumber)
      return new Refusal("UNPROCESSABLE", "A pull request ID or pull request number is required.");
    const pull = pullRequestId
      ? repository.world.nodes.get(pullRequestId)
      : repository.threads.get(pullRequestNumber ?? 0);
    return pull?.kind === "PullRequest"
      ? isRequired(pull, name, appId)
      : unresolved(`a PullRequest with the number of ${pullRequestNumber ?? pullRequestId}`);
  };

const annotationView = ({
  message,
  path = ".github",
  line = 1,
  endLine = line,
  level = "FAILURE",
  title,
}: AnnotationInput): View => ({
  __typename: "CheckAnnotation",
  message,
  path,
  title,
  rawDetails: null,
  annotationLevel: level,
  location: { start: { line, column: null }, end: { line: endLine, column: null } },
});

export const checkView = (views: Views, check: Check): View => ({
  __typename: "CheckRun",
  id: check.id,
  databaseId: check.databaseId,
  name: check.input.name,
  status: check.status,
  conclusion: check.conclusion,
  startedAt: check.startedAt,
  completedAt: check.completedAt,
  title: check.input.title,
  summary: check.input.summary,
  text: null,
  url: check.url,
  permalink: check.url,
  detailsUrl: check.input.detailsUrl ?? check.url,
  isRequired: isRequiredField(check.suite.commit, check.input.name, check.suite.appId),
  annotations: paged(() => check.input.annotations ?? [], annotationView),
  checkSuite: () => suiteView(views, check.suite),
  repository: () => views.repository(check.suite.commit.repository),
});

export const suiteView = (views: Views, suite: Suite): View => {
  const { commit, workflow } = suite;
  const times = { createdAt: commit.pushedAt, updatedAt: commit.pushedAt };
  return {
    __typename: "CheckSuite",
    id: suite.id,
    databaseId: suite.databaseId,
    url: `${commit.url}/checks?check_suite_id=${suite.databaseId}`,
    ...suiteState(suite),
    ...times,
    app: {
      __typename: "App",
      id: `A_${suite.appId}`,
      databaseId: suite.appId,
      slug: suite.app,
      name: suite.app === ACTIONS ? "GitHub Actions" : suite.app,
    },
    commit: () => commitView(views, commit),
    checkRuns: paged(
      () => suite.checks,
      (check) => checkView(views, check),
    ),
    workflowRun: () =>
      workflow === null
        ? null
        : {
            __typename: "WorkflowRun",
            id: `WFR_${suite.runId}`,
            databaseId: suite.runId,
            runNumber: commit.suites.indexOf(suite) + 1,
            runAttempt: 1,
            event: suite.event,
            url: `${commit.repository.url}/actions/runs/${suite.runId}`,
            ...times,
            file: { path: workflowPath(workflow) },
            workflow: { __typename: "Workflow", id: `W_${idOf(workflow)}`, databaseId: idOf(workflow), name: workflow },
            checkSuite: () => suiteView(views, suite),
          },
  };
};

const statusView = (commit: Commit, status: Status): View => ({
  __typename: "StatusContext",
  id: `SC_${status.databaseId}`,
  context: status.context,
  state: status.state,
  description: status.description,
  targetUrl: status.targetUrl,
  createdAt: status.createdAt,
  updatedAt: status.createdAt,
  creator: null,
  isRequired: isRequiredField(commit, status.context),
});

const countByState = (states: Array<string>) =>
  [...new Set(states)].map((state) => ({ state, count: states.filter((other) => other === state).length }));

export const ROLLUP_PREFIX = "SCR_";

/** Null until something has reported. */
export const rollupView = (views: Views, commit: Commit): View | null => {
  const { checks, statuses } = commit;
  if (checks.length + statuses.length === 0) return null;
  return {
    __typename: "StatusCheckRollup",
    id: ROLLUP_PREFIX + commit.id,
    state: () => rollupState(commit),
    commit: () => commitView(views, commit),
    contexts: (page: Page) => ({
      ...connection([...checks, ...statuses], page, (item) =>
        "suite" in item ? checkView(views, item) : statusView(commit, item),
      ),
      checkRunCount: checks.length,
      statusContextCount: statuses.length,
      checkRunCountsByState: () => countByState(checks.map((check) => check.conclusion ?? check.status)),
      statusContextCountsByState: () => countByState(statuses.map((status) => status.state)),
    }),
  };
};

export const commitView = (views: Views, commit: Commit): View => {
  const [headline, ...body] = commit.message.split("\n");
  const person = {
    name: commit.author ?? "ghost",
    email: `${commit.author ?? "ghost"}@example.com`,
    date: commit.committedAt,
    user: () => actorView(commit.author),
  };
  return {
    __typename: "Commit",
    id: commit.id,
    oid: commit.sha,
    abbreviatedOid: commit.sha.slice(0, 7),
    url: commit.url,
    commitUrl: commit.url,
    message: commit.message,
    messageHeadline: headline,
    messageBody: body.join("\n").trim(),
    authoredDate: commit.committedAt,
    committedDate: commit.committedAt,
    pushedDate: null,
    parents: { totalCount: commit.isMerge ? 2 : 1 },
    signature: commit.signed ? { __typename: "GpgSignature", isValid: true, state: "VALID" } : null,
    author: person,
    committer: person,
    authors: paged(
      () => [person],
      (author) => author,
    ),
    repository: () => views.repository(commit.repository),
    statusCheckRollup: () => rollupView(views, commit),
    status: () =>
      commit.statuses.length === 0 ? null : { contexts: commit.statuses.map((status) => statusView(commit, status)) },
    checkSuites: (page: Page & { filterBy?: { appId?: number } }) =>
      connection(
        commit.suites.filter(({ appId }) => appId === (page.filterBy?.appId ?? appId)),
        page,
        (suite) => suiteView(views, suite),
      ),
  };
};

/** A commit known by its SHA alone still has one to show. */
export const commitViewBySha = (views: Views, repository: Commit["repository"], sha: string | null): View | null => {
  if (sha === null) return null;
  const commit = repository.commits.get(sha);
  return commit
    ? commitView(views, commit)
    : { __typename: "Commit", id: `C_${sha}`, oid: sha, abbreviatedOid: sha.slice(0, 7), statusCheckRollup: null };
};
