import { expect, it } from "vitest";
import { startFakeDeepWiki } from "../../../test-support/fake-deepwiki.ts";
import { startWorld } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

const SECRET = "hunter2";
const PASTED = [
  `https://x-access-token:${SECRET}@github.com/acme/app.git`,
  `(https://me:a/${SECRET}@git.example.invalid:8443/acme/app)`,
  `${SECRET}@github.com:acme/app.git`,
  `https://gitlab.com/api/v4/projects/1?page=2&private_token=${SECRET}`,
  `ghp_${SECRET.repeat(5)}`,
].join(" fails, as does\n");

const saved = async (pullscope, text) => {
  const opportunities = [{ title: text, description: text }];
  const answer = await pullscope.call("workflow.save_opportunities", { opportunities });
  return { answer, stored: (await pullscope.call("corpus.list_work", {})).data.opportunities[0] };
};

it("neither stores nor sends on a credential that was pasted among a user's words", async () => {
  const { github, env } = await startWorld();
  const questions = [];
  const deepwiki = await startFakeDeepWiki({ reply: (...asked) => `Asked ${questions.push(asked)} times.` });
  const pullscope = openPullscope({ env: { ...env, ...deepwiki.env } });
  const question = { action: "question", repositories: ["acme/app"], question: PASTED };
  await pullscope.call("research.query_deepwiki", question);
  const seen = [
    await saved(pullscope, PASTED),
    await pullscope.call("github.search_repositories", { query: PASTED }),
    github.requests,
    questions,
  ].map((part) => JSON.stringify(part));
  for (const part of seen) {
    expect(part).toContain("https://github.com/acme/app.git");
    expect(part).not.toContain(SECRET);
  }
});

it("keeps paths, addresses and links that hold no credential as they were written", async () => {
  const text = [
    "node_modules/@scope/name/dist/index.js",
    "https://www.npmjs.com/package/@scope/name/v/1.0.0",
    "http://localhost:3000/@fs/src/main.ts",
    "https://example.invalid/docs?key=name&rev=0123456789abcdef0123",
    "actions/checkout@v4 react@18.2.0/index.js ann@example.invalid git@github.com:acme/app.git",
  ].join("\n");
  const { stored } = await saved(openPullscope({ env: (await startWorld()).env }), text);
  expect(stored.description).toBe(text);
});
