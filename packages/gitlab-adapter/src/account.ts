import type { AuthoredPage, Diagnosis, Gap, MyPullRequestsRequest, RateLimit, Viewer } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Api } from "./api/api.ts";
import { decoded } from "./api/project-query.ts";
import { maybe, Paged, type Project, type Thread, User, WholeThread } from "./api/rows.ts";
import { myList } from "./api/selections.ts";
import type { GitLabError } from "./errors.ts";
import { allowsGraphql, isInState, listOf, readRestPage, wholePage } from "./thread/cursor.ts";
import { headerOf, repositoryOfRow } from "./thread/headers.ts";

const viewerOf = (api: Api, { id, username }: User): Viewer => ({
  login: username,
  id: api.idOf("User", id ?? username),
});

const readUser = (api: Api) => api.transport.page(api.route("/user", "the token's account"), User);

export const readViewer = (api: Api) =>
  Effect.andThen(
    api.transport.requireToken,
    Effect.map(readUser(api), ({ value }) => viewerOf(api, value)),
  );

const Mine = Schema.Struct({ current_user: Schema.Struct({ ...User.fields, page: maybe(Paged(WholeThread)) }) });

const UNPLACED: Gap = {
  reason: "forbidden",
  message: "GitLab did not name the project of some merge requests, which are left out.",
};

const readMyRows = Effect.fnUntraced(function* (api: Api, request: MyPullRequestsRequest) {
  const { role = "author" } = request;
  const list = listOf(request, true);
  const subject = "your merge requests";
  const answer = allowsGraphql(request) ? yield* api.graphql(myList(role, list), subject) : "refused";
  const user = typeof answer === "string" ? undefined : decoded(Mine, answer.data)?.current_user;
  const page = wholePage(user?.page);
  if (user && page) return { viewer: viewerOf(api, user), ...page };
  const viewer = yield* readViewer(api);
  const search = role === "author" ? { scope: "created_by_me" } : { scope: "all", reviewer_username: viewer.login };
  return { viewer, ...(yield* readRestPage(api, { path: "/merge_requests", subject, search }, request, list)) };
});

const projectOf = (api: Api, row: Thread): Project | undefined => {
  if (row.project) return row.project;
  const name = repositoryOfRow(api, row);
  return name && row.project_id
    ? { id: row.project_id, path_with_namespace: name.slice(api.nameOf("").length) }
    : undefined;
};

export const readMine = Effect.fnUntraced(function* (
  api: Api,
  request: MyPullRequestsRequest,
): Effect.fn.Return<AuthoredPage, GitLabError> {
  yield* api.transport.requireToken;
  const { viewer, rows, next } = yield* readMyRows(api, request);
  const isMine = (user: User | null | undefined) => user?.username === viewer.login;
  const wanted = rows.filter(isInState(request)).filter(({ author }) => request.role !== "reviewer" || !isMine(author));
  const headers = wanted.flatMap((row) => {
    const project = projectOf(api, row);
    const levelOf = (user: User | null | undefined) =>
      isMine(user) ? (project?.max_access_level?.integer_value ?? undefined) : undefined;
    return project ? [headerOf(api, { project, kind: "pull_request", row }, levelOf)] : [];
  });
  return { viewer, headers, next, incomplete: headers.length < wanted.length ? UNPLACED : null };
});

const limitIn = (headers: Headers): RateLimit | null => {
  const [limit, remaining, reset] = ["limit", "remaining", "reset"].map((name) =>
    Number.parseInt(headers.get(`ratelimit-${name}`) ?? "", 10),
  );
  if (!limit || remaining === undefined || Number.isNaN(remaining) || !reset) return null;
  return { limit, remaining, reset_at: new Date(reset * 1000).toISOString() };
};

const Token = Schema.Struct({ scopes: Schema.Array(Schema.String) });

export const diagnose = Effect.fnUntraced(function* (api: Api): Effect.fn.Return<Diagnosis, GitLabError> {
  const limits = (core: RateLimit | null) => ({ core, graphql: null, search: null });
  if (!(yield* api.signedIn)) {
    // Any answer shows that the server is reached, and a refusal is the only one that costs it nothing.
    yield* Effect.catch(readUser(api), (error) =>
      error.reason === "token_required" ? Effect.void : Effect.fail(error),
    );
    return { authenticated: false, login: null, scopes: null, limits: limits(null) };
  }
  const { value, headers } = yield* readUser(api);
  // An OAuth token, as glab's login may be, is not one of these.
  const token = yield* Effect.orElseSucceed(
    api.get("/personal_access_tokens/self", "the token", Token),
    () => undefined,
  );
  return {
    authenticated: true,
    login: value.username,
    scopes: token?.scopes ?? null,
    limits: limits(limitIn(headers)),
  };
});
