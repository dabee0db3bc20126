import type { Diagnosis, RateLimit } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Apis } from "../apis.ts";
import type { GitHubError, Reason } from "../errors.ts";
import { maybe } from "../rest/shapes.ts";
import { readViewer, User } from "./viewer.ts";

const Budget = Schema.Struct({
  limit: Schema.Finite,
  remaining: Schema.Finite,
  reset: Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 8.64e12 })),
});

const Budgets = Schema.Struct({
  resources: Schema.Struct({ core: maybe(Budget), graphql: maybe(Budget), search: maybe(Budget) }),
});

const toLimit = (budget: typeof Budget.Type | null | undefined): RateLimit | null =>
  budget
    ? { limit: budget.limit, remaining: budget.remaining, reset_at: new Date(budget.reset * 1000).toISOString() }
    : null;

const nullOn = <A>(read: Effect.Effect<A, GitHubError>, ...reasons: ReadonlyArray<Reason>) =>
  Effect.catch(read, (error) => (reasons.includes(error.reason) ? Effect.succeed(null) : Effect.fail(error)));

export const diagnose = Effect.fnUntraced(function* (apis: Apis): Effect.fn.Return<Diagnosis, GitHubError> {
  const { rest } = apis;
  const authenticated = (yield* nullOn(rest.requireToken, "token_required")) !== null;
  // A server that sets no limits answers 404.
  const budgets = yield* nullOn(rest.page(rest.topLevel("rate_limit"), Budgets), "not_found");
  const user = authenticated
    ? yield* nullOn(rest.page(rest.topLevel("user"), User), "forbidden", "rate_limited")
    : null;
  // GraphQL has a budget of its own, and may still name the account.
  const viewer =
    user?.value ??
    (authenticated ? yield* nullOn(readViewer(apis), "user_token_required", "forbidden", "rate_limited") : null);
  const scopes = (user ?? budgets)?.headers.get("x-oauth-scopes");
  const { core, graphql, search } = budgets?.value.resources ?? {};
  return {
    authenticated,
    login: viewer?.login ?? null,
    scopes:
      scopes
        ?.split(",")
        .map((scope) => scope.trim())
        .filter(Boolean) ?? null,
    limits: { core: toLimit(core), graphql: toLimit(graphql), search: toLimit(search) },
  };
});
