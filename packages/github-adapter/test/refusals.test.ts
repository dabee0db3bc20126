import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { times } from "../../../test-support/world.ts";
import { GitHub, resolveEndpoints } from "../src/index.ts";
import { failure, QUICK, useFake } from "./support.ts";

const { github, client, sent } = await useFake();
const add = () => github.addRepository("acme/widgets").addPullRequest({ checks: [{ name: "build", id: 7 }] });
const overGraphql = (reader) => reader.pullRequestContext("acme/widgets#1");
const overRest = (reader) => reader.checkAnnotations("acme/widgets", 7);
const reply = (status, body, headers = {}) => ({ kind: "reply", status, body, headers });

describe.each([
  ["GraphQL", overGraphql],
  ["REST", overRest],
])("a 401 over %s", (_, call) => {
  test("is sent once more, each time that it strays", async () => {
    add();
    const reader = client();
    for (let round = 0; round < 8; round++) {
      github.fail("unauthorized", { times: 1 });
      await call(reader);
    }
    expect(sent()).toHaveLength(16);
  });

  test("twice fails the call, and does not answer for the next", async () => {
    add();
    const reader = client();
    github.fail("unauthorized", { times: 2 });
    expect((await failure(call(reader))).reason).toBe("authentication_failed");
    await call(reader);
    expect(sent()).toHaveLength(3);
  });
});

describe("a bad token", () => {
  test("costs a large batch one request beyond those in flight, and the next call is sent", async () => {
    add();
    const reader = client();
    github.fail("unauthorized");
    const { items } = await reader.pullRequestSnapshots(times(300, (n) => `acme/widgets#${n + 1}`));
    expect(new Set(items.map(({ reason }) => reason))).toEqual(new Set(["authentication_failed"]));
    expect(sent().length).toBeLessThanOrEqual(5);
    github.reset();
    add();
    expect(await overRest(reader)).toEqual([]);
  });

  test("is held back after six rejections, for a pause that ends", async () => {
    add();
    const reader = client();
    github.fail("unauthorized", { times: 7 });
    for (let call = 0; call < 20; call++) await failure(overRest(reader));
    expect((await failure(overRest(reader))).message).toMatch(/6 times in a row.*not sent again before \d{4}-/);
    expect(sent()).toHaveLength(6);

    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    vi.advanceTimersByTime(16_000);
    await Promise.all(times(10, () => failure(overRest(reader))));
    expect(sent()).toHaveLength(7);
    vi.advanceTimersByTime(31_000);
    expect(await overRest(reader)).toEqual([]);
  });

  test("does not answer for the next use of the Effect service", async () => {
    add();
    github.fail("unauthorized", { times: 2 });
    const endpoints = Result.getOrThrow(resolveEndpoints(github.env));
    const layer = GitHub.layer({ endpoints, token: Effect.succeed(github.token), env: {}, retry: QUICK });
    const read = GitHub.use((it) => it.checkAnnotations({ host: null, owner: "acme", name: "widgets" }, 7));
    expect(await Effect.runPromise(Effect.provide(Effect.andThen(Effect.flip(read), read), layer))).toEqual([]);
  });
});

const CAUSES = [
  ["The `acme` organization has an IP allow list enabled, and your IP address is not permitted.", /allowed network/],
  ["The 'acme' enterprise forbids access via a token if the token's lifetime is greater than 366 days.", /expiry/],
  ["`acme` forbids access via a personal access token (classic).", /this kind of token/],
  ["The `acme` organization has enabled OAuth App access restrictions.", /approve the app/],
  ["Resource protected by organization SAML enforcement.", /Authorize the token/],
];

describe.each([
  ["REST", overRest, (message) => reply(403, { message })],
  ["GraphQL", overGraphql, (message) => reply(200, { errors: [{ type: "FORBIDDEN", message }] })],
  ["GraphQL's endpoint", overGraphql, (message) => reply(403, { message })],
  ["a log", (reader) => Array.fromAsync(reader.jobLog("acme/widgets", 7)), (message) => reply(403, { message })],
])("a refusal by %s", (_, call, faultOf) => {
  test.each(CAUSES)("names its remedy: %s", async (said, remedy) => {
    add();
    github.fail(faultOf(said));
    const { status, message } = await failure(call(client()));
    expect({ status, message }).toEqual({ status: "unavailable", message: expect.stringMatching(remedy) });
    expect(message).not.toMatch(/scope or permission/);
  });
});

test.each([
  [
    "Resource not accessible by personal access token",
    { "x-accepted-github-permissions": "checks=read" },
    "checks=read",
  ],
  ["Must have access", { "x-accepted-oauth-scopes": "admin:org" }, "admin:org"],
  ["The 'login' field requires one of the following scopes: ['read:org'], but", {}, "read:org"],
])("a permission that is really missing is named: %s", async (message, headers, wanted) => {
  github.fail(reply(403, { message }, headers));
  expect((await failure(overRest(client()))).message).toContain(`that it lacks (${wanted})`);
});

test("a lock-out is not taken for a missing permission", async () => {
  github.fail(reply(403, { message: "Maximum number of login attempts exceeded. Please try again later." }));
  expect((await failure(overRest(client()))).message).toMatch(/^Authentication failed.*too many bad ones/);
});
