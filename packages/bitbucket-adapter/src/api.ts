import { type Facet, gapOfProblem, type RepositoryRef, unavailableFacet } from "@pullscope/core";
import type { Caller, Reply } from "@pullscope/http";
import { makeTransport, type Route } from "@pullscope/http/transport";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { type BitbucketError, failed, httpErrors, TOKEN_VARIABLE, unavailable, WORDING } from "./errors.ts";
import { pageOf, Refusal, ScopeDetail } from "./replies.ts";
import type { Settings } from "./settings.ts";

const classify = (reply: Reply, subject: string, caller: Caller) => {
  if (reply.status === 401 && caller.authenticated) {
    return failed(
      "authentication_failed",
      `Authentication failed: Bitbucket rejected ${TOKEN_VARIABLE}. It may be invalid, expired or an app password, which no longer works. An API token needs your Atlassian address in BITBUCKET_EMAIL; an access token needs that unset.`,
    );
  }
  const said = Option.getOrUndefined(Schema.decodeUnknownOption(Schema.fromJsonString(Refusal))(reply.text))?.error;
  if (reply.status === 403 && said && Schema.is(ScopeDetail)(said.detail)) {
    const scopes = caller.quote(said.detail.required.join(", "));
    return unavailable(
      "missing_scope",
      `Access forbidden: Bitbucket needs the scope ${scopes} for ${subject}. Put a token that has it in ${TOKEN_VARIABLE}.`,
    );
  }
  return httpErrors.ofStatus(reply, subject, caller, said?.message);
};

export type Query = ReadonlyArray<readonly [name: string, value: string]>;

export const repositoryPath = ({ owner, name }: Pick<RepositoryRef, "owner" | "name">): string =>
  `/repositories/${encodeURIComponent(owner)}/${encodeURIComponent(name)}`;

/** A first page that cannot be read spoils its own facet, and no other. */
export const orGap = <A>(read: Effect.Effect<Facet<A>, BitbucketError>): Effect.Effect<Facet<A>> =>
  Effect.catch(read, (error) => Effect.succeed(unavailableFacet(gapOfProblem(error))));

export const makeApi = (settings: Settings) => {
  const { apiUrl, credentials } = settings;
  let scheme = "Bearer";
  const transport = makeTransport(
    {
      ...WORDING,
      baseUrl: apiUrl,
      tokenVariable: TOKEN_VARIABLE,
      token: Effect.map(credentials, (found) => {
        scheme = found?.email ? "Basic" : "Bearer";
        return found?.email ? `${found.email}:${found.token}` : (found?.token ?? null);
      }),
      headers: (token) => ({
        accept: "application/json",
        ...(token && { authorization: `${scheme} ${scheme === "Basic" ? btoa(token) : token}` }),
      }),
      classify,
    },
    settings,
  );

  const route = (subject: string, path: string, query: Query = []): Route => {
    const url = new URL(apiUrl + path);
    for (const [name, value] of query) url.searchParams.append(name, value);
    return { url, subject };
  };

  const list = <A>(first: Route, row: Schema.Decoder<A>, enough?: (rows: ReadonlyArray<A>) => boolean) =>
    transport.pages(first, pageOf(row), { rowsOf: ({ values }) => values, nextOf: ({ next }) => next, enough });

  return { ...transport, apiUrl, credentials, route, list };
};

export type Api = ReturnType<typeof makeApi>;
