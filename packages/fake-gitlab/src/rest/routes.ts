import { json, type LoggedRequest, type Reply, text } from "@pullscope/fake-server";
import * as access from "../world/access.ts";
import { listPipelines, listThreads, listTree, type ThreadFilter } from "../world/lists.ts";
import { currentPipeline, isPremium, jobStatus, targetBranch } from "../world/merging.ts";
import {
  type Issue,
  type Job,
  type MergeRequest,
  type Project,
  shaOf,
  type Thread,
  type View,
} from "../world/model.ts";
import { page } from "./paging.ts";
import { commitStatus, jobRow, pipelineDetail, pipelineRow } from "./pipelines.ts";
import { projectDetail, time, user } from "./projects.ts";
import * as show from "./threads.ts";

interface Call extends View {
  request: LoggedRequest;
  scopes: Array<string>;
}

const refuse = (status: number, reason: string): Reply => json({ message: `${status} ${reason}` }, status);
const noRoute = (): Reply => json({ error: "404 Not Found" }, 404);
const signedIn = ({ viewer }: Call, reply: (viewer: string) => Reply): Reply =>
  viewer ? reply(viewer) : refuse(401, "Unauthorized");
const repeated = ({ request }: Call, name: string): Array<string> =>
  new URL(request.url).searchParams.getAll(`${name}[]`);

const ALLOWED = {
  state: /^(opened|closed|locked|merged|all)$/,
  order_by: /^(created|updated)_at$/,
  sort: /^(asc|desc)$/,
  scope: /^(all|(created_by|assigned_to|reviews_for)_me)$/,
};

const threadList = <T extends Thread>(
  call: Call,
  threads: Iterable<T>,
  row: (view: View, thread: T) => unknown,
  defaultScope = "all",
): Reply => {
  const { search } = call.request;
  for (const [name, pattern] of Object.entries(ALLOWED))
    if (search[name] && !pattern.test(search[name])) return json({ error: `${name} does not have a valid value` }, 400);
  for (const name of ["updated_after", "updated_before"])
    if (search[name] && Number.isNaN(Date.parse(search[name]))) return json({ error: `${name} is invalid` }, 400);
  const { scope = defaultScope } = search;
  if (scope !== "all" && !call.viewer) return refuse(401, "Unauthorized");
  const filter: ThreadFilter = {
    state: search.state,
    iids: repeated(call, "iids"),
    updatedAfter: search.updated_after,
    updatedBefore: search.updated_before,
    authorUsername: scope === "created_by_me" ? call.viewer : search.author_username,
    assigneeUsername: scope === "assigned_to_me" ? call.viewer : search.assignee_username,
    reviewerUsername: scope === "reviews_for_me" ? call.viewer : search.reviewer_username,
    labelName: search.labels?.split(","),
    sourceBranches: search.source_branch ? [search.source_branch] : null,
    targetBranches: search.target_branch ? [search.target_branch] : null,
    types: search.issue_type ? [search.issue_type.toUpperCase()] : null,
    sort: `${search.order_by}_${search.sort}`,
  };
  return page(call.request, listThreads(call, threads, filter), (thread) => row(call, thread));
};

const threadRoute = (call: Call, thread: Thread, route: string): Reply => {
  const { request } = call;
  switch (route) {
    case "notes": {
      const notes = thread.discussions.flatMap((discussion) => discussion.notes.map((note) => ({ discussion, note })));
      const key = request.search.order_by === "updated_at" ? "updatedAt" : "at";
      notes.sort((a, b) => (a.note[key] - b.note[key]) * (request.search.sort === "asc" ? 1 : -1));
      return signedIn(call, () =>
        page(request, notes, ({ discussion, note }) => show.noteRow(call, thread, discussion, note)),
      );
    }
    case "discussions":
      return signedIn(call, () =>
        page(request, thread.discussions, (discussion) => {
          const notes = discussion.notes.flatMap((note) => show.noteRow(call, thread, discussion, note) ?? []);
          return notes.length ? { id: discussion.id, individual_note: !discussion.resolvable, notes } : undefined;
        }),
      );
    case "resource_state_events":
      return signedIn(call, () =>
        page(request, thread.stateEvents, (event) => ({
          id: event.id,
          user: user(call, event.user),
          created_at: time(event.at),
          resource_type: thread.kind,
          resource_id: thread.id,
          source_commit: null,
          source_merge_request_id: event.source?.id ?? null,
          state: event.state,
        })),
      );
    default:
      return noRoute();
  }
};

const issueRoute = (call: Call, issue: Issue, route: string): Reply => {
  const list = (rows: Array<MergeRequest>) => page(call.request, rows, (row) => show.mergeRequestRow(call, row));
  if (route === "") return json(show.issueRow(call, issue));
  if (route === "closed_by") return list(access.closingMergeRequests(call, issue));
  return route === "related_merge_requests"
    ? list(access.relatedMergeRequests(call, issue))
    : threadRoute(call, issue, route);
};

const mergeRequestRoute = (call: Call, thread: MergeRequest, route: string): Reply => {
  const { request, world } = call;
  const { closes = [], mentions = [], reviewers = {} } = thread.input;
  const issues = (links: Array<number | string>) => {
    const all = new Set(links.flatMap((link) => access.linked(world, thread, link) ?? []));
    const visible = [...all].filter((issue) => typeof issue === "string" || access.seesThread(call, issue));
    return page(request, visible, (issue) =>
      typeof issue === "string" ? { title: `External Issue ${issue}`, id: issue } : show.issueRow(call, issue),
    );
  };
  switch (route) {
    case "":
      return json(show.mergeRequestDetail(call, thread, request.search.include_diverged_commits_count === "true"));
    case "approvals":
      return json(show.approvalsDetail(call, thread));
    case "approval_state":
      return world.enterprise ? signedIn(call, () => json(show.approvalState(call, thread))) : noRoute();
    case "reviewers":
      return page(request, Object.entries(reviewers), ([name, state]) => ({
        user: user(call, name),
        state,
        created_at: time(thread.createdAt),
      }));
    case "diffs":
      return world.since("15.7") ? page(request, show.diffRows(call, thread), (row) => row) : noRoute();
    case "raw_diffs":
      return world.since("17.9") ? text(show.rawDiff(call, thread)) : noRoute();
    case "changes":
      return json({ ...show.mergeRequestDetail(call, thread, false), changes: show.diffRows(call, thread) });
    case "versions":
      return signedIn(call, () => page(request, [thread], show.versionRow));
    case `versions/${thread.id}`:
      return signedIn(call, () => json({ ...show.versionRow(thread), diffs: show.diffRows(call, thread) }));
    case "commits":
      return page(request, thread.commits.toReversed(), ({ sha, at }) => ({
        id: sha,
        short_id: sha.slice(0, 8),
        title: "Change",
        author_name: thread.author,
        committed_date: time(at),
      }));
    case "pipelines":
      return page(
        request,
        thread.pipelines.filter(({ project }) => access.seesPipelines(call, project)).reverse(),
        (row) => pipelineRow(call, row),
      );
    case "closes_issues":
      return issues(closes);
    case "related_issues":
      return signedIn(call, () => issues([...closes, ...mentions]));
    default:
      return threadRoute(call, thread, route);
  }
};

const pipelineRoute = (call: Call, project: Project, id: string | undefined, route: string): Reply => {
  const { request, world } = call;
  if (!access.seesPipelines(call, project)) return refuse(403, "Forbidden");
  const { ref, sha, include_retried } = request.search;
  const listed = listPipelines(call, project, ref).filter((each) => !sha || each.sha === sha);
  if (id === undefined) return page(request, listed, (row) => pipelineRow(call, row));
  const pipeline = id === "latest" ? listed[0] : world.pipelines.get(Number(id));
  if (pipeline?.project !== project) return refuse(404, "Not found");
  if (route === "") return json(pipelineDetail(call, pipeline));
  const kind =
    route === "jobs"
      ? "build"
      : route === "bridges" || (route === "trigger_jobs" && world.since("19.2"))
        ? "bridge"
        : undefined;
  if (!kind) return noRoute();
  const scopes = request.search.scope ? [request.search.scope] : repeated(call, "scope");
  const wanted = (job: Job) =>
    job.kind === kind &&
    (include_retried === "true" || !job.input.retried) &&
    (!scopes.length || scopes.includes(jobStatus(job)));
  return page(request, pipeline.jobs.filter(wanted).reverse(), (job) => jobRow(call, job));
};

const repositoryRoute = (call: Call, project: Project, [part, name = "", rest]: Array<string>): Reply => {
  const { request, world } = call;
  const files = new Map(Object.entries(project.input.files ?? {}));
  if (part === "tree") {
    const entries = listTree([...files.keys()], request.search.path ?? "", request.search.recursive === "true");
    if (entries.length === 0 && world.since("17.7")) return refuse(404, "Tree Not Found");
    return page(request, entries, (entry) => ({
      id: shaOf(entry.path),
      ...entry,
      mode: entry.type === "tree" ? "040000" : "100644",
    }));
  }
  if (part === "files" && rest === "raw")
    return files.has(name) ? text(files.get(name) ?? "") : refuse(404, "File Not Found");
  if (part === "commits" && rest === undefined) {
    const merged = [...world.pipelines.values()].find(({ sha, sourceSha }) => sha === name && sha !== sourceSha);
    return merged
      ? json({ id: name, parent_ids: [shaOf(`base ${project.id}`), merged.sourceSha] })
      : refuse(404, "Commit Not Found");
  }
  if (part !== "commits" || rest !== "statuses") return noRoute();
  if (!access.seesPipelines(call, project)) return refuse(403, "Forbidden");
  const { pipeline_id, all } = request.search;
  const statuses = [...world.jobs.values()].filter(
    ({ pipeline, input, kind }) =>
      pipeline.project === project &&
      pipeline.sha === name &&
      kind !== "bridge" &&
      (!pipeline_id || pipeline.id === Number(pipeline_id)) &&
      (all === "true" || !input.retried),
  );
  return signedIn(call, () => page(request, statuses, (job) => commitStatus(call, job)));
};

const trainCar = (call: Call, thread: MergeRequest | undefined): Reply => {
  const pipeline = thread?.state === "opened" && isPremium(call.world, thread) ? currentPipeline(thread) : undefined;
  if (!thread || pipeline?.input.kind !== "train") return refuse(404, "Not found");
  const merge_request = {
    id: thread.id,
    iid: thread.iid,
    project_id: thread.project.id,
    web_url: call.world.threadUrl(thread),
  };
  return json({
    id: pipeline.iid,
    merge_request,
    pipeline: pipelineRow(call, pipeline),
    target_branch: targetBranch(thread),
    status: "fresh",
  });
};

const projectRoute = (call: Call, project: Project, [collection, ...parts]: Array<string>): Reply => {
  const { request, world } = call;
  const [id] = parts;
  const route = parts.slice(1).join("/");
  switch (collection) {
    case undefined:
      return json(projectDetail(call, project));
    case "languages":
      return json(project.input.languages ?? {});
    case "issues": {
      if (project.input.issuesEnabled === false) return refuse(403, "Forbidden");
      if (id === undefined) return threadList(call, project.issues.values(), show.issueRow);
      const issue = project.issues.get(Number(id));
      return issue && access.seesThread(call, issue) ? issueRoute(call, issue, route) : refuse(404, "Not found");
    }
    case "merge_requests": {
      if (id === undefined) return threadList(call, project.mergeRequests.values(), show.mergeRequestRow);
      const thread = project.mergeRequests.get(Number(id));
      return thread ? mergeRequestRoute(call, thread, route) : refuse(404, "Not found");
    }
    case "members": {
      const rows = [...access.members(project, id === "all")].map(([name, access_level]) => ({
        ...user(call, name),
        access_level,
      }));
      const wanted = id === "all" ? route : id;
      const one = rows.find((row) => row.id === Number(wanted));
      const ids = repeated(call, "user_ids");
      if (wanted) return signedIn(call, () => (one ? json(one) : refuse(404, "Not found")));
      return signedIn(call, () =>
        page(
          request,
          rows.filter((row) => !ids.length || ids.includes(String(row.id))),
          (row) => row,
        ),
      );
    }
    case "pipelines":
      return pipelineRoute(call, project, id, route);
    case "jobs":
      return signedIn(call, () => {
        const job = world.jobs.get(Number(id));
        if (!access.seesPipelines(call, project)) return refuse(403, "Forbidden");
        if (job?.kind !== "build" || job.pipeline.project !== project) return refuse(404, "Not found");
        return route === "trace" ? text(job.input.trace ?? "") : route === "" ? json(jobRow(call, job)) : noRoute();
      });
    case "repository":
      return repositoryRoute(call, project, parts);
    case "merge_trains":
      return world.enterprise && id === "merge_requests"
        ? signedIn(call, () => trainCar(call, project.mergeRequests.get(Number(route))))
        : noRoute();
    default:
      return noRoute();
  }
};

/** `path` is what follows `/api/v4`. */
export const answerRest = (call: Call, path: string): Reply => {
  const { request, world } = call;
  if (request.method !== "GET" && request.method !== "HEAD") return refuse(405, "Method Not Allowed");
  switch (path) {
    case "/user":
      return signedIn(call, (viewer) => json({ ...user(call, viewer), bot: access.isBot(viewer) }));
    case "/version":
    case "/metadata":
      return signedIn(call, () =>
        json({
          version: world.version + (world.enterprise ? "-ee" : ""),
          revision: "0000000",
          enterprise: world.enterprise,
        }),
      );
    case "/personal_access_tokens/self":
      return signedIn(call, (viewer) =>
        json({
          id: 1,
          name: "fake",
          active: true,
          revoked: false,
          scopes: call.scopes,
          user_id: world.userId(viewer),
          expires_at: null,
        }),
      );
    case "/merge_requests":
      return threadList(call, access.allMergeRequests(world), show.mergeRequestRow, "created_by_me");
  }
  const [, root, name = "", ...parts] = path.split("/").map(decodeURIComponent);
  if (root !== "projects") return noRoute();
  const project = access.visibleProject(call, name);
  if (!project) return refuse(404, "Project Not Found");
  if (name === String(project.id) || name.toLowerCase() === project.path.toLowerCase())
    return projectRoute(call, project, parts);
  const location = request.url.replace(/\/api\/v4\/projects\/[^/?]+/, `/api/v4/projects/${project.id}`);
  return text(`This resource has been moved permanently to ${location}`, 301, { location });
};
