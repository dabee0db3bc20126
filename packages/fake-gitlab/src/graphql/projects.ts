import {
  allMergeRequests,
  levelOf,
  members,
  roleName,
  seesPipelines,
  seesProject,
  visibleProject,
} from "../world/access.ts";
import { listPipelines, listThreads, listTree } from "../world/lists.ts";
import { type Project, shaOf, type View } from "../world/model.ts";
import { pipelineNode } from "./pipelines.ts";
import { type ListArguments, threadConnection, threadNode } from "./threads.ts";
import { connection, globalId, type PageArguments, type Scope, time, userNode } from "./values.ts";

const accessLevel = (level: number) => ({
  integerValue: level,
  stringValue: roleName(level)?.toUpperCase() ?? "NO_ACCESS",
});

const repositoryNode = ({ input }: Project) => {
  const files = Object.entries(input.files ?? {});
  return {
    rootRef: input.defaultBranch ?? "main",
    empty: false,
    blobs: ({ paths, ...page }: PageArguments & { paths: Array<string> }) =>
      connection(
        files.filter(([path]) => paths.includes(path)),
        page,
        ([path, content]) => ({
          path,
          name: path.split("/").at(-1),
          oid: shaOf(content),
          size: String(Buffer.byteLength(content)),
          rawTextBlob: content,
          rawBlob: content,
        }),
      ),
    tree: ({ path, recursive }: { path: string | null; recursive: boolean }) => {
      const entries = listTree(
        files.map(([name]) => name),
        path ?? "",
        recursive,
      );
      const of = (wanted: string) => (page: PageArguments) =>
        connection(
          entries.filter(({ type }) => type === wanted),
          page,
          (entry) => entry,
        );
      return { blobs: of("blob"), trees: of("tree") };
    },
  };
};

const projectNode = (view: Scope, project: Project | null | undefined): object | null => {
  if (!project || !seesProject(view, project)) return null;
  const { world } = view;
  const { input, path, issues, mergeRequests } = project;
  return {
    id: globalId("Project", project.id),
    fullPath: path,
    name: path.split("/").at(-1),
    path: path.split("/").at(-1),
    description: input.description,
    webUrl: `${world.url}/${path}`,
    httpUrlToRepo: `${world.url}/${path}.git`,
    archived: input.archived ?? false,
    visibility: input.visibility ?? "public",
    starCount: input.stars ?? 0,
    forksCount: () => [...world.projects].filter((each) => each.input.forkOf === path).length,
    topics: input.topics ?? [],
    createdAt: time(project.createdAt),
    lastActivityAt: time(project.createdAt),
    issuesEnabled: input.issuesEnabled ?? true,
    mergeRequestsEnabled: true,
    openIssuesCount: () =>
      input.issuesEnabled === false ? null : listThreads(view, issues.values(), { state: "opened" }).length,
    isForked: input.forkOf !== undefined,
    forkedFrom: () => projectNode(view, visibleProject(view, input.forkOf)),
    maxAccessLevel: () => accessLevel(levelOf(project, view.viewer)),
    onlyAllowMergeIfPipelineSucceeds: input.pipelineMustSucceed ?? false,
    allowMergeOnSkippedPipeline: input.allowSkippedPipeline ?? false,
    onlyAllowMergeIfAllDiscussionsAreResolved: input.discussionsMustBeResolved ?? false,
    mergeRequestsFfOnlyEnabled: input.mergeMethod === "ff",
    publicJobs: input.publicJobs ?? true,
    languages: Object.entries(input.languages ?? {}).map(([name, share]) => ({ name, share })),
    repository: () => repositoryNode(project),
    projectMembers: ({
      search,
      relations,
      ...page
    }: PageArguments & { search?: string | null; relations: Array<string> | null }) => {
      if (!view.viewer) return null;
      const rows = [...members(project, relations?.includes("INHERITED"))].filter(([name]) =>
        name.includes(search ?? ""),
      );
      return connection(rows, page, ([name, level]) => ({
        __typename: input.members?.[name] ? "ProjectMember" : "GroupMember",
        user: userNode(view, name),
        accessLevel: accessLevel(level),
      }));
    },
    mergeRequest: ({ iid }: { iid: string }) => threadNode(view, mergeRequests.get(Number(iid))),
    mergeRequests: (list: ListArguments) => threadConnection(view, mergeRequests.values(), list),
    issue: ({ iid }: { iid?: string }) => threadNode(view, issues.get(Number(iid))),
    issues: (list: ListArguments) => threadConnection(view, issues.values(), list),
    pipelines: ({ ref, ...page }: PageArguments & { ref?: string | null }) =>
      seesPipelines(view, project)
        ? connection(listPipelines(view, project, ref), page, (each) => pipelineNode(view, each))
        : null,
    pipeline: ({ id, iid }: { id?: string; iid?: string }) =>
      pipelineNode(
        view,
        [...world.pipelines.values()].find(
          (each) => each.project === project && (globalId("Ci::Pipeline", each.id) === id || String(each.iid) === iid),
        ),
      ),
  };
};

export const queryRoot = (caller: View) => {
  const view: Scope = { ...caller, projectNode: (project) => projectNode(view, project) };
  const { world, viewer } = view;
  const mine = (role: "authorUsername" | "reviewerUsername") => (list: ListArguments & { includeArchived: boolean }) =>
    threadConnection(
      view,
      allMergeRequests(world).filter(({ project }) => list.includeArchived || !project.input.archived),
      { ...list, [role]: viewer },
    );
  return {
    project: ({ fullPath }: { fullPath: string }) => {
      const project = world.find(fullPath);
      // Unlike REST, this knows neither ids nor the old paths of a moved project.
      return project?.path.toLowerCase() === fullPath.toLowerCase() ? projectNode(view, project) : null;
    },
    projects: ({ fullPaths, ...page }: PageArguments & { fullPaths?: Array<string> | null }) => {
      const wanted = fullPaths?.map((path) => path.toLowerCase());
      const listed = [...world.projects].filter(
        (it) => seesProject(view, it) && (wanted?.includes(it.path.toLowerCase()) ?? true),
      );
      return connection(listed.reverse(), page, (project) => projectNode(view, project));
    },
    currentUser: viewer && {
      ...userNode(view, viewer),
      authoredMergeRequests: mine("authorUsername"),
      reviewRequestedMergeRequests: mine("reviewerUsername"),
    },
    metadata: viewer && { version: world.version + (world.enterprise ? "-ee" : ""), enterprise: world.enterprise },
  };
};
