// A small invented project on a fake GitHub, so that every example runs with no token and no network.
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

export const startSampleGitHub = async () => {
  const github = await startFakeGitHub();
  const widgets = github.addRepository("acme/widgets", {
    protection: { requiredApprovals: 1, requireConversationResolution: true },
    rulesets: [{ requiredChecks: ["build", "unit", "e2e"] }],
    baseChecks: [{ name: "build" }, { name: "unit" }, { name: "docs", conclusion: "FAILURE" }],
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
  return { github, pullRequest };
};
