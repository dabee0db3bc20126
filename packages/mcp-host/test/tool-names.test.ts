import { expect, it } from "vitest";
import { startWorld } from "../../../test-support/world.ts";
import { connect } from "./support.ts";

it.each([
  ["underscore", "github_pr_context", "github_sync_threads", /github\.sync|forge_/],
  ["dotted", "github_pr_context", "github.sync_threads", /github_sync|forge_/],
  ["neutral", "pr_context", "forge_sync_threads", /github[._][a-z*]/],
])("with %s names, a client reads only those, and may call any", async (style, context, sync, foreign) => {
  const { github, env } = await startWorld();
  const body = "Call github_pr_context, then jobs.get.";
  const pull = github
    .addRepository("acme/widgets")
    .addPullRequest({ title: body, checks: [{ name: "test", status: "IN_PROGRESS" }] });
  const client = await connect(env, { flags: ["--tool-names", style] });
  const call = (name, input) => client.callTool({ name, arguments: input });

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining([context, sync]));
  expect(JSON.stringify(tools) + client.getInstructions()).not.toMatch(foreign);

  const missing = await call("corpus_get_threads", { threads: [pull.ref] });
  expect(missing.structuredContent.items[0].next_action.tool).toBe(sync);
  expect(JSON.parse(missing.content[0].text)).toEqual(missing.structuredContent);
  expect((await call("forge.sync_threads", {})).content[0].text).toContain(`for ${sync}:`);

  const text = (await call("pr_context", { prUrl: pull.url })).content[0].text.replaceAll("\\", "");
  expect(text).toContain(`wait_for_checks_ms on ${context} `);
  expect(text).toContain(body);
});
