import type { Transport } from "@pullscope/http/transport";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { GraphQLClient } from "graphql-request";
import type { GitLabError } from "../errors.ts";
import { forgetFailed, plain } from "./plain.ts";

/** Gives a field back, or nothing if this server lacks it. Wrap each field that an edition or an older version may lack. */
export type IfKnown = (field: string) => string;
export type Selection = (ifKnown: IfKnown) => string;

/** `refused` means that REST must answer instead. */
export type Answer = { readonly data: unknown; readonly spoiled: boolean } | "too_complex" | "refused";

const Reply = Schema.Struct({
  data: Schema.optional(Schema.Unknown),
  errors: Schema.optional(
    Schema.Array(
      Schema.Struct({
        message: Schema.String,
        path: Schema.optional(Schema.NullOr(Schema.Array(Schema.Union([Schema.String, Schema.Finite])))),
      }),
    ),
  ),
});

const UNKNOWN_FIELD = /Field '(\w+)' doesn't exist|Cannot query field "(\w+)"/;
/** Such a null takes the whole object around it. */
const NULL_FIELD = /non-nullable field \w+\.(\w+)/;
const TOO_COMPLEX = /complexity|max(?:imum)? depth|too (?:large|complex)/i;

/** After one of these, the endpoint is closed to this caller. */
const CLOSED = ["not_found", "forbidden", "gone", "token_required"];
/** After one of these, REST may still answer. */
const PASSING = ["request_rejected", "server_error", "timeout", "malformed_response", "response_too_large"];

const nameOf = (field: string) => /^(?:\w+: )?(\w+)/.exec(field)?.[1] ?? field;

/** Asks a server whose edition and version are not known, and remembers what it lacks. */
export const makeGraphql = (transport: Transport<GitLabError>, url: URL, signedIn: Effect.Effect<boolean>) => {
  const lacking = new Set<string>();
  /** Lacking fields that a query could not do without. */
  const vital = new Set<string>();
  const closedTo = new Set<boolean>();

  // A query that ran out of time is not sent again, since REST is asked next, and has retries of its own.
  const send = (query: string, subject: string) =>
    transport.send({ resource: "graphql", subject, handled: ["timeout"] }, async (exchange) => {
      const client = new GraphQLClient(url.href, {
        errorPolicy: "all",
        fetch: async (_url: unknown, init?: RequestInit) => {
          const { text } = await exchange(url, String(init?.body));
          return new Response(text, { headers: { "content-type": "application/json" } });
        },
      });
      return Schema.decodeUnknownSync(Reply)(await client.rawRequest(query));
    });

  return Effect.fnUntraced(function* (selection: Selection, subject: string): Effect.fn.Return<Answer, GitLabError> {
    const caller = yield* signedIn;
    const failing = new Set<string>();
    const ifKnown: IfKnown = (field) => (lacking.has(nameOf(field)) || failing.has(nameOf(field)) ? "" : field);
    const build = () => `query { ${selection(ifKnown)} }`.replace(/\n\s*/g, " ");
    while (!closedTo.has(caller)) {
      const query = build();
      if ([...vital].some((name) => new RegExp(` ${name}[ (]`).test(query))) break;
      const outcome = yield* Effect.result(send(query, subject));
      if (Result.isFailure(outcome)) {
        const { reason } = outcome.failure;
        if (CLOSED.includes(reason)) closedTo.add(caller);
        return [...CLOSED, ...PASSING].includes(reason) ? "refused" : yield* Effect.fail(outcome.failure);
      }
      const { data, errors = [] } = outcome.success;
      const named = (pattern: RegExp) =>
        errors.flatMap(({ message }) => pattern.exec(message)?.slice(1).find(Boolean) ?? []);
      const unknown = named(UNKNOWN_FIELD);
      for (const name of unknown) lacking.add(name);
      for (const name of named(NULL_FIELD)) failing.add(name);
      if (errors.length > 0 && build() !== query) continue;
      for (const name of unknown) vital.add(name);
      if (!data && errors.some(({ message }) => TOO_COMPLEX.test(message))) return "too_complex";
      if (!data || errors.some(({ path }) => !path)) return "refused";
      for (const { path } of errors) forgetFailed(data, path ?? []);
      return { data: plain(data), spoiled: errors.length > 0 };
    }
    return "refused";
  });
};
