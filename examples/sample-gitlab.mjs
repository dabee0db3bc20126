// A fake GitLab with one merge request, whose child pipeline failed and which has an open thread.
import { startFakeGitLab } from "@pullscope/fake-gitlab";

const TRACE = `$ pytest
FAILED tests/test_retry.py::test_gives_up - assert 4 == 3
1 failed, 57 passed in 2.31s
ERROR: Job failed: exit code 1
`;

export const startSampleGitLab = async () => {
  const gitlab = await startFakeGitLab();
  const settings = { pipelineMustSucceed: true, discussionsMustBeResolved: true, members: { reviewer: 40 } };
  const unit = { jobs: [{ name: "pytest", status: "failed", trace: TRACE }] };
  const pullRequest = gitlab.addProject("acme/platform/queue", settings).addMergeRequest({
    title: "Stop retrying after three attempts",
    sourceBranch: "three-attempts",
    files: [{ path: "queue/retry.py", diff: "@@ -1 +1 @@\n-while True:\n+while attempts <= 3:\n" }],
    reviewers: { reviewer: "reviewed" },
    discussions: [{ path: "queue/retry.py", line: 1, notes: [{ body: "Does this count from zero?" }] }],
    pipeline: { jobs: [{ name: "lint" }, { name: "unit", status: "failed", downstream: unit }] },
  });
  const env = { PULLSCOPE_GITLAB_API_URL: `${gitlab.url}/api/v4`, GITLAB_TOKEN: gitlab.token };
  return { env, pullRequest, close: gitlab.close };
};
