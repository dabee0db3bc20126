import {
  completeFacet,
  type Facet,
  gapOfProblem,
  makeRefParser,
  partialFacet,
  type RepositoryRef,
  unavailableFacet,
} from "@pullscope/core";
import { makeTransport } from "@pullscope/http/transport";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { GitLabConfig } from "../config.ts";
import { GitLabError } from "../errors.ts";
import { makeGraphql } from "./graphql.ts";
import { type Id, keyOf } from "./rows.ts";

type Search = Readonly<Record<string, string | number | ReadonlyArray<string> | undefined>>;

/** How many readings of one batch are under way at once. */
export const AT_ONCE = { concurrency: 4 } as const;

export const pathOf = ({ owner, name }: RepositoryRef): string => `${owner}/${name}`;

/** REST takes a project's whole path, encoded once, or its id. */
export const projectRoute = (project: Id): string => `/projects/${encodeURIComponent(project)}`;

/** A list that could not be read spoils only its own facet. */
export const orUnavailable = <A>(read: Effect.Effect<Facet<A>, GitLabError>): Effect.Effect<Facet<A>> =>
  Effect.catch(read, (error) => Effect.succeed(unavailableFacet<A>(gapOfProblem(error))));

/** The first gap among some facets, laid on a value that was made from them. */
export const withGapOf = <A>(value: A, facets: ReadonlyArray<Facet<unknown>>): Facet<A> => {
  const gap = facets.find((facet) => facet.status !== "complete");
  return gap ? partialFacet(value, gap) : completeFacet(value);
};

/** Both APIs of one server, with what has been learnt of it. */
export const makeApi = (config: GitLabConfig) => {
  const { server } = config;
  const { host } = server;
  const token = Effect.map(config.token, (found) => found?.token ?? null);
  const signedIn = Effect.map(token, (value) => value !== null);
  const transport = makeTransport(
    {
      name: "GitLab",
      baseUrl: server.api_url,
      addressVariable: server.address_variable,
      tokenVariable: server.token_variables[0] ?? "GITLAB_TOKEN (with GITLAB_HOST unset)",
      errorClass: GitLabError,
      token,
      headers: (value) => ({
        accept: "application/json",
        "user-agent": "pullscope",
        ...(value && { authorization: `Bearer ${value}` }),
      }),
    },
    config,
  );

  const route = (path: string, subject: string, search: Search = {}) => {
    const url = new URL(server.api_url + path);
    for (const [name, value] of Object.entries(search)) {
      if (typeof value === "object") for (const each of value) url.searchParams.append(`${name}[]`, each);
      else if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return { url, subject };
  };

  return {
    server,
    transport,
    signedIn,
    route,
    mergeabilityDelayMs: config.retry?.mergeabilityDelayMs ?? 1_000,
    parser: makeRefParser([{ kind: "gitlab", host, aliases: server.aliases }]),
    graphql: makeGraphql(transport, new URL(server.graphql_url), signedIn),
    /** Queries that this server found too complex, by the names of their parts. */
    tooComplex: new Set<string>(),
    /** Lists of members that REST gave lately, by project. Null is one that is too long or may not be read. */
    memberLists: new Map<string, { readonly at: number; readonly levels: ReadonlyMap<string, number> | null }>(),
    /** An id that is unique among the hosts of a corpus. */
    idOf: (type: string, id: Id) => `${host}/${type}/${keyOf(id)}`,
    nameOf: (path: string) => `${host}/${path}`,
    get: <A>(path: string, subject: string, schema: Schema.Decoder<A>, search?: Search) =>
      transport.get(route(path, subject, search), schema),
    text: (path: string, subject: string, search?: Search) => {
      const call = { ...route(path, subject, search), headers: { accept: "*/*" } };
      return transport.send(call, async (exchange) => (await exchange(call.url)).text);
    },
    list: <A>(path: string, subject: string, row: Schema.Decoder<A>, search?: Search) =>
      transport.pages(route(path, subject, { per_page: 100, ...search }), Schema.Array(row), {
        rowsOf: (rows) => rows,
      }),
  };
};

export type Api = ReturnType<typeof makeApi>;
