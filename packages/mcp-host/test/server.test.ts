import { existsSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { CLI } from "../../../test-support/executables.ts";
import { startWorld } from "../../../test-support/world.ts";
import { CLIENTS, connect } from "./support.ts";

const blockedWorld = async () => {
  const world = await startWorld();
  const repo = world.github.addRepository("acme/widgets", { rulesets: [{ requiredChecks: ["build", "e2e"] }] });
  const { url } = repo.addPullRequest({ checks: [{ name: "build" }] });
  return { ...world, call: { name: "github_pr_context", arguments: { prUrl: url } } };
};

it.each(Object.keys(CLIENTS))("answers through the real adapter, and writes nothing: %s", async (kind) => {
  const { env, call } = await blockedWorld();
  const client = await connect(env, { kind });
  const result = await client.callTool(call);
  expect(result.content[0].text).toContain("Required check e2e has never reported");
  expect(result.ephemeral.json_data.merge_readiness).toBe("blocked");
  expect(result.structuredContent).toBeUndefined();
  expect(await client.callTool({ ...call, arguments: {} })).toMatchObject({ isError: true });
  expect(existsSync(env.PULLSCOPE_HOME)).toBe(false);
});

it("lists tools in a form that every client accepts", async () => {
  const listing = await (await connect((await startWorld()).env)).listTools();
  const json = JSON.stringify(listing);
  expect(Buffer.byteLength(json)).toBeLessThanOrEqual(32_000);
  expect(json).not.toMatch(/"(\$ref|\$schema|oneOf|allOf)"/);
  for (const tool of listing.tools) {
    expect(tool.inputSchema).not.toHaveProperty("anyOf");
    expect(tool.name).toMatch(/^[a-z_]+$/);
    expect(Object.keys(tool.annotations)).toHaveLength(4);
    for (const property of Object.values(tool.inputSchema.properties)) expect(property.description).toBeTruthy();
  }
});

it("neither lists nor runs network tools with --offline, also as `pullscope mcp`", async () => {
  const { github, env, call } = await blockedWorld();
  const client = await connect(env, { script: CLI, flags: ["mcp", "--offline"] });
  expect((await client.listTools()).tools.filter((tool) => tool.annotations.openWorldHint)).toEqual([]);
  expect((await client.callTool(call)).content[0].text).toContain("--offline");
  expect(github.requests).toEqual([]);
});

it("reports progress, and goes on serving after a cancellation", async () => {
  const { github, env, call } = await blockedWorld();
  const client = await connect(env);
  github.fail("stall", { times: 1 });
  const cancellation = new AbortController();
  const onprogress = vi.fn();
  const stalled = client.callTool(call, undefined, { signal: cancellation.signal, onprogress });
  await vi.waitUntil(() => github.requests.length === 1 && onprogress.mock.calls.length > 0, 20_000);
  cancellation.abort();
  await expect(stalled).rejects.toThrow();
  expect((await client.callTool(call)).isError).toBeUndefined();
});
