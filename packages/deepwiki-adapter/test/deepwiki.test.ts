import { inspect } from "node:util";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import { expect, test, vi } from "vitest";
import { startFakeDeepWiki } from "../../../test-support/fake-deepwiki.ts";
import { listen } from "../../../test-support/loopback.ts";
import { times } from "../../../test-support/world.ts";
import { createDeepWikiClient, DeepWiki } from "../src/index.ts";

const wikis = {
  "acme/widgets": { structure: "1 Overview", contents: "Größe 😀 ".repeat(50_000), answer: "In the parser." },
  "acme/gears": { answer: "In the lexer." },
};

const start = async (options = {}, config = {}) => {
  const server = await startFakeDeepWiki({ wikis, ...options });
  return { server, client: createDeepWikiClient({ env: server.env, ...config }) };
};

const onCall = (answer) => ({
  intercept: (message, response) => {
    if (message?.method !== "tools/call") return false;
    answer(response, message);
    return true;
  },
});

const EVENTS = { "content-type": "text/event-stream" };

test("structure and contents arrive whole, marked as derived, and no credential is sent", async () => {
  const server = await startFakeDeepWiki({ wikis });
  const client = createDeepWikiClient({ env: { ...server.env, GH_TOKEN: "token-for-this-test" } });
  expect(await client.structure("https://github.com/acme/widgets")).toMatchObject({
    action: "structure",
    repositories: ["acme/widgets"],
    provenance: "derived_external",
    text: "1 Overview",
  });
  expect((await client.contents("acme/widgets")).text).toBe(wikis["acme/widgets"].contents);
  expect(JSON.stringify(server.requests)).not.toMatch(/authorization|token-for-this-test/);
});

test.each(["ask_wiki_question", "ask_question"])("a question finds the tool named %s", async (questionTool) => {
  const { server, client } = await start({ questionTool });
  expect((await client.question(["acme/widgets"], "Where?")).text).toBe("In the parser.");
  await client.question(["acme/widgets", "acme/gears"], "Where?");
  expect(server.calls).toEqual([
    { name: questionTool, arguments: { repoName: "acme/widgets", question: "Where?" } },
    { name: questionTool, arguments: { repoName: ["acme/widgets", "acme/gears"], question: "Where?" } },
  ]);
});

test("a repository that is not indexed is unavailable, though the server calls it a success", async () => {
  const { client } = await start();
  const unavailable = { status: "unavailable", reason: "not_indexed" };
  await expect(client.contents("acme/absent")).rejects.toMatchObject(unavailable);
  await expect(client.question(["acme/widgets", "acme/absent"], "Why?")).rejects.toMatchObject(unavailable);
});

test("an answer that only mentions an error is an answer", async () => {
  const text = "The message Repository not found comes from the router.";
  const { client } = await start({ reply: () => ({ content: [], structuredContent: { result: text } }) });
  expect((await client.question(["acme/widgets"], "Whence?")).text).toBe(text);
});

test.each([
  ["no question tool", { questionTool: "other" }, { reason: "tool_missing" }],
  ["an error as plain text", { reply: () => "Error processing question: busy" }, { reason: "upstream_error" }],
  [
    "a flagged error",
    { reply: () => ({ isError: true, content: [{ type: "text", text: "Broken" }] }) },
    { reason: "upstream_error" },
  ],
  ["a protocol error", { reply: () => Promise.reject(new Error("Broken")) }, { reason: "upstream_error" }],
  ["an empty answer", { reply: () => " " }, { reason: "malformed_response" }],
  [
    "HTTP 503 with a wait",
    onCall((response) => response.writeHead(503, { "retry-after": "7" }).end()),
    { reason: "upstream_error", retry_after_ms: 7_000 },
  ],
  [
    "HTTP 429",
    onCall((response) => response.writeHead(429, { "retry-after": "7" }).end()),
    { reason: "rate_limited", retry_after_ms: 7_000 },
  ],
  ["HTTP 503", onCall((response) => response.writeHead(503).end()), { status: "retryable" }],
  ["HTTP 410", onCall((response) => response.writeHead(410).end()), { reason: "request_rejected" }],
  [
    "a web page",
    onCall((response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>Sign in")),
    { reason: "malformed_response" },
  ],
  [
    "a stream with no answer",
    onCall((response) => response.writeHead(200, EVENTS).end("data: {\n\n")),
    { reason: "malformed_response" },
  ],
  [
    "a stream that breaks",
    onCall((response) => response.writeHead(200, EVENTS).write("data: {", () => response.destroy())),
    { reason: "network" },
  ],
])("%s is an error with its own reason", async (_, options, expected) => {
  const { client } = await start(options);
  await expect(client.question(["acme/widgets"], "Why?")).rejects.toMatchObject({ _tag: "DeepWikiError", ...expected });
});

test("a reply over the size limit is refused, not cut", async () => {
  const { client } = await start({}, { maxResponseBytes: 10_000 });
  await expect(client.contents("acme/widgets")).rejects.toMatchObject({ reason: "response_too_large" });
});

test("a silent server times out", async () => {
  const { client } = await start({ intercept: () => true }, { timeoutMs: 200 });
  await expect(client.structure("acme/widgets")).rejects.toMatchObject({ status: "retryable", reason: "timeout" });
});

test("aborting a call closes its connection", async () => {
  const controller = new AbortController();
  const closed = vi.fn();
  const hold = onCall((response) => {
    response.on("close", closed);
    controller.abort();
  });
  const { client } = await start(hold, { signal: controller.signal });
  await expect(client.structure("acme/widgets")).rejects.toThrow();
  await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 10_000);
});

test("an answer stays the same for ten minutes so that it can be paged, and an error is not kept", async () => {
  const replies = ["Error processing question: busy", "First.", "Second."];
  const server = await startFakeDeepWiki({ reply: () => replies.shift() });
  const ask = DeepWiki.use((deepWiki) =>
    deepWiki.query({ action: "question", repositories: ["acme/widgets"], question: "Why?" }),
  );
  const [first, again, later] = await Effect.gen(function* () {
    yield* Effect.flip(ask);
    return [yield* ask, yield* ask, yield* Effect.andThen(TestClock.adjust("10 minutes"), ask)];
  }).pipe(Effect.provide([DeepWiki.layer({ env: server.env }), TestClock.layer()]), Effect.runPromise);
  expect([first.text, again.text, later.text]).toEqual(["First.", "First.", "Second."]);
  expect(later.digest).not.toBe(first.digest);
});

test.each([
  [{ action: "structure", repositories: [] }, "invalid_query"],
  [{ action: "contents", repositories: ["a/b", "c/d"] }, "invalid_query"],
  [{ action: "contents", repositories: ["a/b"], question: "Why?" }, "invalid_query"],
  [{ action: "question", repositories: ["a/b"], question: " " }, "invalid_query"],
  [{ action: "question", repositories: times(11, (n) => `a/b${n}`), question: "Why?" }, "invalid_query"],
  [{ action: "structure", repositories: ["widgets"] }, "invalid_ref"],
  [{ action: "structure", repositories: ["https://git.example.invalid/a/b"] }, "invalid_ref"],
])("%j is refused without a request", async (query, reason) => {
  const { server, client } = await start();
  await expect(client.query(query)).rejects.toMatchObject({ status: "failed", reason });
  expect(server.requests).toEqual([]);
});

test("a bad endpoint is refused without being repeated", async () => {
  const server = await startFakeDeepWiki();
  for (const url of ["hunter2", server.url.replace("//", "//me:hunter2@")]) {
    const error = await createDeepWikiClient({ url, env: {} })
      .structure("a/b")
      .catch((error) => error);
    expect(error.reason).toBe("invalid_configuration");
    expect(inspect(error)).not.toContain("hunter2");
  }
});

test("https goes through HTTPS_PROXY unless NO_PROXY names the host", async () => {
  const [proxy, target] = [await listen(), await listen()];
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  const ask = (env) =>
    createDeepWikiClient({
      url: `https://${target.address}/mcp`,
      env: { HTTPS_PROXY: `me:hunter2@${proxy.address}`, ...env },
    })
      .structure("a/b")
      .catch((error) => error);
  const error = await ask({});
  expect(error.reason).toBe("network");
  expect(inspect(error)).not.toContain("hunter2");
  expect((await ask({ NO_PROXY: "127.0.0.1" })).reason).toBe("network");
  expect(tunnels).toEqual([target.address]);
});
