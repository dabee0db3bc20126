import { once } from "node:events";
import { beforeEach, expect, test } from "vitest";
import { listen } from "../../../test-support/loopback.ts";
import { collectGarbageOften, listenStalling } from "../../../test-support/stalling.ts";
import { createGitHubClient } from "../src/index.ts";
import { failure } from "./support.ts";

beforeEach(collectGarbageOften);

const client = (url, more = {}, env = {}) =>
  createGitHubClient({
    env: { GITHUB_API_URL: url, ...env },
    token: "token",
    timeoutMs: 600,
    retry: { delaysMs: [] },
    ...more,
  });
const overRest = (reader) => reader.checkAnnotations("acme/widgets", 7);

test.each([
  ["a query's reply", 200, (reader) => reader.viewer()],
  ["a REST reply", 200, overRest],
  ["an error", 502, overRest],
  ["a redirect", 301, overRest],
])("%s that stalls after its headers is closed", async (_, status, call) => {
  const server = await listenStalling((_request, _response, stall) => stall(status, { location: "/moved" }));
  expect((await failure(call(client(server.url)))).reason).toBe("timeout");
  await server.allClosed();
});

test("a reply that is too large is closed", async () => {
  const server = await listenStalling((_request, _response, stall) => stall(200, {}, "x".repeat(100)));
  const reader = client(server.url, { maxResponseBytes: 10, timeoutMs: 60_000 });
  expect((await failure(overRest(reader))).reason).toBe("response_too_large");
  await server.allClosed();
});

const logServer = (status) =>
  listenStalling((request, response, stall) =>
    request.url === "/log" ? stall(status) : response.writeHead(302, { location: "/log" }).end(),
  );

test.each([
  [200, "timeout"],
  [403, "log_forbidden"],
])("a log that answers %i and stalls is closed", async (status, reason) => {
  const server = await logServer(status);
  expect((await failure(Array.fromAsync(client(server.url).jobLog("acme/widgets", 7)))).reason).toBe(reason);
  await server.allClosed();
});

test("a log whose reader leaves is closed", async () => {
  const server = await logServer(200);
  for await (const _ of client(server.url, { timeoutMs: 60_000 }).jobLog("acme/widgets", 7)) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    break;
  }
  await server.allClosed();
});

test("a tunnel that a proxy never grants is closed", async () => {
  const proxy = await listen((_, response) => response.end());
  const closed = once(proxy.server, "connect").then(([, socket]) => once(socket.resume(), "end"));
  const reader = client(proxy.url.replace("http:", "https:"), {}, { HTTPS_PROXY: proxy.url });
  expect((await failure(overRest(reader))).status).toBe("retryable");
  await closed;
});
