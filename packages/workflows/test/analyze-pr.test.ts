import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { analyze_pr } from "../src/index.ts";
import { pullRequestWorld } from "./support.ts";

const adding = (path, ...lines) => ({
  path,
  patch: [`@@ -1,1 +1,${lines.length + 1} @@`, " context", ...lines.map((line) => `+${line}`)].join("\n"),
});
const failing = (name) => ({ name, conclusion: "FAILURE" });
const rules = (ruleset) => ({ rulesets: [ruleset] });
const UNIT = rules({ requiredChecks: ["unit"] });
const thread = (...authors) => ({ comments: authors.map((author) => ({ author })) });
// In pieces, so that no scanner takes this file for a leak.
const RANDOM = "k7Qz2LmX9vB4nR8tW1yC5hJ3";
const TOKEN = ["ghp", `${RANDOM}aD6fG0sP2eU4`].join("_");

const SOUND = {
  body: "Totals ignored the discount. Tested with a new unit test.",
  closes: [900],
  files: [adding("src/cart.ts", "total -= discount;"), adding("test/cart.test.ts", "expect(total).toBe(4);")],
  checks: [{ name: "unit" }],
};

const analyzed = async (pullRequest = {}, repository = {}, input = {}) => {
  const world = await pullRequestWorld(repository, { ...SOUND, ...pullRequest });
  return { ...world, ...(await world.read(input, "analyze_pr")) };
};
const codes = (data) => data.findings.map((finding) => finding.code);

/** For each rule: a repository, a pull request on which it fires, its owner there, and a near miss. */
const CASES = {
  not_open: [{}, { state: "CLOSED" }, "author", {}],
  conflict: [{}, { mergeable: "CONFLICTING" }, "author", { mergeable: "UNKNOWN" }],
  behind_base: [rules({ requiredChecks: ["unit"], strict: true }), { behind: true }, "author", {}],
  draft: [{}, { draft: true }, "author", { title: "Draft emails" }],
  other_rule: [rules({ otherRules: ["REQUIRED_SIGNATURES"] }), { mergeStateStatus: "BLOCKED" }, "author", {}],
  unexplained: [{}, { mergeStateStatus: "BLOCKED" }, "maintainer", { mergeStateStatus: "BLOCKED", draft: true }],
  check_failing: [UNIT, { checks: [failing("unit")] }, "author", { checks: [{ name: "unit" }, failing("docs")] }],
  workflow_approval: [
    {},
    { checks: [], workflowRuns: [{ name: "CI", conclusion: "ACTION_REQUIRED" }] },
    "maintainer",
    { checks: [], workflowRuns: [{ name: "CI" }] },
  ],
  check_expected: [UNIT, { checks: [] }, "maintainer", { checks: [{ name: "unit", conclusion: "SKIPPED" }] }],
  check_pending: [
    UNIT,
    { checks: [{ name: "unit", status: "QUEUED" }] },
    "ci",
    { checks: [{ name: "unit" }, { name: "docs", status: "QUEUED" }] },
  ],
  optional_check_failing: [UNIT, { checks: [failing("docs")] }, "author", { checks: [failing("unit")] }],
  failure_also_on_base: [
    { baseChecks: [failing("lint"), { name: "unit" }] },
    { checks: [failing("lint")] },
    "maintainer",
    { checks: [{ name: "lint" }, failing("unit")] },
  ],
  changes_requested: [
    {},
    { reviews: [{ state: "CHANGES_REQUESTED" }] },
    "author",
    { reviews: [{ state: "DISMISSED" }] },
  ],
  unresolved_threads: [
    { protection: { requireConversationResolution: true } },
    { threads: [{}] },
    "author",
    { threads: [{ isResolved: true }] },
  ],
  review_required: [rules({ requiredApprovals: 1 }), {}, "maintainer", { reviews: [{ state: "APPROVED" }] }],
  threads_awaiting_author: [
    {},
    { threads: [thread("reviewer", "author", "reviewer")] },
    "author",
    { threads: [thread("reviewer", "author"), { isResolved: true }] },
  ],
  threads_awaiting_reviewer: [
    {},
    { threads: [thread("reviewer", "author")] },
    "maintainer",
    { threads: [thread("author", "reviewer")] },
  ],
  approval_of_older_commit: [
    {},
    { reviews: [{ state: "APPROVED", commit: "a".repeat(40) }] },
    "maintainer",
    { reviews: [{ state: "APPROVED" }, { author: "other", commit: "a".repeat(40) }] },
  ],
  credential_in_diff: [
    {},
    { files: [adding(".env", `GH=${TOKEN}`)] },
    "author",
    { files: [{ path: ".env", patch: `@@ -1,2 +1,1 @@\n-GH=${TOKEN}\n OLD=${TOKEN}` }] },
  ],
  conflict_markers: [
    {},
    { files: [adding("a.txt", `${"<".repeat(7)} HEAD`)] },
    "author",
    { files: [adding("a.rst", "Heading", "=".repeat(7), ">".repeat(20))] },
  ],
  large_change: [
    {},
    { files: [adding("src/a.ts", ...times(501, String))] },
    "author",
    { files: [adding("src/a.ts", ...times(500, String)), adding("Cargo.lock", ...times(900, String))] },
  ],
  source_without_tests: [
    {},
    { files: [adding("src/latest.py", "x = 1")] },
    "author",
    { files: [adding("src/a.py", "# why"), adding("README.md", "words"), adding("docs/conf.py", "x = 1")] },
  ],
  empty_description: [{}, { body: " \n" }, "author", { body: "Typo." }],
  unfilled_template: [
    {},
    { body: "## Summary\r\n<!-- What\nand why -->\r\n\r\nFixes #\r\n## Checklist\r\n- [ ] Tests" },
    "author",
    { body: "## Summary\n<!-- What and why -->\nAdds the discount.\n## Screenshots\n## Checklist\n- [x] Tests" },
  ],
  no_linked_issue: [{}, { closes: [], body: "Why. <!-- Fixes #1 -->" }, "author", { closes: [], body: "Part of #4." }],
  linked_issue_closed: [{}, { closes: [77] }, "author", { closes: [78] }],
};

describe.each(Object.keys(CASES))("the rule %s", (code) => {
  const findingsFor = async (pullRequest) => {
    const { repo, read } = await pullRequestWorld(CASES[code][0], { ...SOUND, ...pullRequest });
    repo.addIssue({ number: 77, state: "CLOSED" });
    return (await read({}, "analyze_pr")).data.findings.filter((finding) => finding.code === code);
  };

  it("fires, and names whose move it is", async () => {
    expect(await findingsFor(CASES[code][1])).toMatchObject([{ owner: CASES[code][2] }]);
  });

  it("is silent on a near miss", async () => {
    expect(await findingsFor(CASES[code][3])).toEqual([]);
  });
});

describe("analyze_pr", () => {
  it("finds nothing in a sound pull request, in two requests", async () => {
    const { github, data, outcome } = await analyzed({}, UNIT);
    expect([data.findings, data.merge_readiness, outcome]).toEqual([[], "ready", "complete"]);
    expect(github.requests.length).toBeLessThanOrEqual(2);
  });

  it("puts the most urgent first", async () => {
    const { data } = await analyzed({ body: "", closes: [], draft: true, files: [adding(".env", TOKEN)] });
    expect(codes(data)).toEqual(["credential_in_diff", "draft", "empty_description", "no_linked_issue"]);
  });

  it("asks nothing of a merged pull request but to revoke a credential", async () => {
    const { data } = await analyzed({ state: "MERGED", body: "", files: [adding("src/a.ts", TOKEN)] });
    expect(codes(data)).toEqual(["credential_in_diff", "not_open"]);
  });

  it.each([
    ["maintainer", { ...UNIT, baseChecks: [failing("unit")] }, { checks: [failing("unit")] }],
    ["maintainer", UNIT, { checks: [{ name: "unit", conclusion: "CANCELLED" }] }],
    [
      "maintainer",
      {},
      { reviews: [{ state: "CHANGES_REQUESTED", commit: "a".repeat(40) }], reviewRequests: ["reviewer"] },
    ],
  ])("hands a blocker that the author cannot clear to %s: %j", async (owner, repository, pullRequest) => {
    expect((await analyzed(pullRequest, repository)).data.findings[0]).toMatchObject({ severity: "blocker", owner });
  });

  it.each(["pkg/cart_test.go", "src/CartTest.java", "spec/cart_spec.rb", "web/__tests__/cart.js", "test_cart.py"])(
    "takes %s for a test",
    async (path) => {
      const { data } = await analyzed({ files: [adding("src/cart.rs", "x();"), adding(path, "x")] });
      expect(data.findings).toEqual([]);
    },
  );

  it("says which rules could not see everything", async () => {
    const { data, text, outcome } = await analyzed({ files: [{ path: "data.sql", additions: 9, patch: null }] });
    expect(data.not_checked[0].rules).toEqual(["credential_in_diff", "conflict_markers"]);
    expect([outcome, text]).toEqual(["partial", expect.stringContaining("No diff is given for data.sql")]);
  });

  it("claims no absence from what it could not read", async () => {
    const { github, read } = await pullRequestWorld({}, { ...SOUND, closes: [] });
    github.fail("graphql_refused");
    const { data } = await read({}, "analyze_pr");
    expect(codes(data)).toEqual([]);
    expect(data.not_checked.flatMap((entry) => entry.rules)).toContain("no_linked_issue");
  });

  it.each(["markdown", "json"])("pages its findings within the budget: %s", async (format) => {
    const input = { format, max_chars: 4_000 };
    const { read, ...first } = await analyzed({ checks: times(40, (n) => failing(`job-${n};`)) }, {}, input);
    const pages = [first];
    while (pages.at(-1).data.next_cursor) {
      pages.push(await read({ ...input, cursor: pages.at(-1).data.next_cursor }, "analyze_pr"));
    }
    expect(Math.max(...pages.map((page) => page.text.length))).toBeLessThanOrEqual(4_000);
    expect(pages.flatMap((page) => page.text.match(/(?<=check )job-\d+;/g))).toEqual(times(40, (n) => `job-${n};`));
    expect("structuredContent" in first.result).toBe(format === "json");
  });

  it("refuses a link to a host that is not configured", async () => {
    const { env, github } = await pullRequestWorld({}, {});
    const result = await analyze_pr({ prUrl: "https://git.example.invalid/a/b/pull/1" }, { env });
    expect(result).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("git.example.invalid") }],
    });
    expect(github.requests).toEqual([]);
  });
});

describe("a credential", () => {
  const AWS = ["AKIA", "Q7ZL2MX9VB4NR8TW"].join("");

  it.each([
    [`token = "${TOKEN}"`, TOKEN],
    [`aws_access_key_id = ${AWS}`, AWS],
    [`"clientSecret": "${RANDOM}",`, RANDOM],
    [`DB_PASSWORD=${RANDOM}`, RANDOM],
    [`url = postgres://app:${RANDOM}@db.internal/app`, RANDOM],
    [["-----BEGIN RSA", "PRIVATE KEY-----"].join(" "), "BEGIN RSA"],
  ])("is located and never echoed: %#", async (line, secret) => {
    const title = secret === "BEGIN RSA" ? line : `Use ${secret}`;
    const pullRequest = { title, files: [adding("config.ini", "", line)], checks: [failing(title)] };
    const { result, data } = await analyzed(pullRequest, {}, { format: "json" });
    expect(data.findings[0]).toMatchObject({ severity: "critical", evidence: expect.stringContaining("config.ini:3") });
    expect(JSON.stringify(result)).not.toContain(secret.slice(0, 9));
  });

  it("is not seen in placeholders, references and names", async () => {
    const lines = [
      `token = "ghp_${"x".repeat(36)}"`,
      ["AKIA", "IOSFODNN7EXAMPLE"].join(""),
      "token: process.env.GITHUB_TOKEN",
      'secret: "oauth2_client_secret_name"',
      'password = "$DATABASE_PASSWORD_2B4"',
      "postgres://postgres:postgres@db/app",
      `if (pem.startsWith("${["-----BEGIN", "PRIVATE KEY-----"].join(" ")}")) {`,
      `integrity: "sha512-${RANDOM}"`,
    ];
    expect(codes((await analyzed({ files: [adding("notes.txt", ...lines)] })).data)).toEqual([]);
  });
});
