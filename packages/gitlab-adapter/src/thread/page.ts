import type { RepositoryRef, ThreadPage, ThreadPageRequest } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Api, pathOf, projectRoute } from "../api/api.ts";
import { decoded, openProject } from "../api/project-query.ts";
import { keyOf, maybe, Paged, Project, timeOrNull, WholeThread } from "../api/rows.ts";
import { DEFAULT_BRANCH, threadList } from "../api/selections.ts";
import type { GitLabError } from "../errors.ts";
import { readLevels } from "../people.ts";
import { allowsGraphql, isInState, listOf, readRestPage, wholePage } from "./cursor.ts";
import { headerOf, ROUTES } from "./headers.ts";
import { membersPart } from "./look-up.ts";

const Listing = Schema.Struct({
  page: maybe(Paged(WholeThread)),
  newest: maybe(Schema.Array(Schema.Struct({ updated_at: Schema.String }))),
  open: maybe(Schema.Struct({ count: maybe(Schema.Finite) })),
});

const readRows = Effect.fnUntraced(function* (api: Api, path: string, request: ThreadPageRequest) {
  const { kind } = request;
  const list = listOf(request, kind === "pull_request");
  const subject = api.nameOf(path);
  const { project, found } = allowsGraphql(request)
    ? yield* openProject(api, path, [threadList(kind, list), DEFAULT_BRANCH, ...(yield* membersPart(api))])
    : { project: yield* api.get(projectRoute(path), subject, Project), found: null };
  const listing = decoded(Listing, found?.fields);
  const page = wholePage(listing?.page);
  if (page)
    return { project, ...page, newest: listing?.newest?.[0]?.updated_at, open_count: listing?.open?.count ?? null };

  if (kind === "issue" && project.issues_enabled === false)
    return { project, rows: [], next: null, newest: null, open_count: 0 };
  const route = { path: `${projectRoute(keyOf(project.id))}/${ROUTES[kind]}`, subject };
  const { rows, next, total } = yield* readRestPage(api, route, request, list);
  const openInProject = kind === "issue" ? (project.open_issues_count ?? null) : null;
  return {
    project,
    rows,
    next,
    newest: list.state === "all" && request.after === null ? rows[0]?.updated_at : null,
    open_count: list.state === "opened" ? total : openInProject,
  };
});

export const readPage = Effect.fnUntraced(function* (
  api: Api,
  repository: RepositoryRef,
  request: ThreadPageRequest,
): Effect.fn.Return<ThreadPage, GitLabError> {
  const { project, rows, next, newest, open_count } = yield* readRows(api, pathOf(repository), request);
  const wanted = rows.filter(isInState(request));
  const levelOf = yield* readLevels(
    api,
    project,
    wanted.map(({ author }) => author),
  );
  return {
    repository: { id: api.idOf("Project", project.id), ref: api.nameOf(project.path_with_namespace) },
    headers: wanted.map((row) => headerOf(api, { project, kind: request.kind, row }, levelOf)),
    next,
    newest_update: timeOrNull(newest),
    oldest_update: timeOrNull(rows.at(-1)?.updated_at),
    open_count,
    open_total: null,
  };
});
