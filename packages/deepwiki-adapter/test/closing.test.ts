import { once } from "node:events";
import { expect, test } from "vitest";
import { listen } from "../../../test-support/loopback.ts";
import { collectGarbageOften, listenStalling } from "../../../test-support/stalling.ts";
import { createDeepWikiClient } from "../src/index.ts";

test.each([
  [200, { "content-type": "text/event-stream" }],
  [200, { "content-type": "application/json" }],
  [202, {}],
  [307, { location: "/moved" }],
  [503, {}],
])("a %i with %j that stalls after its headers is closed", async (status, headers) => {
  collectGarbageOften();
  const server = await listenStalling((_request, _response, stall) => stall(status, headers));
  const client = createDeepWikiClient({ env: { PULLSCOPE_DEEPWIKI_URL: server.url }, timeoutMs: 600 });
  await expect(client.structure("acme/widgets")).rejects.toMatchObject({ _tag: "DeepWikiError" });
  await server.allClosed();
});

test("a tunnel that a proxy never grants is closed", async () => {
  const proxy = await listen((_, response) => response.end());
  const closed = once(proxy.server, "connect").then(([, socket]) => once(socket.resume(), "end"));
  const env = { PULLSCOPE_DEEPWIKI_URL: proxy.url.replace("http:", "https:"), HTTPS_PROXY: proxy.url };
  const asked = createDeepWikiClient({ env, timeoutMs: 1_000 }).structure("acme/widgets");
  await expect(asked).rejects.toMatchObject({ reason: "timeout" });
  await closed;
});
