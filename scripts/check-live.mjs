// Runs the shipped tools against the configured GitHub, and compares what GraphQL and REST say. It only reads.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parseRepositoryRef, parseThreadRef } from "../packages/core/dist/index.js";
import { createGitHubClient, resolveEndpoints } from "../packages/github-adapter/dist/index.js";
import { createPullscope } from "../packages/workflows/dist/index.js";
import { checkOtherForge, isOnOtherForge } from "./live-forge.mjs";
import { tapGitHub } from "./live-tap.mjs";

const USAGE = `Usage: npm run check:live -- [owner/repo] [pull request: number, ref or link] [--deepwiki]
       npm run check:live -- LINK   (a pull request on another forge)`;
const DEFAULT_REPOSITORY = "cli/cli";
const MAX_REQUESTS = 100;
const DOCUMENTS = new URL("../packages/github-adapter/src/documents/", import.meta.url);
const WHOLE = { max_chars: 2_000_000 };

const refuse = (message) => {
  console.error(message);
  process.exit(2);
};

const orRefuse = (result) => result.success ?? refuse(result.failure.message);

const readArguments = () => {
  try {
    const { values, positionals } = parseArgs({ options: { deepwiki: { type: "boolean" } }, allowPositionals: true });
    assert(positionals.length <= 2, "Too many arguments.");
    const [first = DEFAULT_REPOSITORY, second] = positionals;
    const named = second ?? (parseThreadRef(first).success ? first : undefined);
    const { owner, name } = parseThreadRef(first).success ?? orRefuse(parseRepositoryRef(first));
    const pull = /^\d+$/.test(named ?? "") ? `${owner}/${name}#${named}` : named;
    if (pull) orRefuse(parseThreadRef(pull));
    return { repository: second || !named ? first : `${owner}/${name}`, pull, deepwiki: values.deepwiki };
  } catch (error) {
    return refuse(`${error.message}\n${USAGE}`);
  }
};

if (process.argv.length === 3 && (await isOnOtherForge(process.argv[2])))
  process.exit(await checkOtherForge(process.argv[2]));

const { repository, pull: givenPull, deepwiki } = readArguments();
const endpoints = orRefuse(resolveEndpoints(process.env));
const token = endpoints.token_variables.map((name) => process.env[name]?.trim()).find(Boolean);
if (!token) {
  const [name] = endpoints.token_variables;
  refuse(`No token, so nothing was sent. Set ${name}, for example: ${name}=$(gh auth token) npm run check:live`);
}

const tap = tapGitHub({ endpoints, token, maxRequests: MAX_REQUESTS });
const scratch = mkdtempSync(join(tmpdir(), "pullscope-live-"));
const open = (home) => createPullscope({ token, env: { ...process.env, PULLSCOPE_HOME: join(scratch, home) } });
const clients = { graphql: open("graphql"), rest: open("rest") };
let failures = 0;

class Skipped extends Error {}

const needs = (value, what) => {
  if (!value) throw new Skipped(`needs ${what}`);
  return value;
};

/** Prints one line, and gives what `run` gave unless it failed. */
const check = async (title, run) => {
  try {
    const value = await run();
    console.log(`ok    ${title}`);
    return value;
  } catch (error) {
    if (!(error instanceof Skipped)) failures += 1;
    console.log(`${error instanceof Skipped ? "skip" : "FAIL"}  ${title}: ${error.message.replace(/\s+/g, " ")}`);
  }
};

/** Gives a tool's data, or the values of its batch. */
const call = async (api, tool, input) => {
  tap.refuseGraphql = api === "rest";
  const { outcome, data, result } = await clients[api].call(tool, input, { untilDone: true });
  assert(outcome !== "error", result.content[0].text);
  assert(!data.error, data.error?.message);
  const items = (data.result ?? data).items;
  for (const { key, status, message } of items ?? []) assert(status === "complete", `${key}: ${message}`);
  return items?.map(({ value }) => value) ?? data;
};

const assertSame = (actual, expected, [left, right] = ["GraphQL", "REST"]) => {
  const lines = (values) => values.map((value) => JSON.stringify(value)).sort();
  const [a, b] = [lines(actual), lines(expected)];
  const only = (own, other) =>
    own
      .filter((line) => !other.includes(line))
      .join(" ")
      .slice(0, 300) || "nothing";
  assert(
    a.join() === b.join(),
    `${left} gave ${a.length} and ${right} ${b.length}. Only ${left}: ${only(a, b)}. Only ${right}: ${only(b, a)}.`,
  );
};

const assertWhole = (values) =>
  assert.deepEqual(
    values.flatMap(({ incomplete = [] }) => incomplete),
    [],
  );

const fields = (value, ...names) => names.map((name) => [name, value[name]]);

const checkRepository = async () => {
  const read = async (api) => {
    await call(api, "github.sync_repository_metadata", { repositories: [repository] });
    const [stored] = await call(api, "corpus.get_repositories", { repositories: [repository], ...WHOLE });
    assert(stored.guidance.status === "complete", `guidance over ${api}: ${stored.guidance.reason}`);
    const kinds = new Set(stored.guidance.documents.map(({ kind }) => kind));
    return [...fields(stored, "id", "ref", "default_branch", "archived", "license", "created_at"), ...kinds];
  };
  await check("repository facts and guidance agree", async () => assertSame(await read("graphql"), await read("rest")));
  await check("search finds the repository", async () => {
    const { owner, name } = parseRepositoryRef(repository).success;
    const found = await call("graphql", "github.search_repositories", { query: `repo:${owner}/${name} fork:true` });
    assert(found.repositories.length === 1, `it found ${found.repositories.length}`);
  });
};

/** Gives the newest few threads of a kind. */
const checkHeaders = (kind) =>
  check(`${kind.replace("_", " ")} headers agree`, async () => {
    const list = { repositories: [repository], kind, state: "all", limit_per_repository: 3 };
    await call("graphql", "github.sync_threads", list);
    const { headers } = await createGitHubClient({ token }).threadPage(repository, { kind, state: "all", size: 3 });
    const newest = headers.map((it) => ({ ref: `${it.repository}#${it.number}`, state: it.state }));
    const threads = newest.map(({ ref }) => ref);
    needs(threads.length, "a repository that has some");
    await call("graphql", "github.sync_threads", { threads });
    await call("rest", "github.sync_threads", { threads });
    const read = async (api) =>
      (await call(api, "corpus.get_threads", { threads, view: "full", ...WHOLE })).flatMap((it) =>
        fields(it, "id", "title", "state", "author", "created_at", "head_sha").map((pair) => [it.ref, ...pair]),
      );
    assertSame(await read("graphql"), await read("rest"));
    return newest;
  });

/** What both APIs can tell of a pull request, by the facet that it rests on. */
const VIEWS = {
  pr_details: ({ pr_metadata }) => Object.entries(pr_metadata).filter(([key]) => key !== "author"),
  pr_files: (pr) => pr.changed_files,
  pr_requirements: (pr) => pr.required_checks.map(({ name }) => name),
  pr_checks: (pr) => [...pr.required_checks, ...pr.optional_checks].map(({ name, status }) => [name, status]),
  pr_reviews: (pr) => pr.reviewers_status.map(({ username, status }) => [username, status]),
  issue_comments: (pr) => pr.discussion.map(({ author, timestamp }) => [author, timestamp]),
};

const threadsOf = (pr) =>
  pr.unresolved_review_threads.map(({ file, comments }) => [file, ...comments.map(({ timestamp }) => timestamp)]);

const checkPullRequest = async (prUrl) => {
  const read = (api, include_logs = false) =>
    call(api, "github_pr_context", { prUrl, format: "json", include_logs, ...WHOLE });
  const overGraphql = await check(`${prUrl} is read whole over GraphQL`, async () => {
    const pr = await read("graphql", true);
    const gaps = Object.entries(pr.coverage).filter(([, facet]) => facet.status && facet.status !== "complete");
    assert(gaps.length === 0, gaps.map(([name, facet]) => `${name}: ${facet.message}`).join(" "));
    return pr;
  });
  const overRest = await check(`${prUrl} is read over REST`, () => read("rest"));
  const both = () => {
    needs(overGraphql && overRest, "both readings");
    needs(overGraphql.pr_metadata.head_sha === overRest.pr_metadata.head_sha, "a head that holds still");
    return [overGraphql, overRest];
  };
  for (const [facet, view] of Object.entries(VIEWS)) {
    await check(`${facet} agrees`, () => assertSame(...both().map(view)));
  }
  await check("each unresolved thread is among REST's threads", () => {
    const [unresolved, all] = both().map(threadsOf);
    const known = new Set(unresolved.map(String));
    assertSame(
      unresolved,
      all.filter((thread) => known.has(String(thread))),
    );
  });
  await check("later pages continue the first", async () => {
    const whole = needs(overGraphql, "the GraphQL reading");
    tap.shortFirstPage = true;
    const paged = await read("graphql").finally(() => Object.assign(tap, { shortFirstPage: false }));
    needs(paged.pr_metadata.head_sha === whole.pr_metadata.head_sha, "a head that holds still");
    for (const view of [...Object.values(VIEWS), threadsOf]) assertSame(view(paged), view(whole), ["paged", "whole"]);
  });
  await check("status is stored whole", async () =>
    assertWhole(await call("graphql", "github.sync_pull_request_status", { pull_requests: [prUrl] })),
  );
  return overGraphql;
};

const checkAccount = async () => {
  const identity = (api) =>
    call(api, "github.get_authenticated_identity", {}).catch((error) => {
      needs(!error.message.includes("belongs to an App"), "a person's token");
      throw error;
    });
  const isPerson = await check("identity agrees", async () => {
    assertSame(fields(await identity("graphql"), "login", "id"), fields(await identity("rest"), "login", "id"));
    return true;
  });
  await check("authored pull requests are listed", () => {
    needs(isPerson, "an identity");
    return call("graphql", "github.sync_authored_pull_requests", { limit: 3 });
  });
  return isPerson;
};

/** Later pages and the like are sent only on need, so those that no tool needed are sent as they are written. */
const checkOtherDocuments = async (prUrl, pr, isPerson) => {
  const query = readdirSync(DOCUMENTS)
    .map((file) => readFileSync(new URL(file, DOCUMENTS), "utf8"))
    .join("\n");
  for (const [, operationName, parameters = ""] of query.matchAll(/^query (\w+)(\([^)]*\))?/gm)) {
    if (tap.operations.has(operationName)) continue;
    await check(`GitHub accepts ${operationName}`, async () => {
      needs(pr, "the GraphQL reading");
      needs(isPerson || !["Viewer", "AuthoredPage"].includes(operationName), "an identity");
      const { owner, name, number } = parseThreadRef(prUrl).success;
      const [{ id }] = await call("graphql", "corpus.get_threads", { threads: [prUrl], view: "full", ...WHOLE });
      const known = { owner, name, number, page: 1, id: pr.unresolved_review_threads[0]?.thread_id ?? id };
      const required = [...parameters.matchAll(/\$(\w+): (\w+)!/g)];
      const variables = required.map(([, key, type]) => [key, known[key] ?? (type === "Boolean" || "HEAD")]);
      const { data, errors = [] } = await tap.send({ query, operationName, variables: Object.fromEntries(variables) });
      assert(data && errors.length === 0, errors[0]?.message ?? "the reply holds no data");
    });
  }
};

const checkDeepWiki = async () => {
  for (const [action, question] of [["structure"], ["question", "What does this repository do?"]]) {
    await check(`DeepWiki answers the ${action} action`, () => {
      needs(deepwiki, "--deepwiki");
      const input = { action, repositories: [repository], ...(question && { question }) };
      return call("graphql", "research.query_deepwiki", input);
    });
  }
};

try {
  console.log(`Checking ${repository} at ${endpoints.api_url}, in at most ${MAX_REQUESTS} requests.`);
  const isPerson = await checkAccount();
  await checkRepository();
  const issues = (await checkHeaders("issue")) ?? [];
  const pulls = (await checkHeaders("pull_request")) ?? [];
  const prUrl = await check("a pull request is chosen", () =>
    needs(givenPull ?? (pulls.find(({ state }) => state === "open") ?? pulls[0])?.ref, "one as an argument"),
  );
  const pr = prUrl && (await checkPullRequest(prUrl));
  await check("a batch of threads is hydrated whole", async () => {
    const threads = [issues[0]?.ref, prUrl].filter(Boolean);
    needs(threads.length, "a thread");
    const facets = ["issue_comments", "issue_timeline", "pr_details", "pr_reviews", "pr_review_comments", "pr_files"];
    await call("graphql", "github.sync_threads", { threads });
    assertWhole(await call("graphql", "github.hydrate_threads", { threads, facets }));
  });
  await checkOtherDocuments(prUrl, pr, isPerson);
  await checkDeepWiki();
  await check("the requests sufficed", () => assert(!tap.ranOut, "choose a smaller pull request"));
} finally {
  await Promise.all(Object.values(clients).map((client) => client.close()));
  rmSync(scratch, { recursive: true, force: true });
}
console.log(`${failures} failed; ${tap.requests} requests to GitHub; ${tap.operations.size} GraphQL documents sent.`);
process.exitCode = failures > 0 ? 1 : 0;
