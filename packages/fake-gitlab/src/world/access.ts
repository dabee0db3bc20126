import type { Issue, MergeRequest, Note, Project, Thread, View, World } from "./model.ts";

const REPORTER = 20;
const ROLES: Record<number, string> = {
  10: "Guest",
  15: "Planner",
  20: "Reporter",
  30: "Developer",
  40: "Maintainer",
  50: "Owner",
};

export const roleName = (level: number): string | null => ROLES[level] ?? null;

export const isBot = (username: string): boolean => /^(project|group)_\d+_bot|-bot$/.test(username);

export const members = ({ input }: Project, inherited = true): Map<string, number> =>
  new Map(Object.entries({ ...(inherited && input.inheritedMembers), ...input.members }));

export const levelOf = (project: Project, username: string | undefined): number =>
  members(project).get(username ?? "") ?? 0;

export const seesProject = ({ world, viewer }: View, project: Project): boolean => {
  const { visibility = "public" } = project.input;
  if (!world.projects.has(project)) return false;
  return visibility === "public" || (visibility === "internal" && viewer !== undefined) || levelOf(project, viewer) > 0;
};

export const visibleProject = (view: View, pathOrId: string | undefined): Project | undefined => {
  const project = view.world.find(pathOrId ?? "");
  return project && seesProject(view, project) ? project : undefined;
};

export const seesPipelines = (view: View, project: Project): boolean =>
  seesProject(view, project) && (project.input.publicJobs !== false || levelOf(project, view.viewer) >= REPORTER);

export const seesThread = (view: View, thread: Thread): boolean => {
  if (!seesProject(view, thread.project)) return false;
  if (thread.kind === "MergeRequest") return true;
  if (thread.project.input.issuesEnabled === false) return false;
  if (!thread.input.confidential || levelOf(thread.project, view.viewer) >= REPORTER) return true;
  return [thread.author, ...(thread.input.assignees ?? [])].includes(view.viewer ?? "");
};

export const seesNote = ({ viewer }: View, thread: Thread, note: Note): boolean =>
  !note.internal || levelOf(thread.project, viewer) >= REPORTER;

/** The issue that a link names, the key of an external one, or undefined for one that is gone. */
export const linked = (world: World, from: MergeRequest, link: number | string): Issue | string | undefined => {
  if (typeof link === "number") return from.project.issues.get(link);
  const [path = "", iid] = link.split("#");
  return iid === undefined ? link : world.find(path)?.issues.get(Number(iid));
};

const linksTo = (world: World, from: MergeRequest, issue: Issue, field: "closes" | "mentions"): boolean =>
  from.input[field]?.some((link) => linked(world, from, link) === issue) ?? false;

export const closingMergeRequests = ({ world }: View, issue: Issue): Array<MergeRequest> =>
  [...issue.project.mergeRequests.values()].filter((from) => linksTo(world, from, issue, "closes"));

export const allMergeRequests = ({ projects }: World): Array<MergeRequest> =>
  [...projects].flatMap((project) => [...project.mergeRequests.values()]);

export const relatedMergeRequests = (view: View, issue: Issue): Array<MergeRequest> =>
  allMergeRequests(view.world).filter(
    (from) =>
      (linksTo(view.world, from, issue, "closes") || linksTo(view.world, from, issue, "mentions")) &&
      seesThread(view, from),
  );
