import type { Context } from "../http/context.ts";
import { json, problem, type Reply, text } from "../http/reply.ts";
import { ACTIONS, type Check, type Suite, suiteState, workflowPath } from "../world/commit.ts";
import { children } from "../world/contents.ts";
import type { Repository } from "../world/repository.ts";
import { idOf } from "../world/values.ts";
import { onCheck, runShape, stateShape, suiteFields } from "./checks.ts";
import { paginate, type Route } from "./route.ts";
import { linksUnder, repositoryUrl, userShape } from "./shapes.ts";

const runsOf = (repository: Repository): Array<Suite> =>
  [...repository.commits.values()]
    .flatMap((commit) => commit.suites)
    .filter((suite) => suite.workflow !== null)
    .reverse();

const workflowRunShape = (context: Context, suite: Suite) => {
  const { commit, runId } = suite;
  const name = suite.workflow ?? "";
  const base = repositoryUrl(context, commit.repository);
  const url = `${base}/actions/runs/${runId}`;
  const fields = suiteFields(context, suite);
  return {
    ...fields,
    id: runId,
    node_id: `WFR_${runId}`,
    name,
    display_title: commit.message.split("\n")[0],
    event: suite.event,
    path: workflowPath(name),
    run_number: commit.suites.indexOf(suite) + 1,
    run_attempt: 1,
    workflow_id: idOf(name),
    check_suite_id: suite.databaseId,
    check_suite_node_id: suite.id,
    head_repository: fields.repository,
    url,
    html_url: `${commit.repository.url}/actions/runs/${runId}`,
    check_suite_url: `${base}/check-suites/${suite.databaseId}`,
    workflow_url: `${base}/actions/workflows/${idOf(name)}`,
    ...linksUnder(url, "jobs logs cancel rerun artifacts"),
  };
};

const jobShape = (context: Context, check: Check) => {
  const { commit, runId, workflow } = check.suite;
  const base = repositoryUrl(context, commit.repository);
  return {
    ...runShape(check),
    run_id: runId,
    workflow_name: workflow,
    head_branch: commit.branch,
    created_at: commit.committedAt,
    started_at: check.startedAt ?? commit.committedAt,
    url: `${base}/actions/jobs/${check.databaseId}`,
    run_url: `${base}/actions/runs/${runId}`,
    check_run_url: `${base}/check-runs/${check.databaseId}`,
    steps: [],
    labels: [],
    runner_id: null,
    runner_name: null,
    runner_group_id: null,
    runner_group_name: null,
  };
};

const pendingDeploymentShape = (context: Context, { input, suite, startedAt }: Check) => {
  const { name = "production", waitTimer = 0, reviewers = [] } = input.environment ?? {};
  const { repository, committedAt } = suite.commit;
  return {
    environment: {
      id: idOf(name),
      node_id: `EN_${idOf(name)}`,
      name,
      url: `${repositoryUrl(context, repository)}/environments/${name}`,
      html_url: `${repository.url}/deployments/activity_log?environments_filter=${name}`,
    },
    wait_timer: waitTimer,
    wait_timer_started_at: waitTimer > 0 ? (startedAt ?? committedAt) : null,
    current_user_can_approve: reviewers.some((login) => login === context.viewer?.login),
    reviewers: reviewers.map((login) => ({ type: "User", reviewer: userShape(context, login) })),
  };
};

const listRuns = (context: Context, repository: Repository): Reply => {
  const { head_sha, event, branch, status } = context.request.search;
  const runs = runsOf(repository).filter(
    (run) =>
      (!head_sha || run.commit.sha === head_sha) &&
      (!event || run.event === event) &&
      (!branch || run.commit.branch === branch) &&
      (!status || Object.values(stateShape(suiteState(run))).includes(status)),
  );
  return paginate(
    context,
    runs,
    (run) => workflowRunShape(context, run),
    (workflow_runs) => ({ total_count: runs.length, workflow_runs }),
  );
};

/** Those with a file, and those that have run. */
const listWorkflows = (context: Context, repository: Repository): Reply => {
  const names = new Map(children(repository, ".github/workflows").map(({ path, name }) => [path, name]));
  for (const { workflow } of runsOf(repository)) if (workflow) names.set(workflowPath(workflow), workflow);
  const shape = ([path, name]: [string, string]) => ({
    id: idOf(name),
    node_id: `W_${idOf(name)}`,
    name,
    path,
    state: "active",
    created_at: repository.times.createdAt,
    updated_at: repository.times.createdAt,
    url: `${repositoryUrl(context, repository)}/actions/workflows/${idOf(name)}`,
    html_url: `${repository.url}/blob/${repository.defaultBranch}/${path}`,
    badge_url: `${repository.url}/workflows/${idOf(name)}/badge.svg`,
  });
  return paginate(context, [...names], shape, (workflows) => ({ total_count: names.size, workflows }));
};

const jobLog = (context: Context, check: Check): Reply | undefined => {
  if (!context.viewer) return problem(403, "Must have admin rights to Repository.");
  if (check.suite.app !== ACTIONS || check.status !== "COMPLETED") return undefined;
  if (check.input.logExpired) return problem(410, "Gone");
  return { status: 302, headers: { location: `${context.logsOrigin}/${check.id}?sig=signed` }, body: "" };
};

/** The storage host that a log redirects to. */
export const answerLogDownload = ({ request, world }: Context): Reply => {
  const check = world.nodes.get(request.path.slice(1));
  if (request.authorized) return text("<Error><Code>InvalidAuthenticationInfo</Code></Error>", 401, "application/xml");
  if (check?.kind !== "Check" || !request.search.sig)
    return text("<Error><Code>BlobNotFound</Code></Error>", 404, "application/xml");
  const { log = "" } = check.input;
  return text(typeof log === "string" ? log : log());
};

const onRun = (suffix: string, answer: (context: Context, run: Suite) => Reply): Route => [
  new RegExp(`^/actions/runs/(\\d+)${suffix}$`),
  (context, repository, id) => {
    const run = runsOf(repository).find(({ runId }) => runId === Number(id));
    return run && answer(context, run);
  },
];

export const ACTION_ROUTES: Array<Route> = [
  [/^\/actions\/runs$/, listRuns],
  [/^\/actions\/workflows$/, listWorkflows],
  onRun("", (context, run) => json(workflowRunShape(context, run))),
  onRun("/jobs", (context, { checks }) =>
    paginate(
      context,
      checks,
      (check) => jobShape(context, check),
      (jobs) => ({ total_count: checks.length, jobs }),
    ),
  ),
  onRun("/pending_deployments", (context, { checks }) =>
    json(checks.filter(({ status }) => status === "WAITING").map((check) => pendingDeploymentShape(context, check))),
  ),
  onCheck("/actions/jobs/{id}", (context, check) =>
    check.suite.app === ACTIONS ? json(jobShape(context, check)) : undefined,
  ),
  onCheck("/actions/jobs/{id}/logs", jobLog),
];
