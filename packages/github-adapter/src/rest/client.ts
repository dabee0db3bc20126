import { completeFacet, type Facet, formatRepositoryRef, partialFacet } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { type GitHubError, gapOf } from "../errors.ts";
import { CURSOR_LOOP, MAX_PAGES, PAGE_CAP } from "../facets.ts";
import type { Resource } from "../http/limiter.ts";
import type { Transport } from "../http/transport.ts";
import type { RepositoryName } from "../names.ts";

export interface Route {
  readonly url: URL;
  /** What it names, for an error's message. */
  readonly subject: string;
  /** Default: `core`. */
  readonly resource?: Resource;
}

export interface RestPage<A> {
  readonly value: A;
  readonly next: Route | null;
  readonly headers: Headers;
}

const nextLink = (header: string | null): string | undefined =>
  header
    ?.split("<")
    .map((link) => link.split(">"))
    .find(([, parameters = ""]) => /\brel="?next\b/.test(parameters))?.[0];

export const makeRest = (transport: Transport) => {
  const topLevel = (path: string, search: Record<string, string> = {}): Route => {
    const url = new URL(`${transport.settings.endpoints.api_url}/${path}`);
    url.search = new URLSearchParams(search).toString();
    return { url, subject: path, resource: path.startsWith("search/") ? "search" : "core" };
  };

  /** Each segment is encoded, so a branch name is a value and never a path. */
  const route = (
    repository: RepositoryName,
    segments: ReadonlyArray<string | number>,
    search: Record<string, string> = {},
  ): Route => {
    const path = ["repos", repository.owner, repository.name, ...segments].map(encodeURIComponent).join("/");
    return { ...topLevel(path, search), subject: [formatRepositoryRef(repository), ...segments].join("/") };
  };

  const page = <A>(
    { url, subject, resource = "core" }: Route,
    schema: Schema.Decoder<A>,
  ): Effect.Effect<RestPage<A>, GitHubError> =>
    transport.send({ resource, subject }, async (exchange) => {
      const reply = await exchange(url);
      const next = nextLink(reply.headers.get("link"));
      return {
        value: Schema.decodeUnknownSync(schema)(JSON.parse(reply.text)),
        next: next === undefined ? null : { url: new URL(next, reply.url), subject, resource },
        headers: reply.headers,
      };
    });

  const get = <A>(from: Route, schema: Schema.Decoder<A>) => Effect.map(page(from, schema), ({ value }) => value);

  /** Follows `Link` to the end, or until `enough`. Only a failure of the first page is an error. */
  const pages = Effect.fnUntraced(function* <P, A>(
    first: Route,
    schema: Schema.Decoder<P>,
    rowsOf: (page: P) => ReadonlyArray<A>,
    enough: (rows: ReadonlyArray<A>) => boolean = () => false,
  ): Effect.fn.Return<Facet<ReadonlyArray<A>>, GitHubError> {
    const url = new URL(first.url);
    url.searchParams.set("per_page", "100");
    const seen = new Set([url.href]);
    const rows: Array<A> = [];
    let current = yield* page({ ...first, url }, schema);
    while (true) {
      rows.push(...rowsOf(current.value));
      const { next } = current;
      if (next === null || enough(rows)) return completeFacet(rows);
      if (seen.has(next.url.href)) return partialFacet(rows, CURSOR_LOOP);
      if (seen.size === MAX_PAGES) return partialFacet(rows, PAGE_CAP);
      seen.add(next.url.href);
      const outcome = yield* Effect.result(page(next, schema));
      if (Result.isFailure(outcome)) return partialFacet(rows, gapOf(outcome.failure));
      current = outcome.success;
    }
  });

  /** For a list whose pages are plain arrays. */
  const list = <A>(first: Route, row: Schema.Decoder<A>, enough?: (rows: ReadonlyArray<A>) => boolean) =>
    pages(first, Schema.Array(row), (rows) => rows, enough);

  return { topLevel, route, page, get, pages, list, requireToken: transport.requireToken };
};

export type Rest = ReturnType<typeof makeRest>;
