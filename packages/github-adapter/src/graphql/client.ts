import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { GraphQLClient } from "graphql-request";
import { GitHubError, malformed, RATE_LIMITS, type Reason, unavailable } from "../errors.ts";
import { type Caller, tokenRequired } from "../http/refusals.ts";
import type { Exchange, Transport } from "../http/transport.ts";
import { type FieldId, type Operation, withoutFields } from "./documents.ts";
import { spoiledExtra } from "./extras.ts";
import { type FieldError, RawErrors, toGitHubError, undefinedField } from "./field-errors.ts";
import { makePageSizes, smallerPage } from "./page-sizes.ts";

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

/** What a smaller query may cure. GitHub reports running out of time as a 502 or 504. */
export const HEAVY: ReadonlyArray<Reason> = ["timeout", "server_error", "too_heavy", "response_too_large"];

export const PAGE_SIZE = 100;

/** A server reports one bad field of an object at a time. */
const MAX_ROUNDS = 20;
const VALUELESS_FOR_MS = 10 * 60_000;

export const hitResourceLimit = (answer: Answer<unknown>): boolean =>
  answer.errors.some(({ error }) => error.reason === "too_heavy");

/** True when REST may still answer. */
export const graphqlIsClosed = (error: GitHubError): boolean =>
  error.reason === "token_required" || error.reason === "graphql_refused";

export const makeGraphql = (transport: Transport) => {
  const url = new URL(transport.settings.endpoints.graphql_url);
  const unknownFields = new Map<string, FieldId>();
  const valuelessUntil = new Map<string, number>();
  const pageSizes = makePageSizes();

  const post = (exchange: Exchange, text: string, variables: object) =>
    new GraphQLClient(url.href, {
      errorPolicy: "all",
      // A text with one operation needs no name, and the client would parse it to find one.
      excludeOperationName: true,
      fetch: async (_url, init) => {
        const reply = await exchange(url, String(init?.body)).catch((error: unknown) => {
          const refused = error instanceof GitHubError && ["forbidden", "not_found"].includes(error.reason);
          throw refused
            ? unavailable("graphql_refused", "Access forbidden: GraphQL is refused. Use a token that may call it.")
            : error;
        });
        const headers = new Headers(reply.headers);
        headers.set("content-type", "application/json");
        return new Response(reply.text, { headers });
      },
    }).rawRequest<unknown, object>(text, variables);

  /** Null asks for another round, with more in `unknownFields` or in `extras`. */
  const attempt = async (
    { query, variables, subject, extras }: { query: string; variables: object; subject: string; extras: Set<string> },
    exchange: Exchange,
    caller: Caller,
  ) => {
    if (!caller.authenticated) throw tokenRequired(caller);
    const dropped = new Map(unknownFields);
    const text = withoutFields(query, [...dropped.values(), ...[...extras].map((field) => ({ field }))], true);
    const reply = await post(exchange, text, variables);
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
      if (valueless) valuelessUntil.set(field, Date.now() + VALUELESS_FOR_MS);
    }
    if (spoiled.length > 0) return null;

    const fatal = errors.find(({ path }) => path.length === 0 || !reply.data);
    if (fatal) throw fatal.error;
    if (!reply.data) throw malformed(`the reply for ${subject} holds neither data nor errors`);
    return { data: reply.data, errors, headers: reply.headers };
  };

  /** Sends a query, and again without any field that the server does not know, or any extra that it cannot give. */
  const send = Effect.fnUntraced(function* <Data>(
    query: string,
    variables: object,
    { subject, omit = [] }: RequestOptions,
    handled: ReadonlyArray<Reason>,
  ): Effect.fn.Return<Answer<Data>, GitHubError> {
    const wanted = withoutFields(query, omit, false);
    const extras = new Set([...valuelessUntil].flatMap(([field, until]) => (until > Date.now() ? [field] : [])));
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const answer = yield* transport.send({ resource: "graphql", subject, handled }, (exchange, caller) =>
        attempt({ query: wanted, variables, subject, extras }, exchange, caller),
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
    const list = `${operation.name} ${options.subject}`;
    let page = pageSizes.toTry(list, variables.page);
    let partial: (Answer<Data> & { page: number }) | undefined;
    for (let retries = 0; ; retries++) {
      const outcome = yield* Effect.result(send<Data>(operation.source, { ...variables, page }, options, HEAVY));
      const delay = transport.settings.delaysMs[retries];
      if (Result.isSuccess(outcome)) {
        partial = { ...outcome.success, page };
        if (!hitResourceLimit(partial) || delay === undefined) {
          pageSizes.worked(list, variables.page, page);
          return partial;
        }
      } else {
        const { reason, retry_after_ms = 0 } = outcome.failure;
        const hopeless = !HEAVY.includes(reason) || retry_after_ms > transport.settings.maxWaitMs;
        if (hopeless || delay === undefined) return partial ?? (yield* outcome.failure);
      }
      yield* Effect.sleep(delay);
      page = smallerPage(page);
    }
  });

  return { send, request, requestPaged };
};

export type Graphql = ReturnType<typeof makeGraphql>;
