import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { useGitHub } from "./client.ts";

const { widgets, request } = await useGitHub();

// Importing the package would parse every edition of the description.
const file = new URL("generated/api.github.com.json", import.meta.resolve("@octokit/openapi"));
const description = JSON.parse(readFileSync(file, "utf8"), (key, value) => {
  if (key === "examples" || key === "example") return undefined;
  if (!value?.nullable || typeof value.nullable !== "boolean") return value;
  // OpenAPI 3.0 allows `nullable` beside an enum or a union, where JSON Schema does not.
  const { nullable: _, ...schema } = value;
  return { anyOf: [{ type: "null" }, schema] };
});
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});
ajv.addSchema({ components: { schemas: description.components.schemas } }, "github");

const validatorOf = (template) => {
  const { schema } = description.paths[template].get.responses[200].content["application/json"];
  return ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"github#/')));
};

const populate = () => {
  const rules = { requiredChecks: ["build", { context: "e2e", appId: 7 }], requiredApprovals: 1 };
  const repo = widgets({
    protection: rules,
    rulesets: [{ ...rules, mergeQueue: true, otherRules: ["REQUIRED_SIGNATURES"] }],
    files: { "README.md": "Hello", ".github/CONTRIBUTING.md": "Be kind", "CODE_OF_CONDUCT.md": "Be fair" },
    languages: { Go: 10 },
    topics: ["cli"],
  });
  const shared = {
    body: "Text",
    labels: ["bug"],
    assignees: ["maintainer"],
    milestone: "1.0",
    comments: [{}, { author: null }],
  };
  const issue = repo.addIssue({ ...shared, number: 2 });
  repo.addPullRequest({
    ...shared,
    number: 1,
    head: { fork: "author", sha: "head" },
    autoMerge: true,
    closes: [2],
    files: ["a.ts", { path: "b.ts", previousPath: "c.ts" }],
    checks: [
      { name: "build", id: 5, runId: 6, annotations: [{ message: "Broken" }] },
      { name: "e2e", status: "QUEUED" },
    ],
    statuses: [{ context: "deploy" }],
    workflowRuns: [{ name: "Docs", conclusion: "ACTION_REQUIRED" }],
    reviews: [{ state: "APPROVED" }, { author: "viewer", state: "PENDING" }],
    reviewRequests: ["maintainer", { team: "core" }],
    threads: [{ comments: [{}, { author: "linter[bot]" }] }],
  });
  repo.addPullRequest({ state: "MERGED" });
  issue.close({ commit: "abc" });
  issue.reopen();
};

const VALUES = {
  owner: "acme",
  repo: "widgets",
  pull_number: 1,
  issue_number: 2,
  ref: "head",
  branch: "main",
  check_run_id: 5,
  job_id: 5,
  run_id: 6,
  path: "README.md",
};

test.each([
  "/user",
  "/rate_limit",
  "/search/repositories?q=topic:cli",
  "/search/issues?q=label:bug",
  ...[
    "",
    "/languages",
    "/topics",
    "/readme",
    "/contents/{path}",
    "/community/profile",
    "/branches/{branch}",
    "/rules/branches/{branch}",
    "/pulls?state=all",
    "/pulls/{pull_number}",
    "/pulls/{pull_number}/files",
    "/pulls/{pull_number}/commits",
    "/pulls/{pull_number}/reviews",
    "/pulls/{pull_number}/comments",
    "/pulls/{pull_number}/requested_reviewers",
    "/issues?state=all",
    "/issues/{issue_number}",
    "/issues/{issue_number}/comments",
    "/issues/{issue_number}/timeline",
    "/commits/{ref}",
    "/commits/{ref}/check-runs",
    "/commits/{ref}/check-suites",
    "/commits/{ref}/status",
    "/commits/{ref}/statuses",
    "/check-runs/{check_run_id}",
    "/check-runs/{check_run_id}/annotations",
    "/actions/runs",
    "/actions/runs/{run_id}",
    "/actions/runs/{run_id}/jobs",
    "/actions/jobs/{job_id}",
    "/actions/workflows",
  ].map((path) => `/repos/{owner}/{repo}${path}`),
])("GET %s matches GitHub's OpenAPI description", async (template) => {
  populate();
  const response = await request(template.replace(/\{(\w+)\}/g, (_, name) => VALUES[name]));
  const body = await response.json();
  const validate = validatorOf(template.split("?")[0]);

  expect(response.status).toBe(200);
  expect(body).not.toEqual([]);
  expect(body.total_count).not.toBe(0);
  validate(body);
  expect(validate.errors).toBeNull();
});

test("the validator refuses a reply that lacks a required field", async () => {
  populate();
  const { head: _, ...body } = await (await request("/repos/acme/widgets/pulls/1")).json();
  expect(validatorOf("/repos/{owner}/{repo}/pulls/{pull_number}")(body)).toBe(false);
});
