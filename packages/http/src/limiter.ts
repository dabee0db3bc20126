import type { Problem } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Semaphore from "effect/Semaphore";
import type { Errors } from "./errors.ts";
import type { HttpLimits } from "./options.ts";
import { type Attempt, makeRejections } from "./rejections.ts";
import type { Caller } from "./reply.ts";

/** A few at once keep look-ups quick, and stay far below GitHub's ceiling of 100. */
const MAX_IN_FLIGHT = 4;
/** GitHub gives GraphQL 60 s of server time a minute. Two slow queries at once use more, so then they go singly. */
const SLOW_QUERY_MS = 3_000;
const SERIAL_FOR_MS = 60_000;
const FIRST_SECONDARY_WAIT_MS = 60_000;
const MAX_SECONDARY_DOUBLINGS = 4;

/** Remembers what the forge has refused, so that it is not asked again: pressing on earns a lockout. */
export const makeLimiter = <E extends Problem>(
  { maxWaitMs, delaysMs: [strayDelayMs = 0] }: HttpLimits,
  errors: Errors<E>,
) => {
  const { limitError, serverError } = errors;
  const slots = Semaphore.makeUnsafe(MAX_IN_FLIGHT);
  const spentUntil = new Map<string, number>();
  const downUntil = new Map<string, number>();
  const queryTurn = Semaphore.makeUnsafe(1);
  let serialUntil = 0;
  let pausedUntil = 0;
  let pausesInARow = 0;
  const rejections = makeRejections(errors);
  const doubtfulTurn = Semaphore.makeUnsafe(1);

  const obstacle = (resource: string, caller: Caller): E | undefined => {
    const spent = (spentUntil.get(resource) ?? 0) - caller.now();
    const paused = pausedUntil - caller.now();
    const down = (downUntil.get(resource) ?? 0) - caller.now();
    if (Math.max(spent, paused, down) <= 0) return undefined;
    if (down > Math.max(spent, paused)) return serverError("is unavailable, and asked for a pause", caller, down);
    return spent >= paused
      ? limitError("rate_limited", spent, caller)
      : limitError("secondary_rate_limit", paused, caller);
  };

  const admit = Effect.fnUntraced(function* (resource: string, caller: Caller) {
    for (let error = obstacle(resource, caller); error; error = obstacle(resource, caller)) {
      if (error.retry_after_ms === undefined || error.retry_after_ms > maxWaitMs) return yield* Effect.fail(error);
      yield* Effect.sleep(error.retry_after_ms);
    }
  });

  /** Gives back the error to report, which names the wait that was chosen. */
  const remember = (resource: string, caller: Caller, error: E): E => {
    if (error.reason === "rate_limited") spentUntil.set(resource, caller.now() + (error.retry_after_ms ?? 0));
    if (error.reason === "server_error" && error.retry_after_ms) {
      downUntil.set(resource, Math.max(downUntil.get(resource) ?? 0, caller.now() + error.retry_after_ms));
    }
    if (error.reason !== "secondary_rate_limit") return error;
    // Requests that were in flight together meet the same pause, and must not each double it.
    if (pausedUntil <= caller.now()) pausesInARow += 1;
    const doublings = Math.min(Math.max(pausesInARow - 1, 0), MAX_SECONDARY_DOUBLINGS);
    const waitMs = error.retry_after_ms ?? FIRST_SECONDARY_WAIT_MS * 2 ** doublings;
    pausedUntil = Math.max(pausedUntil, caller.now() + waitMs);
    return limitError("secondary_rate_limit", waitMs, caller);
  };

  const guard = <A>(resource: string, caller: Caller, request: Effect.Effect<A, E>) =>
    request.pipe(
      Effect.mapError((error) => remember(resource, caller, error)),
      Effect.tap(() =>
        Effect.sync(() => {
          pausesInARow = 0;
        }),
      ),
      (guarded) => Effect.andThen(admit(resource, caller), guarded),
      slots.withPermits(1),
    );

  const timed = Effect.fnUntraced(function* <A>(caller: Caller, query: Effect.Effect<A, E>) {
    const started = caller.now();
    const outcome = yield* Effect.result(query);
    if (caller.now() - started >= SLOW_QUERY_MS) serialUntil = caller.now() + SERIAL_FOR_MS;
    return yield* Effect.fromResult(outcome);
  });

  /** Sends a rejected request once more. While the token is in doubt, requests go singly, so that one more 401 stops the rest. */
  const checkingToken = <A>(attempt: Attempt, caller: Caller, request: Effect.Effect<A, E>) => {
    const send = Effect.gen(function* () {
      const outcome = yield* Effect.result(request);
      // "Not found" and "forbidden" are said only to a token that was accepted.
      if (Result.isSuccess(outcome) || outcome.failure.status === "unavailable") rejections.forget();
      return yield* Effect.fromResult(outcome);
    });
    const sendInDoubt = Effect.suspend(() => {
      const known = rejections.obstacle(attempt, caller);
      if (known) return Effect.fail(known);
      return Effect.tapError(send, (error) =>
        Effect.sync(() => {
          if (error.reason === "authentication_failed") rejections.confirm(attempt, error, caller);
        }),
      );
    }).pipe(doubtfulTurn.withPermits(1));
    const sendTrusting = Effect.catch(send, (error) => {
      if (error.reason !== "authentication_failed") return Effect.fail(error);
      rejections.suspect(caller);
      return Effect.andThen(Effect.sleep(strayDelayMs), sendInDoubt);
    });
    return Effect.suspend(() => (rejections.inDoubt(caller) ? sendInDoubt : sendTrusting));
  };

  const run = <A>(resource: string, caller: Caller, attempt: Attempt, request: Effect.Effect<A, E>) => {
    if (resource !== "graphql") return guard(resource, caller, checkingToken(attempt, caller, request));
    const query = guard(resource, caller, checkingToken(attempt, caller, timed(caller, request)));
    return Effect.suspend(() => (caller.now() < serialUntil ? queryTurn.withPermits(1)(query) : query));
  };

  return { run, remember };
};
