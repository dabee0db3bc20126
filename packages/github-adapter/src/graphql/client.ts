import type { Caller } from "@pullscope/http";
import type { Exchange } from "@pullscope/http/transport";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { GraphQLClient } from "graphql-request";
import type { ResolvedConfig } from "../config.ts";
import {
  GitHubError,
  malformed,
  PolicyRefusal,
  RATE_LIMITS,
  type Reason,
  tokenRequired,
  tooHeavy,
  unavailable,
} from "../errors.ts";
import type { GitHubTransport } from "../transport.ts";
import { type FieldId, type Operation, withoutFields, withPlaceholders } from "./documents.ts";
import { spoiledExtra } from "./extras.ts";
import { type FieldError, RawErrors, toGitHubError, undefinedField } from "./field-errors.ts";
import { errorsAtPlaceholders, isDispensable, lacksScope, unscopedField } from "./scopes.ts";
import { BATCHES, blamesSize, HEAVY, makeSizes, PAGES } from "./sizes.ts";

/** A field that the server does not know, or that was omitted, is `undefined` in `data`, whatever its type says. */
export interface Answer<Data> {
  readonly data: Data;
  readonly errors: ReadonlyArray<FieldError>;
  /** Absent for one item of a batch. */
  readonly headers?: Headers;
}

export interface RequestOptions {
  /** What is being read, for an error's message. */
  readonly subject: string;
  /** Fields to leave out of this request, by the key that they have in a reply. */
  readonly omit?: ReadonlyArray<FieldId>;
}

/** One query, and what its rounds have learned so far. */
interface QueryRounds {
  readonly query: string;
  readonly variables: object;
  readonly subject: string;
  readonly extras: Set<string>;
  /** By the name of a field that the token lacks a scope for. */
  readonly unscoped: Map<string, GitHubError>;
}

export const PAGE_SIZE = 100;

/** At this page size an answer that lacks a part is accepted, since smaller pages would cost too many requests. */
const SMALLEST_PARTIAL_PAGE = 10;

/** A server reports one bad field of an object at a time. */
const MAX_ROUNDS = 20;
const VALUELESS_FOR_MS = 10 * 60_000;

export const hitResourceLimit = (answer: Answer<unknown>): boolean =>
  answer.errors.some(({ error }) => error.reason === "too_heavy");

/** True when REST may still answer. */
export const graphqlIsClosed = (error: GitHubError): boolean =>
  error.reason === "token_required" || error.reason === "graphql_refused";

/** When a query outruns GitHub's time, a 200 may be on its way already, and then ends early or holds nothing. */
const cutShort = () => tooHeavy("cut its reply short");

export const makeGraphql = (transport: GitHubTransport, config: ResolvedConfig) => {
  const url = new URL(config.endpoints.graphql_url);
  const unknownFields = new Map<string, FieldId>();
  const valuelessUntil = new Map<string, number>();
  const pageSizes = makeSizes(PAGES);

  const post = (exchange: Exchange, text: string, variables: object) => {
    let beganAsJson = false;
    return new GraphQLClient(url.href, {
      errorPolicy: "all",
      // A text with one operation needs no name, and the client would parse it to find one.
      excludeOperationName: true,
      fetch: async (_url, init) => {
        const reply = await exchange(url, String(init?.body)).catch((error: unknown) => {
          if (!(error instanceof GitHubError) || error instanceof PolicyRefusal) throw error;
          if (error.reason === "forbidden") throw unavailable("graphql_refused", error.message);
          throw error.reason === "not_found"
            ? unavailable("graphql_refused", "Access forbidden: GraphQL is refused. Use a token that may call it.")
            : error;
        });
        if (reply.text.trim() === "") throw tooHeavy("sent an empty reply");
        beganAsJson = /^\s*\{/.test(reply.text);
        const headers = new Headers(reply.headers);
        headers.set("content-type", "application/json");
        return new Response(reply.text, { headers });
      },
    })
      .rawRequest<unknown, object>(text, variables)
      .catch((error: unknown) => {
        // A page of HTML, from a proxy for one, does not mean that the query was too heavy.
        throw error instanceof SyntaxError && beganAsJson ? cutShort() : error;
      });
  };

  /** Null means: send the query again, without the fields just added to `unknownFields`, `extras` or `unscoped`. */
  const attempt = async (
    { query, variables, subject, extras, unscoped }: QueryRounds,
    exchange: Exchange,
    caller: Caller,
  ) => {
    if (!caller.authenticated) throw tokenRequired(caller);
    const dropped = new Map(unknownFields);
    const text = withoutFields(query, [...dropped.values(), ...[...extras].map((field) => ({ field }))], true);
    const reply = await post(exchange, withPlaceholders(text, [...unscoped.keys()]), variables);
    const raw = Schema.decodeUnknownSync(RawErrors)(reply.errors ?? []);

    const unknown = raw.flatMap((error) => undefinedField(error) ?? []);
    for (const id of unknown) unknownFields.set(`${id.type}.${id.field}`, id);
    if (unknown.some((id) => !dropped.has(`${id.type}.${id.field}`))) return null;

    const errors = raw.map((error) => ({
      path: error.path ?? [],
      error: toGitHubError(error, reply.headers, subject, caller),
    }));
    // A rate limit speaks of the whole request, wherever its path points.
    const limit = errors.find(({ error }) => RATE_LIMITS.includes(error.reason));
    if (limit) throw limit.error;

    const spoiled = raw
      .flatMap((error, index) => (errors[index]?.error.reason === "too_heavy" ? [] : (spoiledExtra(error) ?? [])))
      .filter(({ field }) => !extras.has(field));
    for (const { field, valueless } of spoiled) {
      extras.add(field);
      // Both read the timeline, and a reply shows only the first error that nulled its object.
      if (field === "events") extras.add("queueEvents");
      if (valueless) valuelessUntil.set(field, caller.now() + VALUELESS_FOR_MS);
    }
    if (spoiled.length > 0) return null;

    const scopeErrors = raw.filter((error) => lacksScope(error) && (!error.path?.length || !reply.data));
    const refused = new Set(unscoped.keys());
    for (const error of scopeErrors) {
      const field = unscopedField(error) ?? "";
      const refusal = toGitHubError(error, reply.headers, subject, caller);
      if (!isDispensable(field) || refused.has(field)) throw unavailable("graphql_refused", refusal.message);
      unscoped.set(field, refusal);
    }
    if (scopeErrors.length > 0) return null;

    const fatal = errors.filter(({ path }) => path.length === 0 || !reply.data).map(({ error }) => error);
    const cause = fatal.find(({ reason }) => reason === "too_heavy") ?? fatal[0];
    if (cause) throw cause;
    if (!reply.data) throw malformed(`the reply for ${subject} holds neither data nor errors`);
    return {
      data: reply.data,
      errors: [...errors, ...errorsAtPlaceholders(reply.data, unscoped)],
      headers: reply.headers,
    };
  };

  /** Sends a query, and again without any field that the server does not know, cannot give, or keeps from the token. */
  const send = Effect.fnUntraced(function* <Data>(
    query: string,
    variables: object,
    { subject, omit = [] }: RequestOptions,
    handled: ReadonlyArray<Reason>,
  ): Effect.fn.Return<Answer<Data>, GitHubError> {
    const wanted = withoutFields(query, omit, false);
    const now = yield* Clock.currentTimeMillis;
    const extras = new Set([...valuelessUntil].flatMap(([field, until]) => (until > now ? [field] : [])));
    const unscoped = new Map<string, GitHubError>();
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const answer = yield* transport.send(
        { resource: "graphql", baseUrl: url.href, subject, handled, cutShort },
        (exchange, caller) => attempt({ query: wanted, variables, subject, extras, unscoped }, exchange, caller),
      );
      // The server validated the query against the schema that the types were generated from.
      if (answer !== null) return { ...answer, data: answer.data as Data };
    }
    return yield* malformed("the server knows too few of GitHub's fields");
  });

  const request = <Data, Variables extends object>(
    operation: Operation<Data, Variables>,
    variables: Variables,
    options: RequestOptions,
  ) => send<Data>(operation.source, variables, options, []);

  /** For an operation with a `$page` size. One that is too heavy is retried with smaller pages, not resent. */
  const requestPaged = Effect.fnUntraced(function* <Data, Variables extends { page: number }>(
    operation: Operation<Data, Variables>,
    variables: Variables,
    options: RequestOptions,
  ): Effect.fn.Return<Answer<Data> & { readonly page: number }, GitHubError> {
    const { delaysMs, maxWaitMs } = config;
    const sizes = pageSizes(`${operation.name} ${options.subject}`, variables.page);
    let partial: (Answer<Data> & { page: number }) | undefined;
    for (let retries = 0, page = sizes.toTry(); ; retries++) {
      const outcome = yield* Effect.result(send<Data>(operation.source, { ...variables, page }, options, HEAVY));
      let delay = delaysMs[retries];
      if (Result.isSuccess(outcome)) {
        partial = { ...outcome.success, page };
        if (!hitResourceLimit(partial) || delay === undefined || page <= SMALLEST_PARTIAL_PAGE) {
          sizes.worked(page);
          return partial;
        }
        sizes.failed(page, true);
      } else {
        const { failure } = outcome;
        if (!HEAVY.includes(failure.reason) || (failure.retry_after_ms ?? 0) > maxWaitMs)
          return partial ?? (yield* failure);
        // A query with a smaller page does not count as a retry.
        if (blamesSize(failure) && page > 1) delay ??= delaysMs[0];
        if (delay === undefined) {
          sizes.forget();
          return partial ?? (yield* failure);
        }
        sizes.failed(page, blamesSize(failure));
      }
      yield* Effect.sleep(delay);
      page = Math.min(page, sizes.toTry());
    }
  });

  return { send, request, requestPaged, batchSizes: makeSizes(BATCHES) };
};

export type Graphql = ReturnType<typeof makeGraphql>;
