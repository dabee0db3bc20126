import { formatRepositoryRef } from "@pullscope/core";
import type { Route } from "@pullscope/http/transport";
import * as Schema from "effect/Schema";
import type { Endpoints } from "../endpoints.ts";
import type { RepositoryName } from "../names.ts";
import type { GitHubTransport } from "../transport.ts";

export type { JsonPage as RestPage, Route } from "@pullscope/http/transport";

export const makeRest = (transport: GitHubTransport, endpoints: Endpoints) => {
  const topLevel = (path: string, search: Record<string, string> = {}): Route => {
    const url = new URL(`${endpoints.api_url}/${path}`);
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

  /** Follows `Link` to the end, or until `enough`. Only a failure of the first page is an error. */
  const pages = <P, A>(
    first: Route,
    schema: Schema.Decoder<P>,
    rowsOf: (page: P) => ReadonlyArray<A>,
    enough?: (rows: ReadonlyArray<A>) => boolean,
  ) => {
    const url = new URL(first.url);
    url.searchParams.set("per_page", "100");
    return transport.pages({ ...first, url }, schema, { rowsOf, enough });
  };

  /** For a list whose pages are plain arrays. */
  const list = <A>(first: Route, row: Schema.Decoder<A>, enough?: (rows: ReadonlyArray<A>) => boolean) =>
    pages(first, Schema.Array(row), (rows) => rows, enough);

  return {
    topLevel,
    route,
    page: transport.page,
    get: transport.get,
    pages,
    list,
    requireToken: transport.requireToken,
  };
};

export type Rest = ReturnType<typeof makeRest>;
