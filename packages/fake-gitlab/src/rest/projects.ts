import { members, visibleProject } from "../world/access.ts";
import { listThreads } from "../world/lists.ts";
import type { Project, View } from "../world/model.ts";

export const time = (ms: number | null): string | null => (ms === null ? null : new Date(ms).toISOString());

/** It never says whether the account is a bot. */
export const user = ({ world }: View, username: string) => ({
  id: world.userId(username),
  username,
  name: username,
  state: "active",
  avatar_url: null,
  web_url: `${world.url}/${username}`,
});

const basics = ({ world }: View, { id, path, input, createdAt }: Project) => {
  const groups = path.split("/");
  const name = groups.pop();
  return {
    id,
    description: input.description ?? null,
    name,
    name_with_namespace: path.replaceAll("/", " / "),
    path: name,
    path_with_namespace: path,
    created_at: time(createdAt),
    default_branch: input.defaultBranch ?? "main",
    topics: input.topics ?? [],
    http_url_to_repo: `${world.url}/${path}.git`,
    web_url: `${world.url}/${path}`,
    forks_count: [...world.projects].filter((each) => each.input.forkOf === path).length,
    star_count: input.stars ?? 0,
    last_activity_at: time(createdAt),
    visibility: input.visibility ?? "public",
    namespace: { name: groups.at(-1), path: groups.at(-1), kind: "group", full_path: groups.join("/") },
  };
};

/** Without a token there are no settings in it. */
export const projectDetail = (view: View, project: Project) => {
  if (!view.viewer) return basics(view, project);
  const { input } = project;
  const parent = visibleProject(view, input.forkOf);
  const access = (level: number | undefined) => (level ? { access_level: level, notification_level: 3 } : null);
  return {
    ...basics(view, project),
    archived: input.archived ?? false,
    empty_repo: false,
    issues_enabled: input.issuesEnabled ?? true,
    merge_requests_enabled: true,
    jobs_enabled: true,
    public_jobs: input.publicJobs ?? true,
    open_issues_count:
      input.issuesEnabled === false
        ? undefined
        : listThreads(view, project.issues.values(), { state: "opened" }).length,
    forked_from_project: parent && basics(view, parent),
    only_allow_merge_if_pipeline_succeeds: input.pipelineMustSucceed ?? false,
    allow_merge_on_skipped_pipeline: input.allowSkippedPipeline ?? false,
    only_allow_merge_if_all_discussions_are_resolved: input.discussionsMustBeResolved ?? false,
    merge_method: input.mergeMethod ?? "merge",
    permissions: {
      project_access: access(members(project, false).get(view.viewer)),
      group_access: access(input.inheritedMembers?.[view.viewer]),
    },
  };
};
