// The part of check:live for a pull request on a forge other than GitHub. It only reads.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPullscope } from "../packages/workflows/dist/index.js";

/** A gap that says something of the forge or of our own thrift, and not of a reply that could not be read. */
const EXPECTED_GAPS = ["not_requested"];

const withPullscope = async (use) => {
  const home = mkdtempSync(join(tmpdir(), "pullscope-live-"));
  const pullscope = createPullscope({ env: { ...process.env, PULLSCOPE_HOME: home } });
  try {
    return await use(pullscope);
  } finally {
    await pullscope.close();
    rmSync(home, { recursive: true, force: true });
  }
};

export const isOnOtherForge = (text) =>
  withPullscope(async (pullscope) => (await pullscope.refParser()).data?.thread(text).success?.forge !== undefined);

const checksOf = (pullscope, prUrl, ref) => {
  const call = async (tool, input) => {
    const { outcome, data, result } = await pullscope.call(tool, input, { untilDone: true });
    assert(outcome !== "error", result.content[0].text);
    return data;
  };
  const whole = { prUrl, format: "json", max_chars: 2_000_000 };
  let context;
  return {
    "the pull request is read whole": async () => {
      context = await call("github_pr_context", whole);
      const gaps = Object.entries(context.coverage).filter(
        ([, { status = "complete", reason }]) => status !== "complete" && !EXPECTED_GAPS.includes(reason),
      );
      assert(gaps.length === 0, gaps.map(([name, { message }]) => `${name}: ${message}`).join(" "));
    },
    "the analysis gives the same move": async () =>
      assert.equal((await call("analyze_pr", whole)).next_move, context?.next_move),
    "status is stored whole, at the same head": async () => {
      const [item] = (await call("github.sync_pull_request_status", { pull_requests: [prUrl] })).result.items;
      assert(item.status === "complete", item.message);
      assert.equal(item.value.head_sha, context?.pr_metadata.head_sha);
    },
    ...(ref.forge === "gitlab" && {
      "the project, its newest threads and this one's facets are stored whole": async () => {
        const repositories = [`${ref.host}/${ref.owner}/${ref.name}`];
        const facets = ["issue_comments", "issue_timeline", "pr_reviews", "pr_review_comments", "pr_files"];
        for (const [tool, input] of [
          ["github.sync_repository_metadata", { repositories }],
          ["github.sync_threads", { repositories, limit_per_repository: 20 }],
          ["github.hydrate_threads", { threads: [prUrl], facets }],
        ]) {
          const [item] = (await call(tool, input)).result.items;
          assert(item.status === "complete" || item.value?.truncated, `${tool}: ${item.message}`);
        }
      },
    }),
  };
};

/** Prints a line for each check, and gives the exit status. */
export const checkOtherForge = (prUrl) =>
  withPullscope(async (pullscope) => {
    const ref = (await pullscope.refParser()).data.thread(prUrl).success;
    let failures = 0;
    for (const [title, run] of Object.entries(checksOf(pullscope, prUrl, ref))) {
      try {
        await run();
        console.log(`ok    ${title}`);
      } catch (error) {
        failures += 1;
        console.log(`FAIL  ${title}: ${error.message.replace(/\s+/g, " ")}`);
      }
    }
    console.log(`${failures} failed.`);
    return failures > 0 ? 1 : 0;
  });
