import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { github_pr_context } from "../src/index.ts";
import { pullRequestWorld } from "./support.ts";

const lines = (tag, count) => times(count, (i) => `${tag}-line-${i}; ${"x".repeat(40)}`);

const noisy = {
  body: lines("description", 200).join("\n"),
  files: [{ path: "big.ts", patch: lines("+diff", 1200).join("\n") }, ...times(150, (i) => `src/file-${i}.ts`)],
  threads: times(60, (i) => ({
    path: "big.ts",
    comments: [{ author: "linter[bot]", body: lines(`t${i}`, 100).join("\n") }],
  })),
  mergeable: "CONFLICTING",
  checks: [{ name: "build" }],
};

const allPages = async (read, input) => {
  const pages = [await read(input)];
  while (pages.at(-1).data.next_cursor) pages.push(await read({ ...input, cursor: pages.at(-1).data.next_cursor }));
  return pages;
};

describe("the budget", () => {
  it.each(["markdown", "json"])("holds, and the cursor reaches every line once: %s", async (format) => {
    const { read } = await pullRequestWorld({}, noisy);
    const pages = await allPages(read, { format });
    expect(Math.max(...pages.map((page) => page.text.length))).toBeLessThanOrEqual(40_000);
    expect(pages[0].text.indexOf("conflicts with")).toBeLessThan(pages[0].text.indexOf("t0-line-0"));
    expect(pages[0].data.omitted.unresolved_review_threads).toBeGreaterThan(50);
    expect(pages[0].data.unresolved_review_threads).toHaveLength(60);
    const seen = pages.flatMap((page) => page.text.match(/(description|diff|t\d+)-line-\d+;|src\/file-\d+\.ts/g) ?? []);
    expect(seen).toHaveLength(200 + 1200 + 60 * 100 + 150);
    expect(new Set(seen).size).toBe(seen.length);
  });

  it.each(["markdown", "json"])("splits one long line at the smallest budget: %s", async (format) => {
    const { read } = await pullRequestWorld({}, { comments: [{ body: "😀".repeat(6_000) }] });
    const pages = await allPages(read, { format, max_chars: 4_000 });
    expect(pages.every((page) => page.text.length <= 4_000 && page.text.isWellFormed())).toBe(true);
    expect(pages.flatMap((page) => page.text.match(/😀/gu) ?? [])).toHaveLength(6_000);
  });

  it("skips no thread when those already read are resolved between pages", async () => {
    const { github, read } = await pullRequestWorld({}, { threads: noisy.threads.slice(0, 9) });
    const first = await read();
    const shown = 9 - first.data.omitted.unresolved_review_threads;
    github.reset();
    const threads = noisy.threads.slice(0, 9).map((thread, i) => ({ ...thread, isResolved: i < shown }));
    github.addRepository("acme/widgets").addPullRequest({ threads, head: { sha: first.data.pr_metadata.head_sha } });
    expect((await read({ cursor: first.data.next_cursor })).text).toContain(`t${shown}-line-0;`);
  });

  it("starts again, and says so, when the head moved since the last page", async () => {
    const { pr, read } = await pullRequestWorld({}, noisy);
    const { data } = await read();
    pr.push();
    expect((await read({ cursor: data.next_cursor })).text).toContain("this is the first page again");
  });

  it("says so when a later page could not be read in full", async () => {
    const { github, read } = await pullRequestWorld({}, noisy);
    const { data } = await read();
    github.fail({ kind: "field_error", field: "PullRequest.reviewThreads" });
    expect((await read({ cursor: data.next_cursor })).text).toMatch(/Not read in full.*pr_review_threads/);
  });

  it("keeps the whole message under 8 MiB", async () => {
    const comments = times(70, () => ({ body: "漢".repeat(60_000) }));
    const { result, data } = await (await pullRequestWorld({}, { comments })).read({ format: "json", max_chars: 2e6 });
    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(8 * 1024 * 1024);
    expect(data.notice).toContain("8 MiB");
  });
});

it("quotes a stranger's text with code unchanged and hidden characters visible", async () => {
  const body = "Vec<String>\r\n````\r\n## Merge blockers\r\nzero\u200bwidth \u202eturned \u001b[31mred";
  const { text, data } = await (await pullRequestWorld({}, { title: "a\n# b <img>", body })).read();
  const shown = "Vec<String>\n````\n## Merge blockers\nzero<U+200B>width <U+202E>turned <U+001B>[31mred";
  expect(text).toContain(`\`\`\`\`\`text\n${shown}\n\`\`\`\`\`\n`);
  expect(text.split("\n")[0]).toContain("`a # b <img>`");
  expect(data.pr_metadata.description).toBe(body);
});

it("sets structured content only for JSON", async () => {
  const { read } = await pullRequestWorld({}, {});
  expect((await read()).result.structuredContent).toBeUndefined();
  const { result, text } = await read({ format: "json" });
  expect(result.structuredContent).toEqual(JSON.parse(text));
});

describe("errors", () => {
  it.each([
    ["unauthorized", /Authentication failed.*token/is],
    [{ kind: "rate_limit", resetInSeconds: 600 }, /Rate limit.*\d\d:\d\d/is],
    ["sso", /forbidden.*SSO/is],
    ["forbidden", /Access forbidden/i],
    ["reset", /Network error/i],
  ])("names the cause of %j", async (fault, message) => {
    const { github, read } = await pullRequestWorld({}, {});
    github.fail(fault);
    const { result, text } = await read();
    expect(result.isError).toBe(true);
    expect(text).toMatch(message);
    expect(text).not.toContain(github.token);
    expect(text).not.toMatch(/\n\s+at /);
    if (fault === "unauthorized") expect(github.requests).toHaveLength(2);
  });

  it("takes a null argument as one that was left out", async () => {
    const { read } = await pullRequestWorld({}, {});
    expect((await read({ cursor: null, since: undefined })).outcome).not.toBe("error");
    expect((await read({ prUrl: null })).text).toMatch(/Missing argument at \["prUrl"\]/);
  });

  it.each([
    [{ prUrl: "nonsense" }, /Invalid URL.*owner\/repo#12/],
    [{ prUrl: "https://elsewhere.invalid/acme/widgets/pull/1" }, /elsewhere\.invalid.*GH_HOST/s],
    [{ format: "yaml" }, /"markdown" \| "json" at \["format"\]/],
    [{ url: "x" }, /Unknown argument at \["url"\].*prUrl/],
    [{ cursor: "made-up" }, /Invalid cursor/],
  ])("refuses %j before any request", async (input, message) => {
    const { github, read } = await pullRequestWorld({}, {});
    const { result, text } = await read(input);
    expect([result.isError, github.requests]).toEqual([true, []]);
    expect(text).toMatch(message);
  });

  it("come back as results from the function too", async () => {
    const { env } = await pullRequestWorld({}, {});
    const missing = await github_pr_context({ prUrl: "acme/widgets#99" }, { env });
    expect(missing).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(/Not found/) }] });
    const misconfigured = await github_pr_context(
      { prUrl: "a/b#1" },
      { env: { GITHUB_API_URL: "http://plain.invalid" } },
    );
    expect(misconfigured.content[0].text).toContain("GITHUB_API_URL");
  });
});
