import {
  formatRepositoryRef,
  linkedReferences,
  type Reference,
  type RepositoryRef,
  splitRepositoryPath,
  type ThreadHeader,
  type ThreadKind,
  type ThreadState,
  threadName,
} from "@pullscope/core";
import * as Result from "effect/Result";
import { type Api, projectRoute } from "../api/api.ts";
import { type ClosingIssue, keyOf, numberOf, type Project, type Thread, timeOf, timeOrNull } from "../api/rows.ts";
import { actorOf, associationOf, type LevelOf } from "../people.ts";

export const ROUTES = { issue: "issues", pull_request: "merge_requests" } as const;

/** A thread with its project. */
export interface Located {
  readonly project: Project;
  readonly kind: ThreadKind;
  readonly row: Thread;
}

export const threadRoute = ({ project, kind, row }: Located): string =>
  `${projectRoute(keyOf(project.id))}/${ROUTES[kind]}/${row.iid}`;

export const nameOfThread = (api: Api, { project, kind, row }: Located): string =>
  threadName({ repository: api.nameOf(project.path_with_namespace), number: numberOf(row.iid), kind });

export const repositoryAt = (api: Api, path: string): RepositoryRef => ({
  forge: "gitlab",
  host: api.server.host,
  ...splitRepositoryPath(path),
});

/** The name of the project of a row in a list that spans projects. Older servers tell it only in the link. */
export const repositoryOfRow = (api: Api, { references, web_url }: typeof ClosingIssue.Type): string | undefined => {
  if (references?.full) return api.nameOf(references.full.replace(/[#!]\d+$/, ""));
  return Result.getOrUndefined(Result.map(api.parser.thread(web_url ?? ""), formatRepositoryRef));
};

/** `locked` is the moment in which a merge is made. */
export const stateOf = (state: string): ThreadState => (state === "closed" || state === "merged" ? state : "open");

export const defaultBranchOf = (project: Project): string | null =>
  project.repository?.root_ref ?? project.default_branch ?? null;

/** No list tells what a merge request closes, so this applies GitLab's default rule to its title and description. */
export const closingReferences = (api: Api, { project, row }: Located): Array<Reference> => {
  const branch = defaultBranchOf(project);
  if (branch !== null && branch !== row.target_branch) return [];
  const home = repositoryAt(api, project.path_with_namespace);
  const named = linkedReferences(`${row.title}\n${row.description ?? ""}`, home, api.parser);
  return [
    ...new Map(named.filter(({ closes, ref }) => closes && ref.kind === "issue").map((it) => [it.name, it])).values(),
  ];
};

export const headerOf = (api: Api, located: Located, levelOf: LevelOf): ThreadHeader => {
  const { project, kind, row } = located;
  const path = project.path_with_namespace;
  const state = stateOf(row.state);
  const isIssue = kind === "issue";
  const merged_at = state === "merged" ? timeOf(row.merged_at ?? row.updated_at) : null;
  const isDuplicate = state === "closed" && (row.closed_as_duplicate_of ?? row._links?.closed_as_duplicate_of);
  return {
    id: api.idOf(isIssue ? "Issue" : "MergeRequest", row.id),
    repository: api.nameOf(path),
    repository_id: api.idOf("Project", project.id),
    number: numberOf(row.iid),
    kind,
    url: row.web_url ?? `${api.server.server_url}/${path}/-/${ROUTES[kind]}/${row.iid}`,
    title: row.title,
    body: row.description ?? "",
    state,
    state_reason: isDuplicate ? "duplicate" : null,
    draft: row.draft ?? row.work_in_progress ?? false,
    locked: row.discussion_locked ?? false,
    author: actorOf(row.author),
    author_association: associationOf(levelOf(row.author)),
    labels: (row.labels ?? []).map((label) => (typeof label === "string" ? label : label.title)),
    assignees: (row.assignees ?? []).map(({ username }) => username),
    created_at: timeOf(row.created_at),
    updated_at: timeOf(row.updated_at),
    closed_at: state === "closed" ? timeOrNull(row.closed_at) : merged_at,
    merged_at,
    comments_count: row.user_notes_count ?? null,
    head_sha: row.sha ?? null,
    closes: isIssue ? [] : closingReferences(api, located).map(({ name }) => name),
    open_blockers: row.blocked_by_count ?? null,
  };
};
