import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { startWorld, times } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";
import { check, LOGS } from "./verdict-world.ts";

const withoutRuns = (key, value) => {
  if (key === "workflowRun") return null;
  return key === "checkSuites" ? { ...value, nodes: [] } : value;
};

/** A GitHub whose GraphQL shows no workflow run, and does not say that it withholds any. */
const sparseWorld = async () => {
  const { github, env } = await startWorld();
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const reply = await fetch(github.url + url, {
      method,
      headers: { authorization: headers.authorization, "content-type": "application/json" },
      body: (await text(request)) || undefined,
    });
    const body = await reply.text();
    response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") ?? "text/plain" });
    response.end(url.endsWith("/graphql") ? JSON.stringify(JSON.parse(body, withoutRuns)) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const pullscope = openPullscope({ env: { ...env, GITHUB_API_URL: `http://127.0.0.1:${server.address().port}` } });
  const repo = github.addRepository("acme/widgets");
  return {
    github,
    add: (input) => repo.addPullRequest({ author: "viewer", ...input }),
    run: async (tool, input = {}) => (await pullscope.call(tool, input, { untilDone: true })).data,
  };
};

const BROKEN = { workflowRuns: [{ name: "Tests", conclusion: "STARTUP_FAILURE" }] };
const LABEL = check("label", "SUCCESS", { workflow: "Labels" });
const GATE = check("gate", "FAILURE", { runId: 10, log: LOGS.silent });
const later = (name) => [{ name, id: 11, status: "IN_PROGRESS" }];

it.each([
  ["a workflow that failed to start beside a labelling job", { ...BROKEN, checks: [LABEL] }, /Tests cannot start/],
  ["a labelling job alone", { checks: [LABEL] }, /review it/],
  [
    "a cancelled run's gate and a newer run",
    { checks: [check("test", "CANCELLED", { runId: 10 }), GATE], workflowRuns: later("CI") },
    /^Wait/,
  ],
  ["a failure and another workflow's run", { checks: [GATE], workflowRuns: later("Docs") }, /^Author/],
])("every view agrees on %s, when only REST lists runs", async (_, state, step) => {
  const { add, run } = await sparseWorld();
  const prUrl = add(state).url;
  await run("github.sync_authored_pull_requests");
  await run("github.sync_pull_request_status");
  const [row] = (await run("corpus.list_pull_request_portfolio")).pull_requests;
  for (const view of [row, await run("analyze_pr", { prUrl }), await run("github_pr_context", { prUrl })]) {
    expect(view.next_step).toMatch(step);
  }
});

it("waits for a newer run when only REST tells that the failed gate's run was cancelled", async () => {
  const { github, add, run } = await sparseWorld();
  const workflow_runs = [
    { id: 11, name: "CI", event: "pull_request", status: "in_progress" },
    { id: 10, name: "CI", event: "pull_request", status: "completed", conclusion: "cancelled" },
  ];
  const when = ({ path }) => path.endsWith("/actions/runs");
  github.fail({ kind: "reply", status: 200, body: { total_count: 2, workflow_runs } }, { when });
  expect(await run("analyze_pr", { prUrl: add({ checks: [GATE] }).url })).toMatchObject({ next_move: "ci" });
});

it("spends a green pull request's second request on the runs, and no third", async () => {
  const { github, add, run } = await sparseWorld();
  const prUrl = add({ ...BROKEN, checks: [check("unit")] }).url;
  expect((await run("github_pr_context", { prUrl })).next_step).toContain("Tests");
  expect(github.requests).toHaveLength(2);
  await run("analyze_pr", { prUrl });
  expect(github.requests).toHaveLength(4);
});

it.each([
  ["says so when the diff took the request for the runs", check("unit"), true],
  ["says nothing once it has read the runs", LABEL, false],
])("the analysis %s", async (_, job, says) => {
  const { add, run } = await sparseWorld();
  const { not_checked } = await run("analyze_pr", { prUrl: add({ ...BROKEN, checks: [job] }).url });
  expect(not_checked.some(({ rules }) => rules.includes("optional_check_failing"))).toBe(says);
});

it("reads no runs for a portfolio of 50", async () => {
  const { github, add, run } = await sparseWorld();
  times(50, (n) => add({ checks: [n % 2 ? LABEL : GATE] }));
  await run("github.sync_authored_pull_requests");
  await run("github.sync_pull_request_status");
  expect(github.requests.length).toBeLessThanOrEqual(4);
});
