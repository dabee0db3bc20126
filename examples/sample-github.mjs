// A small invented project on a fake GitHub, so that every example runs with no token and no network.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startFakeGitHub } from "@pullscope/fake-github";

const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000);

const RETRY_PATCH = `@@ -18,7 +18,9 @@ export async function upload(file: Blob) {
   for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
     const response = await send(file);
-    if (response.ok) return response;
+    if (response.status !== 429) return response;
+    const seconds = Number(response.headers.get("retry-after"));
+    await sleep(seconds * 1000);
   }`;

/** A job's log as the runner stores it: a timestamp on each line, colour codes, and far more noise than cause. */
const jobLog = (command, output) =>
  [
    "Current runner version: '2.328.0'",
    "##[group]Run npm ci",
    "npm ci",
    "##[endgroup]",
    ...Array.from({ length: 400 }, (_, n) => `npm http fetch GET 200 dependency-${n}.tgz ${20 + (n % 60)}ms`),
    `##[group]Run ${command}`,
    `\x1b[36;1m${command}\x1b[0m`,
    "shell: /usr/bin/bash -e {0}",
    "##[endgroup]",
    ...output,
    "##[error]Process completed with exit code 1.",
    "Post job cleanup.",
    "[command]/usr/bin/git config --local --unset-all http.extraheader",
    "Cleaning up orphan processes",
  ]
    .map((line) => `${hoursAgo(6).toISOString()} ${line}\n`)
    .join("");

const UNIT_LOG = jobLog("npm test", [
  ...Array.from({ length: 120 }, (_, n) => ` \x1b[32m✓\x1b[39m test/widget-${n}.test.ts (4 tests) ${3 + (n % 9)}ms`),
  "\x1b[41m FAIL \x1b[49m test/upload.test.ts > upload > retries after a 503",
  "\x1b[31mAssertionError: expected 503 to be 200\x1b[39m",
  " ❯ test/upload.test.ts:34:29",
  "     33|     const response = await upload(file);",
  "     34|     expect(response.status).toBe(200);",
  "       |                             ^",
  " Test Files  1 failed | 120 passed (121)",
  "      Tests  1 failed | 485 passed (486)",
]);

const LINKS_LOG = jobLog("npm run check-links", ["ERROR docs/setup.md:12 dead link: ./proxy.md (not found)"]);

const daysAgo = (days) => hoursAgo(days * 24);

const CRASH = "TypeError: cannot read properties of undefined (reading 'size') in chunkFile";

const addIssues = (widgets) => {
  const at = (days) => ({ createdAt: daysAgo(days), updatedAt: daysAgo(days) });
  const fixed = widgets.addIssue({ number: 41, title: "Uploading an empty file crashes", body: CRASH, ...at(300) });
  widgets
    .addPullRequest({ number: 44, title: "Guard chunkFile against empty files", closes: [fixed.number], ...at(298) })
    .merge({ at: daysAgo(297) });
  widgets.addIssue({
    number: 120,
    title: "Uploading a folder crashes",
    body: `Steps to reproduce:\n1. Drop a folder on the upload area.\n\n\`\`\`\n${CRASH}\n\`\`\``,
    labels: ["bug", "good first issue"],
    ...at(6),
  });
  widgets.addIssue({
    number: 122,
    title: "Show the remaining time beside the progress bar",
    labels: ["help wanted"],
    comments: [{ author: "contributor", body: "Can I take this?", createdAt: daysAgo(2) }],
    ...at(2),
  });
  widgets.addIssue({ number: 123, title: "Rewrite the theme engine", labels: ["needs design"], ...at(40) });
};

const addOwnPullRequests = (widgets) => {
  const green = [{ name: "build" }, { name: "unit" }, { name: "e2e" }];
  const own = { author: "viewer", checks: green, createdAt: daysAgo(3) };
  widgets.addPullRequest({
    ...own,
    number: 125,
    title: "Cancel an upload",
    files: ["src/upload.ts"],
    mergeable: "CONFLICTING",
  });
  widgets.addPullRequest({ ...own, number: 126, title: "Document the proxy setting", files: ["docs/proxy.md"] });
};

export const startSampleGitHub = async () => {
  const github = await startFakeGitHub();
  const widgets = github.addRepository("acme/widgets", {
    description: "Upload widgets",
    topics: ["upload"],
    files: { "CONTRIBUTING.md": "Pull requests are welcome. Please add a test." },
    protection: { requiredApprovals: 1, requireConversationResolution: true },
    rulesets: [{ requiredChecks: ["build", "unit", "e2e"] }],
    baseChecks: [{ name: "build" }, { name: "unit" }, { name: "docs", conclusion: "FAILURE" }],
  });
  addIssues(widgets);
  addOwnPullRequests(widgets);
  widgets.addPullRequest({
    number: 127,
    title: "Translate the buttons",
    files: ["locales/fr.json"],
    checks: [{ name: "build" }, { name: "unit" }, { name: "e2e" }],
    reviewRequests: ["viewer"],
  });
  const pullRequest = widgets.addPullRequest({
    number: 128,
    title: "Honour Retry-After when an upload is throttled",
    body: "Uploads retried at once after a 429, which made the throttling worse.",
    createdAt: hoursAgo(30),
    head: { branch: "retry-after" },
    files: [{ path: "src/upload.ts", patch: RETRY_PATCH }, "test/upload.test.ts"],
    checks: [
      { name: "build" },
      {
        name: "unit",
        conclusion: "FAILURE",
        log: UNIT_LOG,
        annotations: [{ path: "test/upload.test.ts", line: 34, message: "expected 503 to be 200" }],
      },
      { name: "docs", conclusion: "FAILURE", log: LINKS_LOG },
    ],
    reviews: [{ author: "maintainer", state: "CHANGES_REQUESTED", submittedAt: hoursAgo(5) }],
    threads: [
      {
        path: "src/upload.ts",
        line: 21,
        comments: [
          {
            author: "maintainer",
            body: "Retry-After can be an HTTP date, and then this is NaN.",
            createdAt: hoursAgo(5),
          },
        ],
      },
    ],
  });
  const home = mkdtempSync(join(tmpdir(), "pullscope-example-"));
  const close = async () => {
    await github.close();
    rmSync(home, { recursive: true });
  };
  // Only the fake's settings, so that your own token, proxy and corpus stay out of it.
  return { env: { ...github.env, PULLSCOPE_HOME: home }, pullRequest, close };
};
