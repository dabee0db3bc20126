import { RequestBudget } from "@pullscope/core";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Semaphore from "effect/Semaphore";
import type { Settings } from "../config.ts";
import {
  failed,
  foreignOrigin,
  GitHubError,
  malformed,
  RATE_LIMITS,
  type Reason,
  retryable,
  tooHeavy,
} from "../errors.ts";
import { makeLimiter, type Resource } from "./limiter.ts";
import {
  type Caller,
  callerOf,
  errorOfReply,
  isExhausted,
  primaryLimit,
  type Reply,
  tokenRequired,
} from "./refusals.ts";
import { makeWire, timeoutError, type WireResponse } from "./wire.ts";

export interface Call {
  readonly resource: Resource;
  /** What is being read, for an error's message. */
  readonly subject: string;
  /** Reasons that are not retried here, because the caller has a better answer than resending. */
  readonly handled?: ReadonlyArray<Reason>;
  /** Gives back a temporary redirect, which points at a download, instead of following it. */
  readonly download?: boolean;
}

/** Sends one authorised request, a POST if it has a body. It throws a `GitHubError` for any refusal. */
export type Exchange = (url: URL, body?: string) => Promise<Reply>;

const MAX_REDIRECTS = 5;
const PERMANENT_REDIRECTS = [301, 308];

const budgetSpent = ({ limit }: RequestBudget) =>
  retryable("request_budget", `Request budget spent: all ${limit} requests were used. Run it again, or allow more.`);

/** The one way to GitHub: the token, redirects, the limiter, timeouts and retries. */
export const makeTransport = (settings: Settings) => {
  const wire = makeWire(settings);
  const limiter = makeLimiter(settings);
  const tokenVariable = settings.endpoints.token_variables[0] ?? "GH_TOKEN";

  // Only a token is kept: a look-up that is interrupted, or finds none, is made again by the next caller.
  let knownToken: string | null = null;
  const lookUpToken = Effect.gen(function* () {
    knownToken ??= (yield* settings.token)?.trim() || null;
    if (knownToken === null || /^[\x21-\x7e]+$/.test(knownToken)) return knownToken;
    return yield* failed(
      "authentication_failed",
      `Authentication failed: the token holds a space, a line break or another character that no token has. Copy it into ${tokenVariable} again.`,
    );
  }).pipe(Semaphore.makeUnsafe(1).withPermits(1));

  /** When a query outruns GitHub's time, a 200 may be on its way already, and then ends early or holds nothing. */
  const textOf = async (call: Call, url: URL, response: WireResponse): Promise<string> => {
    const answersQuery = call.resource === "graphql" && response.ok;
    const text = await wire.readText(url, response).catch((error: unknown) => {
      const broken = error instanceof GitHubError && error.reason === "network";
      throw answersQuery && broken ? tooHeavy("cut its reply short") : error;
    });
    if (answersQuery && text.trim() === "") throw tooHeavy("sent an empty reply");
    return text;
  };

  const exchangeFor =
    (call: Call, token: string | null, caller: Caller, budget: RequestBudget, signal: AbortSignal): Exchange =>
    async (first, body) => {
      const headers = {
        accept: "application/vnd.github+json",
        "x-github-api-version": "2022-11-28",
        ...(body === undefined ? {} : { "content-type": "application/json" }),
        ...(token === null ? {} : { authorization: `Bearer ${token}` }),
      };
      const { api_url, graphql_url } = settings.endpoints;
      const origin = new URL(call.resource === "graphql" ? graphql_url : api_url).origin;
      let url = first;
      for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
        if (url.origin !== origin) throw foreignOrigin(url, origin);
        if (!budget.take()) throw budgetSpent(budget);
        const response = await wire.open(url, { headers, body, redirect: "manual", signal });
        const reply = {
          url,
          status: response.status,
          headers: response.headers,
          text: await textOf(call, url, response),
        };
        if (reply.status >= 400) throw errorOfReply(reply, call.subject, caller);
        if (isExhausted(reply.headers)) limiter.remember(call.resource, caller, primaryLimit(reply.headers, caller));
        if (reply.status < 300 || (call.download && !PERMANENT_REDIRECTS.includes(reply.status))) return reply;
        const location = reply.headers.get("location");
        if (location === null) throw malformed("a redirect named no location");
        url = new URL(location, url);
      }
      throw malformed("GitHub redirected in a circle");
    };

  /** Runs `attempt` until it succeeds or retrying is no use. What it throws, unless a `GitHubError`, is a bad reply. */
  const send = Effect.fnUntraced(function* <A>(
    call: Call,
    attempt: (exchange: Exchange, caller: Caller) => Promise<A>,
  ) {
    const token = yield* lookUpToken;
    const caller = callerOf(token, tokenVariable);
    const budget = yield* RequestBudget;
    // Each call and each run of a job brings its own budget. The default one is shared by all, and so marks nothing.
    const marker = Context.getOrUndefined(yield* Effect.context<never>(), RequestBudget) ?? null;
    const once = Effect.tryPromise({
      try: (signal) => attempt(exchangeFor(call, token, caller, budget, signal), caller),
      catch: (error) =>
        error instanceof GitHubError ? error : malformed(`the reply for ${call.subject} is not what GitHub sends`),
    }).pipe(
      Effect.timeoutOrElse({
        duration: settings.timeoutMs,
        orElse: () => Effect.fail(timeoutError(settings.timeoutMs)),
      }),
    );
    for (let retries = 0; ; retries++) {
      const outcome = yield* Effect.result(limiter.run(call.resource, caller, marker, once));
      if (Result.isSuccess(outcome)) return outcome.success;
      const error = outcome.failure;
      const delay = settings.delaysMs[retries];
      const hopeless =
        error.status !== "retryable" ||
        error.reason === "request_budget" ||
        (error.retry_after_ms ?? 0) > settings.maxWaitMs;
      if (hopeless || delay === undefined || call.handled?.includes(error.reason)) return yield* error;
      // The limiter sleeps through any wait that GitHub named.
      if (!RATE_LIMITS.includes(error.reason)) yield* Effect.sleep(delay);
    }
  });

  const requireToken = Effect.flatMap(lookUpToken, (token) =>
    token === null ? Effect.fail(tokenRequired(callerOf(token, tokenVariable))) : Effect.void,
  );

  return { settings, send, requireToken, openWithoutToken: wire.open };
};

export type Transport = ReturnType<typeof makeTransport>;
