import {
  completeFacet,
  type Facet,
  mapFacet,
  partialFacet,
  type Repository,
  type RepositoryReading,
  type RepositoryRef,
} from "@pullscope/core";
import { type Candidate, candidatesAt, choose, toDocument } from "@pullscope/core/guidance";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Api, AT_ONCE, orUnavailable, pathOf, projectRoute, withGapOf } from "./api/api.ts";
import { openProject } from "./api/project-query.ts";
import { keyOf, type Project, timeOf, timeOrNull } from "./api/rows.ts";
import { DEFAULT_BRANCH, FACTS } from "./api/selections.ts";
import { defaultBranchOf } from "./thread/headers.ts";

const TEMPLATES = ".gitlab/merge_request_templates";
/** The folders below the root that may hold guidance. A project that moved from GitHub often keeps its `.github`. */
const FOLDERS = [".gitlab", ".github", "docs", "doc", TEMPLATES];

export const TreeEntry = Schema.Struct({ name: Schema.String, type: Schema.String });

const candidatesIn = (folder: string, name: string): Array<Candidate> =>
  folder === TEMPLATES
    ? [{ kind: "pull_request_template" as const, path: `${folder}/${name}` }].filter(() => name.endsWith(".md"))
    : candidatesAt(folder, name);

const readGuidance = Effect.fnUntraced(function* (api: Api, project: Project) {
  const ref = defaultBranchOf(project) ?? "HEAD";
  const route = `${projectRoute(keyOf(project.id))}/repository`;
  const subject = `the file list of ${api.nameOf(project.path_with_namespace)}`;
  const listings: Array<Facet<ReadonlyArray<Candidate>>> = [];
  const folders = [""];
  for (const folder of folders) {
    const entries = yield* api.list(`${route}/tree`, subject, TreeEntry, { ref, path: folder || undefined }).pipe(
      // An empty repository has no tree.
      Effect.catch((error) => (error.reason === "not_found" ? Effect.succeed(completeFacet([])) : Effect.fail(error))),
      orUnavailable,
    );
    if (entries.status === "unavailable" && folder === "") return entries;
    const below = (entries.value ?? [])
      .filter(({ type }) => type === "tree")
      .map(({ name }) => (folder ? `${folder}/${name}` : name));
    folders.push(...below.filter((path) => FOLDERS.includes(path)));
    listings.push(
      mapFacet(entries, (all) => all.flatMap(({ name, type }) => (type === "blob" ? candidatesIn(folder, name) : []))),
    );
  }
  const { chosen, gap } = choose(listings.flatMap(({ value }) => value ?? []));
  const documents = yield* Effect.forEach(
    chosen,
    (candidate) =>
      api.text(`${route}/files/${encodeURIComponent(candidate.path)}/raw`, candidate.path, { ref }).pipe(
        Effect.map((text) => completeFacet(toDocument(candidate, text))),
        orUnavailable,
      ),
    AT_ONCE,
  );
  const read = documents.flatMap(({ value }) => value ?? []);
  return gap ? partialFacet(read, gap) : withGapOf(read, [...listings, ...documents]);
});

const repositoryOf = (api: Api, project: Project): Repository => {
  const path = project.path_with_namespace;
  return {
    id: api.idOf("Project", project.id),
    ref: api.nameOf(path),
    url: project.web_url ?? `${api.server.server_url}/${path}`,
    description: project.description || null,
    default_branch: defaultBranchOf(project),
    private: (project.visibility ?? "public") !== "public",
    archived: project.archived ?? false,
    fork: project.is_forked ?? Boolean(project.forked_from_project),
    stars: project.star_count ?? 0,
    forks: project.forks_count ?? 0,
    language: project.languages?.[0]?.name ?? null,
    topics: project.topics ?? [],
    license: null,
    has_issues: project.issues_enabled ?? true,
    pull_requests_from: project.merge_requests_enabled === false ? "nobody" : null,
    open_issues: project.open_issues_count ?? null,
    open_pull_requests: project.open_merge_requests?.count ?? null,
    created_at: timeOf(project.created_at ?? ""),
    // GitLab keeps no time of the last push. This one also moves with issues and comments.
    pushed_at: timeOrNull(project.last_activity_at),
  };
};

const readRepository = Effect.fnUntraced(function* (api: Api, ref: RepositoryRef) {
  const { project } = yield* openProject(api, pathOf(ref), [FACTS, DEFAULT_BRANCH]);
  const reading: RepositoryReading = {
    repository: repositoryOf(api, project),
    guidance: yield* readGuidance(api, project),
  };
  return reading;
});

export const readRepositories = (api: Api, refs: ReadonlyArray<RepositoryRef>) =>
  Effect.forEach(refs, (ref) => Effect.result(readRepository(api, ref)), AT_ONCE);
