// A fake Bitbucket Cloud with one pull request, whose pipeline failed and which has an open task.
import { startFakeBitbucket } from "@pullscope/fake-bitbucket";

const LOG = `+ npm test
FAIL test/invoice.test.js
  ● rounds half a cent up
    Expected: 1.01
    Received: 1
Tests: 1 failed, 41 passed, 42 total
Skipping cache upload for failed step
`;

export const startSampleBitbucket = async () => {
  const bitbucket = await startFakeBitbucket();
  const mergeChecks = { approvals: 1, successfulBuilds: 1, resolvedTasks: true };
  const pullRequest = bitbucket.addRepository("acme/billing", { mergeChecks }).addPullRequest({
    title: "Round invoice totals once",
    sourceBranch: "round-once",
    files: [{ path: "src/invoice.js" }],
    reviewers: ["reviewer"],
    tasks: [{ body: "Cover negative totals too." }],
    pipelines: [{ steps: [{ name: "Test", state: "FAILED", log: LOG }] }],
  });
  return { env: bitbucket.env, pullRequest, close: bitbucket.close };
};
