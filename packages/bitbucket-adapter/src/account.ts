import type { AuthoredPage, Diagnosis, Facet, Gap, MyPullRequestsRequest, ThreadHeader, Viewer } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Api, orGap, repositoryPath } from "./api.ts";
import { failed, unavailable } from "./errors.ts";
import { headerOf, loginOf, repositoryNamed } from "./header.ts";
import { pullQuery } from "./pull-lists.ts";
import { Account, Membership, Pull, Repository } from "./replies.ts";
import { HOST } from "./settings.ts";

/** Review requests can be listed only repository by repository, at a request each. */
const REVIEWED_REPOSITORIES = 30;

const readAccount = (api: Api) =>
  Effect.andThen(api.requireToken, api.page(api.route("your account", "/user"), Account)).pipe(
    Effect.mapError((error) =>
      error.reason === "forbidden"
        ? unavailable(
            "user_token_required",
            "Access forbidden: Bitbucket names no account for this token, as with an access token. To list your pull requests, set an API token in BITBUCKET_TOKEN and its address in BITBUCKET_EMAIL.",
          )
        : error,
    ),
  );

const viewerOf = (account: typeof Account.Type): Viewer => ({ login: loginOf(account), id: `${HOST}/${account.uuid}` });

export const readViewer = (api: Api) => Effect.map(readAccount(api), ({ value }) => viewerOf(value));

export const diagnose = Effect.fnUntraced(function* (api: Api) {
  const authenticated = (yield* api.credentials) !== null;
  const limits = { core: null, graphql: null, search: null };
  const nameless: Diagnosis = { authenticated, login: null, scopes: null, limits };
  if (!authenticated) return nameless;
  return yield* readAccount(api).pipe(
    Effect.map(({ value, headers }): Diagnosis => {
      const scopes = headers.get("x-oauth-scopes")?.match(/[^\s,]+/g) ?? null;
      return { ...nameless, login: loginOf(value), scopes };
    }),
    Effect.catchIf(
      ({ reason }) => reason === "user_token_required" || reason === "missing_scope",
      () => Effect.succeed(nameless),
    ),
  );
});

const gapsOf = (facets: ReadonlyArray<Facet<unknown>>): Array<Gap> =>
  facets.flatMap((facet) => {
    if (facet.status === "complete") return [];
    const { status: _status, value: _value, ...gap } = facet;
    return gap;
  });

/** The repositories that were updated last, in all the workspaces together. */
const reviewedRepositories = Effect.fnUntraced(function* (api: Api, workspaces: ReadonlyArray<string>) {
  const lists = yield* Effect.forEach(
    workspaces,
    (slug) => {
      const route = api.route(`the repositories of ${slug}`, `/repositories/${encodeURIComponent(slug)}`, [
        ["pagelen", "100"],
        ["sort", "-updated_on"],
      ]);
      return orGap(api.list(route, Repository, (rows) => rows.length > REVIEWED_REPOSITORIES));
    },
    { concurrency: 4 },
  );
  const all = lists
    .flatMap(({ value }) => value ?? [])
    .sort((a, b) => Date.parse(b.updated_on ?? "") - Date.parse(a.updated_on ?? ""));
  const capped: Gap = {
    reason: "repository_cap",
    message: `Bitbucket lists review requests only by repository, and only the ${REVIEWED_REPOSITORIES} that were updated last were asked. Give the refs of any others.`,
  };
  return {
    lists: all.slice(0, REVIEWED_REPOSITORIES).map(({ full_name }) => ({
      name: full_name,
      path: `${repositoryPath(repositoryNamed(full_name))}/pullrequests`,
    })),
    gaps: [...gapsOf(lists), ...(all.length > REVIEWED_REPOSITORIES ? [capped] : [])],
  };
});

/** Several lists are merged into one, so a cursor is the last row that was given, and not a page of any of them. */
const Position = Schema.Struct({
  at: Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 1e14 })),
  number: Schema.Int,
  id: Schema.String,
});
type Position = typeof Position.Type;

const positionOf = ({ updated_at, number, id }: ThreadHeader): Position => ({ at: Date.parse(updated_at), number, id });

const newestFirst = (a: Position, b: Position) => b.at - a.at || b.number - a.number || a.id.localeCompare(b.id, "en");

const readCursor = (cursor: string) =>
  Effect.mapError(Schema.decodeUnknownEffect(Schema.fromJsonString(Position))(cursor), () =>
    failed("invalid_cursor", "Invalid cursor: it is damaged, or belongs to another list. Start again without it."),
  );

export const myPullRequests = Effect.fnUntraced(function* (api: Api, request: MyPullRequestsRequest) {
  const { state, size, role } = request;
  const after = request.after === null ? null : yield* readCursor(request.after);
  const { value: account } = yield* readAccount(api);
  const memberships = yield* api.list(
    api.route("your workspaces", "/user/workspaces", [["pagelen", "100"]]),
    Membership,
  );
  const workspaces = (memberships.value ?? []).map(({ workspace }) => workspace.slug);
  const authoredIn = (slug: string) => ({
    name: slug,
    path: `/workspaces/${encodeURIComponent(slug)}/pullrequests/${encodeURIComponent(account.uuid)}`,
  });
  const { lists, gaps } =
    role === "reviewer"
      ? yield* reviewedRepositories(api, workspaces)
      : { lists: workspaces.map(authoredIn), gaps: [] };
  const query = pullQuery(state, [
    ...(role === "reviewer" ? [`reviewers.uuid=${JSON.stringify(account.uuid)}`] : []),
    ...(after ? [`updated_on<${new Date(after.at + 1_000).toISOString().slice(0, 19)}+00:00`] : []),
  ]);

  const wanted = (name: string, pulls: ReadonlyArray<Pull>) =>
    pulls
      .filter(({ author }) => role !== "reviewer" || author?.uuid !== account.uuid)
      .map((pull) => headerOf(pull, repositoryNamed(name)))
      .filter((header) => state === "all" || (header.state === "open") === (state === "open"))
      .filter((header) => after === null || newestFirst(after, positionOf(header)) < 0);
  const read = yield* Effect.forEach(
    lists,
    ({ name, path }) => {
      // Rows of one moment come in any order, so the reading goes on past those that tie with the page's last.
      const enough = (pulls: ReadonlyArray<Pull>) => {
        const rows = wanted(name, pulls);
        return rows.length > size && rows.at(-1)?.updated_at !== rows[size - 1]?.updated_at;
      };
      const pulls = orGap(api.list(api.route(`your pull requests in ${name}`, path, query), Pull, enough));
      return Effect.map(pulls, (facet) => ({ facet, headers: wanted(name, facet.value ?? []) }));
    },
    { concurrency: 4 },
  );
  const distinct = new Map(read.flatMap(({ headers }) => headers.map((header) => [header.id, header] as const)));
  const all = [...distinct.values()].sort((a, b) => newestFirst(positionOf(a), positionOf(b)));
  const last = all.length > size ? all[size - 1] : undefined;
  const page: AuthoredPage = {
    viewer: viewerOf(account),
    headers: all.slice(0, size),
    next: last ? JSON.stringify(positionOf(last)) : null,
    incomplete: [...gapsOf([memberships, ...read.map(({ facet }) => facet)]), ...gaps][0] ?? null,
  };
  return page;
});
