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

export const startSampleGitHub = async () => {
  const github = await startFakeGitHub();
  const widgets = github.addRepository("acme/widgets", {
    protection: { requiredApprovals: 1, requireConversationResolution: true },
    rulesets: [{ requiredChecks: ["build", "unit", "e2e"] }],
  });
  const pullRequest = widgets.addPullRequest({
    number: 128,
    title: "Honour Retry-After when an upload is throttled",
    body: "Uploads retried at once after a 429, which made the throttling worse.",
    createdAt: hoursAgo(30),
    head: { branch: "retry-after" },
    files: [{ path: "src/upload.ts", patch: RETRY_PATCH }, "test/upload.test.ts"],
    checks: [{ name: "build" }, { name: "unit", conclusion: "FAILURE" }, { name: "docs" }],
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
