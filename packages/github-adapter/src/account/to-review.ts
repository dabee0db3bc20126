import {
  type AuthoredPage,
  type Gap,
  gapOfProblem,
  type PageRequest,
  sameLogin,
  splitRepositoryPath,
  type ThreadHeader,
  threadName,
  type Viewer,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Apis } from "../apis.ts";
import { endOf, readPage, type Step } from "../cursor.ts";
import { type GitHubError, invalidCursor } from "../errors.ts";
import { ToReviewPageOperation } from "../generated/operations.ts";
import { errorsUnder, whyNull } from "../graphql/field-errors.ts";
import { sift } from "../graphql/rows.ts";
import { getPull } from "../pull-request/from-rest.ts";
import { SEARCH_CAP, searchPage } from "../rest/search.ts";
import { toHeader } from "../thread/graphql-headers.ts";
import { Issue, pullHeader, repositoryInLinks } from "../thread/rest-headers.ts";
import { ssoGap, TIMED_OUT } from "./authored.ts";
import { asPerson, refusedAsApp, restViewer } from "./viewer.ts";

// No one search finds both what awaits your review and what you reviewed, so two are read side by side and merged.

const subject = "the pull requests that you review";

/** `review-requested` also finds requests to your teams. */
const QUERIES = { requested: "is:pr is:open review-requested:@me", reviewed: "is:pr is:open reviewed-by:@me" };

const CAPPED: Gap = { reason: "search_cap", message: `GitHub's search lists only the newest ${SEARCH_CAP}.` };

/** A page of one search, and how many of its rows were given already. */
const Place = Schema.Struct({ page: Schema.NullOr(Schema.String), given: Schema.Finite });
type Place = typeof Place.Type;

/** `last` names the rows given last, since a row that both searches find can end one page and begin the next. */
const Places = Schema.fromJsonString(
  Schema.Struct({ requested: Place, reviewed: Place, last: Schema.Array(Schema.String) }),
);

const REMEMBERED = 10;

const START: Place = { page: null, given: 0 };

const placesOf = ({ from }: Step) =>
  from
    ? Effect.mapError(Schema.decodeUnknownEffect(Places)(from.at), invalidCursor)
    : Effect.succeed({ requested: START, reviewed: START, last: [] });

interface Row {
  /** Both are absent from a row that GitHub withheld. */
  readonly key?: string;
  readonly updated_at?: string;
  readonly header: Effect.Effect<ThreadHeader, GitHubError>;
}

interface Found {
  readonly place: Place;
  readonly rows: ReadonlyArray<Row>;
  readonly next: string | null;
  readonly gap: Gap | null;
}

const timeOf = ({ updated_at }: Row) => (updated_at ? Date.parse(updated_at) : Number.MAX_SAFE_INTEGER);

const merged = Effect.fnUntraced(function* (
  step: Step,
  last: ReadonlyArray<string>,
  viewer: Viewer,
  requested: Found,
  reviewed: Found,
): Effect.fn.Return<AuthoredPage, GitHubError> {
  const walks = [requested, reviewed].map((found) => ({ ...found, given: found.place.given }));
  const taken = new Map<unknown, Row>();
  // Past the end of one search's page, its next page may hold something newer than the other's next row.
  while (walks.every(({ rows, given, next }) => given < rows.length || next === null)) {
    const [newest] = walks
      .flatMap((walk) => walk.rows.slice(walk.given, walk.given + 1).map((row) => ({ walk, row })))
      .sort((a, b) => timeOf(b.row) - timeOf(a.row));
    if (newest === undefined || (taken.size === step.size && !taken.has(newest.row.key))) break;
    if (!last.includes(newest.row.key ?? "")) taken.set(newest.row.key ?? newest.row, newest.row);
    newest.walk.given++;
  }
  const rows = yield* Effect.forEach(taken.values(), ({ header }) => Effect.result(header), { concurrency: 4 });
  const { read, lost } = sift(rows);
  if (lost?.status === "retryable" && lost.reason !== "withheld") return yield* lost;
  const places = walks.map(({ place, rows: { length }, given, next }) =>
    next !== null && given >= length ? { page: next, given: given - length } : { page: place.page, given },
  );
  const named = [...last, ...[...taken.values()].flatMap(({ key }) => key ?? [])].slice(-REMEMBERED);
  const ended = walks.every(({ rows: { length }, given, next }) => next === null && given >= length);
  return {
    viewer,
    // A reply in a thread of your own pull request counts as a review.
    headers: read.filter(({ author }) => !sameLogin(author.login, viewer.login)),
    next: yield* step.next(ended ? null : JSON.stringify({ requested: places[0], reviewed: places[1], last: named })),
    incomplete: lost ? gapOfProblem(lost) : (requested.gap ?? reviewed.gap),
  };
});

const overGraphql = Effect.fnUntraced(function* ({ graphql }: Apis, step: Step) {
  const places = yield* placesOf(step);
  const variables = {
    requested: `${QUERIES.requested} sort:updated-desc`,
    reviewed: `${QUERIES.reviewed} sort:updated-desc`,
    page: step.size,
    afterRequested: places.requested.page,
    afterReviewed: places.reviewed.page,
  };
  const { data, errors, headers } = yield* Effect.mapError(
    graphql.requestPaged(ToReviewPageOperation, variables, { subject }),
    refusedAsApp,
  );
  const found = Effect.fnUntraced(function* (search: keyof typeof QUERIES): Effect.fn.Return<Found, GitHubError> {
    const list = data[search];
    if (!list.nodes) return yield* whyNull(errors, subject);
    const rows = list.nodes.map((node, index): Row => {
      const own = errorsUnder(errors, search, "nodes", index);
      if (node?.__typename !== "PullRequest") return { header: Effect.fail(whyNull(own, `one of ${subject}`)) };
      const header = Effect.fromResult(toHeader(node.repository, node, own));
      return { key: node.id, updated_at: node.updatedAt, header };
    });
    const gap = ssoGap(headers) ?? (list.issueCount > SEARCH_CAP ? CAPPED : null);
    return { place: places[search], rows, next: yield* endOf(list), gap };
  });
  return yield* merged(
    step,
    places.last,
    yield* asPerson(data.viewer),
    yield* found("requested"),
    yield* found("reviewed"),
  );
});

const overRest = Effect.fnUntraced(function* ({ rest }: Apis, step: Step) {
  const places = yield* placesOf(step);
  const viewer = yield* restViewer(rest);
  const found = Effect.fnUntraced(function* (search: keyof typeof QUERIES): Effect.fn.Return<Found, GitHubError> {
    const place = places[search];
    const number = Number(place.page ?? 1);
    const query = { q: QUERIES[search], sort: "updated", order: "desc", page: String(number) };
    const page = yield* searchPage(rest, "issues", query, Issue, {
      from: undefined,
      size: step.size,
      next: Effect.succeed,
    });
    // A search result has neither the head commit nor the repository's id.
    const rows = page.items.map((row) => ({
      key: threadName({ repository: repositoryInLinks(row), number: row.number }),
      updated_at: row.updated_at,
      header: Effect.map(
        getPull(rest, { ...splitRepositoryPath(repositoryInLinks(row)), number: row.number, host: null }),
        pullHeader,
      ),
    }));
    const short = page.incomplete_results ? TIMED_OUT : page.total_count > SEARCH_CAP ? CAPPED : null;
    const more = page.next !== null && number * step.size < SEARCH_CAP;
    return { place, rows, next: more ? String(number + 1) : null, gap: ssoGap(page.headers) ?? short };
  });
  return yield* merged(step, places.last, viewer, yield* found("requested"), yield* found("reviewed"));
});

export const readToReviewPage = (apis: Apis, request: Omit<PageRequest, "state">) =>
  readPage(
    { ...request, list: "to_review", subject },
    (step) => overGraphql(apis, step),
    (step) => overRest(apis, step),
  );
