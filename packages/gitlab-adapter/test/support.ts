import { verdictOf } from "@pullscope/core";
import { startFakeGitLab } from "@pullscope/fake-gitlab";
import { onTestFinished } from "vitest";
import { createGitLabClient } from "../src/index.ts";

export const MEMBERS = { viewer: 30, maintainer: 40, reviewer: 30, reporter: 20 };
export const GREEN = { jobs: [{ name: "build" }, { name: "test" }] };
export const isGraphql = ({ path }) => path.endsWith("/api/graphql");

/** A fake that stands for gitlab.com, with one project. `api: "rest"` closes its GraphQL endpoint. */
export const setUp = async ({ api = "graphql", token = true, project = {}, timeoutMs, ...server } = {}) => {
  const fake = await startFakeGitLab(server);
  onTestFinished(() => fake.close());
  if (api === "rest") fake.fail({ kind: "reply", status: 404 }, { when: isGraphql });
  const client = createGitLabClient({
    env: { PULLSCOPE_GITLAB_API_URL: `${fake.url}/api/v4` },
    token: token ? fake.token : null,
    timeoutMs,
    retry: { delaysMs: [1], mergeabilityDelayMs: 1 },
  });
  const widgets = fake.addProject("acme/tools/widgets", { members: MEMBERS, ...project });
  const read = async (input, options) => {
    const { url } = "url" in input ? input : widgets.addMergeRequest(input);
    const context = await client.pullRequestContext(url, options);
    const verdict = verdictOf(context, Date.now());
    const { readiness, blockers, checks } = verdict.assessment;
    const states = (list) => Object.fromEntries(list.map(({ name, status }) => [name, status]));
    const kinds = blockers.map(({ kind }) => kind);
    return { context, verdict, readiness, kinds, required: states(checks.required), optional: states(checks.optional) };
  };
  return { fake, client, widgets, read };
};
