import { isLoopback, type Problem } from "@pullscope/core";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import * as Stream from "effect/Stream";
import type { Errors } from "./errors.ts";
import { type Caller, retryAfterMs } from "./reply.ts";
import type { Wire, WireResponse } from "./wire.ts";

/** A signal that closes its request when the scope ends. */
export const scopedSignal: Effect.Effect<AbortSignal, never, Scope.Scope> = Effect.acquireRelease(
  Effect.sync(() => new AbortController()),
  (controller) => Effect.sync(() => controller.abort()),
).pipe(Effect.map(({ signal }) => signal));

/** The part of a log's download that follows the API's answer. */
export const makeDownloads = <E extends Problem>(wire: Wire<E>, errors: Errors<E>, timeoutMs: number) => {
  const orStalled = <A>(url: URL, step: () => Promise<A>) =>
    Effect.tryPromise({ try: step, catch: (cause) => wire.networkError(url, cause) }).pipe(
      Effect.timeoutOrElse({ duration: timeoutMs, orElse: () => Effect.fail(errors.timeout(timeoutMs)) }),
    );

  const chunksOf = (url: URL, { body }: WireResponse): Stream.Stream<Uint8Array, E> => {
    if (body === null) return Stream.empty;
    const reader = body.getReader();
    return Stream.unfold(undefined, () =>
      Effect.map(
        orStalled(url, () => reader.read()),
        (chunk): readonly [Uint8Array, undefined] | undefined => (chunk.done ? undefined : [chunk.value, undefined]),
      ),
    );
  };

  const storageError = ({ status, headers }: WireResponse, caller: Caller): E => {
    if (status === 410) return errors.logExpired();
    if (status === 404)
      return errors.unavailable("log_not_found", "Not found: the job has no log. It may still be running.");
    if (status === 401 || status === 403) {
      return errors.logRefused("Its storage host refused the link; try again for a new one.");
    }
    return errors.serverError(`answered ${status} from its log storage`, caller, retryAfterMs(headers, caller));
  };

  /** The link is signed, so it is fetched without the token wherever it points, and is never put in an error. */
  const fromStorage = Effect.fnUntraced(function* (api: URL, link: URL | null, caller: Caller) {
    const local = link?.protocol === "http:" && isLoopback(link) && isLoopback(api);
    if (!link || !(link.protocol === "https:" || local)) {
      return yield* Effect.fail(errors.malformed("the log's link is not https"));
    }
    const signal = yield* scopedSignal;
    const response = yield* orStalled(link, () => wire.open(link, { redirect: "follow", signal }));
    return response.ok ? chunksOf(link, response) : yield* Effect.fail(storageError(response, caller));
  });

  return { chunksOf, fromStorage };
};
