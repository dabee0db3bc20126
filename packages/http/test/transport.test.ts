import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Stream from "effect/Stream";
import * as TestClock from "effect/testing/TestClock";
import { expect, test } from "vitest";
import { listen } from "../../../test-support/loopback.ts";
import { collectGarbageOften, listenStalling } from "../../../test-support/stalling.ts";
import { HttpError } from "../src/index.ts";
import { makeTransport } from "../src/transport.ts";

const BASIC = `Basic ${btoa("me@example.com:hunter2")}`;

const connect = ({ url }, options = {}) => ({
  ...makeTransport(
    {
      name: "Smithy",
      baseUrl: url,
      addressVariable: "SMITHY_URL",
      tokenVariable: "SMITHY_TOKEN",
      errorClass: HttpError,
      token: Effect.succeed("me@example.com:hunter2"),
      headers: (token) => ({ accept: "application/json", authorization: `Basic ${btoa(token)}` }),
    },
    { env: {}, retry: { delaysMs: [] }, ...options },
  ),
  route: { url: new URL("/first", url), subject: "the list" },
});

const failureOf = (effect) => Effect.runPromise(Effect.flip(effect));
const textOf = (stream) => Effect.map(Stream.runCollect(stream), (chunks) => Buffer.concat(chunks).toString());

test("pages follow a `next` in the body, but not to another origin", async () => {
  const other = await listen(() => expect.unreachable());
  const api = await listen(({ url }, response) =>
    response.end(
      JSON.stringify(url === "/first" ? { values: [1], next: "/second" } : { values: [2], next: other.url }),
    ),
  );
  const { pages, route } = connect(api);
  const Page = Schema.Struct({ values: Schema.Array(Schema.Finite), next: Schema.String });
  const rows = await Effect.runPromise(pages(route, Page, { rowsOf: (it) => it.values, nextOf: (it) => it.next }));
  expect(rows).toMatchObject({ status: "partial", reason: "unconfigured_host", value: [1, 2] });
});

test("a log keeps its credentials on a 302 within the origin, and drops them on a 307 beyond it", async () => {
  const seen = [];
  const storage = await listen(({ headers }, response) => response.end(`from storage with ${headers.authorization}`));
  const api = await listen(({ url, headers }, response) => {
    seen.push([headers.authorization, headers.accept]);
    const [status, location] = url === "/first" ? [302, "/second"] : [307, storage.url];
    response.writeHead(status, { location }).end();
  });
  const { streamLog, route } = connect(api);
  expect(await Effect.runPromise(textOf(streamLog(route)))).toBe("from storage with undefined");
  expect(seen).toEqual([
    [BASIC, "*/*"],
    [BASIC, "*/*"],
  ]);
});

test("a log that the API serves itself is streamed past the size cap, and closed when its reader leaves", async () => {
  collectGarbageOften();
  const api = await listenStalling((_request, _response, stall) => stall(200, {}, "x".repeat(100)));
  const { streamLog, route } = connect(api, { maxResponseBytes: 10 });
  const start = streamLog(route).pipe(
    Stream.tap(() => Effect.sleep(300)),
    Stream.take(1),
  );
  expect(await Effect.runPromise(textOf(start))).toHaveLength(100);
  await api.allClosed();
});

test.each([
  [403, "forbidden"],
  [400, "request_rejected"],
  [555, "server_error"],
])("%i is %s, names the forge, and repeats no credential", async (status, reason) => {
  const { get, route } = connect(await listen((_, response) => response.writeHead(status).end(`hunter2 ${BASIC}`)));
  const error = await failureOf(get(route, Schema.Unknown));
  expect(error).toMatchObject({ reason, message: expect.stringContaining("Smithy") });
  expect(error.message).not.toMatch(new RegExp(`hunter2|${BASIC.slice(6, 30)}`));
});

test("`RateLimit-Reset` holds requests back, by Effect's clock", async () => {
  let sent = 0;
  const api = await listen((_, response) =>
    response.writeHead(sent++ === 0 ? 429 : 200, { "ratelimit-reset": "1000600" }).end("1"),
  );
  const { get, route } = connect(api);
  const readAt = (seconds) =>
    Effect.andThen(TestClock.setTime(seconds * 1000), get(route, Schema.Finite)).pipe(
      Effect.catch((error) => Effect.succeed(error.retry_after_ms)),
    );
  const reads = Effect.forEach([1_000_000, 1_000_500, 1_000_600], readAt);
  expect(await Effect.runPromise(Effect.provide(reads, TestClock.layer()))).toEqual([600_000, 100_000, 1]);
  expect(sent).toBe(2);
});
