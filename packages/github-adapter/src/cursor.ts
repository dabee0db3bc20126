import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { Finite as Count, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { orRest } from "./apis.ts";
import { failed, foreignOrigin, type GitHubError, invalidCursor, malformed, retryable } from "./errors.ts";
import { CURSOR_LOOP, orMalformed } from "./facets.ts";
import { PAGE_SIZE } from "./graphql/client.ts";
import type { Connection } from "./graphql/connection.ts";
import type { Route } from "./rest/client.ts";

/** A place in a list. It holds all that the next page needs, and no host. */
const Cursor = Struct({
  list: Text,
  api: Schema.Literals(["graphql", "rest"]),
  /** GraphQL's cursor, or the path and query of a `Link`. */
  at: Text,
  size: Count,
  /** Pages read so far. */
  pages: Count,
  /** An earlier place, kept to detect a loop. It is replaced at pages 1, 2, 4, 8 and so on, to catch any length. */
  landmark: Text,
  repository: optionalKey(Struct({ id: Text, ref: Text, open_total: NullOr(Count) })),
});
export type Cursor = typeof Cursor.Type;

const decode = (text: string) =>
  Option.getOrUndefined(
    Schema.decodeUnknownOption(Schema.fromJsonString(Cursor))(Buffer.from(text, "base64url").toString()),
  );

/** A `Link` can count its `page` up while its cursor stands still. */
const placeOf = ({ api, at }: Pick<Cursor, "api" | "at">): string =>
  api === "rest" ? (new URLSearchParams(at.slice(at.indexOf("?"))).get("after") ?? at) : at;

/** One page's view of a walk through a list. */
export interface Step {
  readonly from: Cursor | undefined;
  readonly size: number;
  /** The cursor of the page after this one. */
  readonly next: (at: string | null, repository?: Cursor["repository"]) => Effect.Effect<string | null, GitHubError>;
}

const stepOf = (list: string, api: Cursor["api"], from: Cursor | undefined, size: number): Step => ({
  from,
  size,
  next: (at, repository) => {
    if (at === null) return Effect.succeed(null);
    const place = placeOf({ api, at });
    if (from && (place === placeOf(from) || place === from.landmark)) {
      return Effect.fail(retryable("cursor_loop", `${CURSOR_LOOP.message} Try again later.`));
    }
    const pages = (from?.pages ?? 0) + 1;
    const landmark = from && !Number.isInteger(Math.log2(pages)) ? from.landmark : place;
    const cursor: Cursor = { list, api, at, size, pages, landmark, ...(repository && { repository }) };
    return Effect.succeed(Buffer.from(JSON.stringify(cursor)).toString("base64url"));
  },
});

/**
 * Reads one page of `list`. A walk stays with the API that it began on. If GraphQL closes on the way, REST starts again
 * from the top, which repeats rows and skips none.
 */
export const readPage = <A>(
  page: {
    readonly list: string;
    readonly subject: string;
    readonly after?: string | null | undefined;
    readonly size: number;
  },
  overGraphql: (step: Step) => Effect.Effect<A, GitHubError>,
  overRest: (step: Step) => Effect.Effect<A, GitHubError>,
): Effect.Effect<A, GitHubError> => {
  const { list, subject, after, size } = page;
  if (!Number.isInteger(size) || size < 1 || size > PAGE_SIZE) {
    return Effect.fail(
      failed("invalid_query", `Invalid page size: ${size}. Give a whole number from 1 to ${PAGE_SIZE}.`),
    );
  }
  const from = after ? decode(after) : undefined;
  if (after && from?.list !== list) return Effect.fail(invalidCursor());
  if (from?.api === "rest") return overRest(stepOf(list, "rest", from, from.size));
  return orRest(overGraphql(stepOf(list, "graphql", from, size)).pipe(orMalformed(subject)), () =>
    overRest(stepOf(list, "rest", undefined, size)),
  );
};

export const endOf = ({ pageInfo }: Connection<unknown>): Effect.Effect<string | null, GitHubError> =>
  pageInfo.hasNextPage && !pageInfo.endCursor
    ? Effect.fail(malformed("a list has more pages, and no cursor to them"))
    : Effect.succeed(pageInfo.hasNextPage ? pageInfo.endCursor : null);

/** Only a path and a query are taken from a cursor, and only if they name the same kind of list. */
export const routeAt = (first: Route, from: Cursor | undefined): Effect.Effect<Route, GitHubError> => {
  if (from === undefined) return Effect.succeed(first);
  const [path = "", ...query] = from.at.split("?");
  const url = new URL(first.url);
  url.pathname = path;
  url.search = query.join("?");
  const sameList = url.pathname.split("/").at(-1) === first.url.pathname.split("/").at(-1);
  return sameList ? Effect.succeed({ ...first, url }) : Effect.fail(invalidCursor());
};

export const linkOf = (route: Route, next: Route | null): Effect.Effect<string | null, GitHubError> =>
  next === null || next.url.origin === route.url.origin
    ? Effect.succeed(next && next.url.pathname + next.url.search)
    : Effect.fail(foreignOrigin(next.url, route.url.origin));
