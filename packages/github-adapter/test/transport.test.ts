import { inspect } from "node:util";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { describe, expect, test } from "vitest";
import { listen } from "../../../test-support/loopback.ts";
import { times } from "../../../test-support/world.ts";
import { createGitHubClient, GitHub, GitHubError, resolveEndpoints } from "../src/index.ts";
import { failure, GREEN, QUICK, useFake } from "./support.ts";

const { github, client, sent } = await useFake();
const add = (input = {}) =>
  github.addRepository("acme/widgets", input).addPullRequest({ checks: [{ name: "build", id: 7 }] });
const overGraphql = (reader) => reader.pullRequestContext("acme/widgets#1");
const overRest = (reader) => reader.checkAnnotations("acme/widgets", 7);
const reply = (status, body, headers = {}) => ({ kind: "reply", status, body, headers });
const graphqlError = (error) => reply(200, { errors: [error] });

const SHARED = [
  ["unauthorized", "authentication_failed", /^Authentication failed.*GH_TOKEN/, 2],
  [{ kind: "rate_limit", resetInSeconds: 600 }, "rate_limited", /^Rate limit exceeded.*resets at \d{4}-/, 1],
  [{ kind: "secondary_rate_limit", status: 403 }, "secondary_rate_limit", /^Rate limit exceeded.*in 60 s/, 1],
  [{ kind: "secondary_rate_limit", status: 429, retryAfterSeconds: 30 }, "secondary_rate_limit", /in 30 s/, 1],
  ["sso", "sso_required", /^Access forbidden.*SSO/, 1],
  ["server_error", "server_error", /502/, 3],
  ["reset", "network", /^Network error/, 3],
  [reply(200, "<html>Sign in</html>"), "malformed_response", /^Malformed response/, 3],
  [reply(200, { unexpected: true }), "malformed_response", /^Malformed response/, 3],
];

const OVER_GRAPHQL = [
  ["cut_body", "too_heavy", /cut its reply short/, 5],
  [reply(200, ""), "too_heavy", /empty reply/, 5],
  [{ kind: "rate_limit", type: "RATE_LIMIT", resetInSeconds: 600 }, "rate_limited", /^Rate limit exceeded/, 1],
  [{ kind: "secondary_rate_limit", status: 200 }, "secondary_rate_limit", /^Rate limit exceeded/, 1],
  [{ kind: "internal_error", status: 200 }, "server_error", /Something went wrong/, 3],
  [graphqlError({ type: "MAX_NODE_LIMIT_EXCEEDED", message: "Too many" }), "too_heavy", /too heavy/, 5],
  [reply(403, { message: "Resource not accessible by integration" }), "forbidden", /^Access forbidden/, 2],
];

const OVER_REST = [
  ["cut_body", "network", /^Network error/, 3],
  [{ kind: "rate_limit", status: 429, resetInSeconds: 600 }, "rate_limited", /^Rate limit exceeded/, 1],
  ["forbidden", "forbidden", /^Access forbidden: Resource not accessible/, 1],
  [reply(404, { message: "Not Found" }), "not_found", /^Not found/, 1],
  [reply(410, { message: "Gone" }), "gone", /deleted/, 1],
  [reply(451, { block: { reason: "dmca" } }), "blocked", /blocked/, 1],
  [reply(403, { block: { reason: "tos" } }), "blocked", /blocked/, 1],
  [reply(422, { message: `Bad ${github.token}` }), "request_rejected", /Bad \[token\]/, 1],
];

describe.each([
  ["GraphQL", overGraphql, [...SHARED, ...OVER_GRAPHQL]],
  ["REST", overRest, [...SHARED, ...OVER_REST]],
])("over %s", (_, call, rows) => {
  test.each(rows)("%j is %s", async (fault, reason, message, requests) => {
    add();
    github.fail(fault);
    const error = await failure(call(client()));
    expect(error).toBeInstanceOf(GitHubError);
    expect(error).toMatchObject({ reason, message: expect.stringMatching(message) });
    expect(sent()).toHaveLength(requests);
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain(github.token);
  });

  test.each(["server_error", "reset", { kind: "secondary_rate_limit", retryAfterSeconds: 0 }])(
    "a passing %j is retried",
    async (fault) => {
      add();
      github.fail(fault, { times: 1 });
      await call(client());
      expect(sent()).toHaveLength(2);
    },
  );

  test("a 5xx that names a long wait is not resent until then", async () => {
    add();
    github.fail(reply(503, {}, { "retry-after": "120" }), { times: 1 });
    const reader = client();
    for (const error of [await failure(call(reader)), await failure(call(reader))]) {
      expect(error).toMatchObject({ reason: "server_error", message: expect.stringMatching(/Try again at \d{4}-/) });
      expect(error.retry_after_ms / 1000).toBeCloseTo(120, -2);
    }
    expect(sent()).toHaveLength(1);
  });

  test("a 5xx that names a short wait is resent no sooner", async () => {
    add();
    github.fail(reply(503, {}, { "retry-after": "1" }), { times: 1 });
    const started = Date.now();
    await call(client());
    expect(Date.now() - started).toBeGreaterThanOrEqual(1_000);
    expect(sent()).toHaveLength(2);
  });

  test("a reply has a size cap", async () => {
    add();
    expect((await failure(call(client({ maxResponseBytes: 1 })))).reason).toBe("response_too_large");
  });

  test("the timeout covers the body", async () => {
    const { url } = await listen((_, response) => response.writeHead(200).write("{"));
    const reader = client({ env: { GITHUB_API_URL: url }, token: "token", timeoutMs: 50 });
    expect(await failure(call(reader))).toMatchObject({ status: "retryable", reason: "timeout" });
  });

  test("a redirect to another origin is not followed", async () => {
    const visits = [];
    const other = await listen((request, response) => response.end(String(visits.push(request.url))));
    github.fail(reply(301, {}, { location: other.url }));
    expect((await failure(call(client()))).reason).toBe("unconfigured_host");
    expect(visits).toEqual([]);
  });
});

describe("the limiter", () => {
  test("remembers a spent budget, for that resource only", async () => {
    add();
    const reader = client();
    github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { times: 1 });
    await failure(overGraphql(reader));
    const error = await failure(overGraphql(reader));
    expect(error.status).toBe("retryable");
    expect(error.retry_after_ms / 1000).toBeCloseTo(600, -2);
    await overRest(reader);
    expect(github.requests.map(({ api }) => api)).toEqual(["graphql", "rest"]);
  });

  test("stops at a success that leaves nothing, and tells an anonymous reader to set a token", async () => {
    const reset = String(Math.round(Date.now() / 1000) + 600);
    github.fail(reply(200, [], { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset }));
    const reader = client({ token: null });
    await overRest(reader);
    expect((await failure(overRest(reader))).message).toMatch(/^Rate limit exceeded.*Set a token in GH_TOKEN/);
    expect(sent()).toHaveLength(1);
  });

  test("sends no halves of a batch to a server that asked for a pause", async () => {
    github.fail(reply(503, {}, { "retry-after": "120" }));
    const { items } = await client().pullRequestSnapshots(times(8, (n) => `acme/widgets#${n + 1}`));
    expect(items.map((item) => item.status === "retryable" && item.retry_after_ms > 60_000)).toEqual(
      times(8, () => true),
    );
    expect(sent()).toHaveLength(1);
  });

  test("sleeps through a short wait", async () => {
    add();
    github.fail({ kind: "secondary_rate_limit", retryAfterSeconds: 1 }, { times: 1 });
    expect(await overRest(client())).toEqual([]);
  });

  test("bounds the requests in flight", async () => {
    add();
    github.fail({ kind: "stall", ms: 20 });
    const reader = client();
    await Promise.all(times(12, () => overRest(reader)));
    expect(Math.max(...github.requests.map(({ concurrent }) => concurrent))).toBeLessThanOrEqual(4);
  });

  test("an interrupted call closes its connection", async () => {
    const controller = new AbortController();
    const closed = Promise.withResolvers();
    const { url } = await listen((_, response) => {
      response.on("close", closed.resolve);
      controller.abort();
    });
    const reader = client({ env: { GITHUB_API_URL: url }, token: "token", timeoutMs: 600_000 });
    await failure(reader.pullRequestContext("acme/widgets#1", { signal: controller.signal }));
    await closed.promise;
  });
});

describe("the token", () => {
  test("is looked up once, at first need, and never for an unconfigured host", async () => {
    add();
    let lookUps = 0;
    const token = Effect.sync(() => (++lookUps ? github.token : null));
    const layer = GitHub.layer({ endpoints: Result.getOrThrow(resolveEndpoints(github.env)), token, env: {} });
    const program = Effect.gen(function* () {
      const service = yield* GitHub;
      const ref = { host: "github.com", owner: "acme", name: "widgets", number: 1 };
      const refused = yield* Effect.flip(service.pullRequestContext({ ...ref, host: "git.example" }));
      expect([refused.reason, lookUps, sent()]).toEqual(["unconfigured_host", 0, []]);
      yield* Effect.all([service.pullRequestContext(ref), service.checkAnnotations(ref, 7)], { concurrency: 2 });
    });
    await Effect.runPromise(Effect.provide(program, layer));
    expect(lookUps).toBe(1);
  });

  test("is trimmed, and one with a line break inside is refused without being echoed", async () => {
    add();
    await overRest(client({ token: `${github.token}\n` }));
    const error = await failure(overRest(client({ token: "secret\nsecret" })));
    expect(error.reason).toBe("authentication_failed");
    expect(inspect(error, { depth: null })).not.toContain("secret");
    expect(sent()).toHaveLength(1);
  });
});

describe("an old Enterprise Server", async () => {
  const old = await useFake({ enterprise: "old" });

  test("is read at its own endpoints, with its own token", async () => {
    old.github.addRepository("acme/widgets").addPullRequest(GREEN);
    const env = {
      GH_HOST: "git.example",
      GITHUB_API_URL: old.github.env.GITHUB_API_URL,
      GH_ENTERPRISE_TOKEN: old.github.token,
      GH_TOKEN: "for-github-com",
    };
    const reader = createGitHubClient({ env, retry: QUICK });
    const context = await reader.pullRequestContext("https://git.example/acme/widgets/pull/1");
    expect(context.pr_checks.value.reported).toMatchObject([{ name: "build", state: "success" }]);
    const error = await failure(reader.pullRequestContext("https://github.com/acme/widgets/pull/1"));
    expect(error.reason).toBe("unconfigured_host");
  });
});

describe("proxies", () => {
  // The fake speaks no TLS, so these show where the connection goes, and not a whole exchange.
  const throughProxy = async (env) => {
    const tunnels = [];
    const proxy = await listen((_, response) => response.end());
    proxy.server.on("connect", (request, socket) => {
      tunnels.push({ to: request.url, headers: JSON.stringify(request.headers) });
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    const GITHUB_API_URL = github.url.replace("http:", "https:");
    const reader = client({ env: { ...github.env, GITHUB_API_URL, HTTPS_PROXY: proxy.url, ...env } });
    return { tunnels, outcome: await overRest(reader).catch((error) => error) };
  };

  test("https goes through HTTPS_PROXY, which never sees the token", async () => {
    const { tunnels, outcome } = await throughProxy({});
    expect(tunnels[0].to).toBe(new URL(github.url).host);
    expect(tunnels[0].headers).not.toContain(github.token);
    expect(outcome.message).toMatch(/^Network error.*HTTPS_PROXY/);
  });

  test("NO_PROXY and plain loopback go direct", async () => {
    add();
    expect((await throughProxy({ NO_PROXY: "127.0.0.1" })).tunnels).toEqual([]);
    expect(await throughProxy({ GITHUB_API_URL: github.url })).toEqual({ tunnels: [], outcome: [] });
  });

  test("a proxy that is no URL is named, not echoed", async () => {
    const { outcome } = await throughProxy({ HTTPS_PROXY: "http://user:secret@" });
    expect(outcome.reason).toBe("invalid_configuration");
    expect(outcome.message).not.toContain("secret");
  });
});
