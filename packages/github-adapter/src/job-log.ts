import { isLoopback } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { type GitHubError, malformed, PolicyRefusal, unavailable } from "./errors.ts";
import { retryAfterMs, serverError } from "./http/refusals.ts";
import type { Transport } from "./http/transport.ts";
import { networkError, timeoutError, type WireResponse } from "./http/wire.ts";
import type { Route } from "./rest/client.ts";

const expired = () => unavailable("log_expired", "The log has expired. Re-run the job for a new one.");

const missing = () =>
  unavailable("log_not_found", "Not found: the job has no log. It may still be running, or not be an Actions job.");

const refused = (remedy: string) =>
  unavailable("log_forbidden", `Access forbidden: the log may not be read. ${remedy}`);

const fromApi = (error: GitHubError): GitHubError => {
  if (error instanceof PolicyRefusal) return error;
  if (error.reason === "gone") return expired();
  if (error.reason === "not_found") return missing();
  const needsAccess = error.reason === "forbidden" || error.reason === "token_required";
  return needsAccess ? refused("Logs need a token with read access to Actions.") : error;
};

const fromStorage = ({ status, headers }: WireResponse): GitHubError => {
  if (status === 410) return expired();
  if (status === 404) return missing();
  if (status === 401 || status === 403) return refused("Its storage host refused the link; try again for a new one.");
  return serverError(`answered ${status} from its log storage`, retryAfterMs(headers));
};

/** The link is signed, so it is fetched without the token wherever it points, and is never put in an error. */
const download = Effect.fnUntraced(function* (transport: Transport, url: URL) {
  const { signal } = yield* Effect.acquireRelease(
    Effect.sync(() => new AbortController()),
    (controller) => Effect.sync(() => controller.abort()),
  );
  const { timeoutMs } = transport.settings;
  const orStalled = { duration: timeoutMs, orElse: () => Effect.fail(timeoutError(timeoutMs)) };
  const onError = (cause: unknown) => networkError(url, cause);
  const response = yield* Effect.tryPromise({
    try: () => transport.openWithoutToken(url, { redirect: "follow", signal }),
    catch: onError,
  }).pipe(Effect.timeoutOrElse(orStalled));
  if (!response.ok) return yield* fromStorage(response);
  if (response.body === null) return Stream.empty;
  const reader = response.body.getReader();
  const next = Effect.tryPromise({ try: () => reader.read(), catch: onError }).pipe(Effect.timeoutOrElse(orStalled));
  return Stream.unfold(undefined, () =>
    Effect.map(next, (chunk): readonly [Uint8Array, undefined] | undefined =>
      chunk.done ? undefined : [chunk.value, undefined],
    ),
  );
});

export const streamJobLog = (transport: Transport, { url, subject }: Route): Stream.Stream<Uint8Array, GitHubError> =>
  Stream.unwrap(
    Effect.gen(function* () {
      const reply = yield* transport
        .send({ resource: "core", subject, download: true }, (exchange) => exchange(url))
        .pipe(Effect.mapError(fromApi));
      if (reply.status < 300) return Stream.make(new TextEncoder().encode(reply.text));
      const location = reply.headers.get("location");
      const target = location && URL.canParse(location, reply.url.href) ? new URL(location, reply.url) : null;
      const local = target?.protocol === "http:" && isLoopback(target) && isLoopback(url);
      if (!target || !(target.protocol === "https:" || local)) return yield* malformed("the log's link is not https");
      return yield* download(transport, target);
    }),
  );
