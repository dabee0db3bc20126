// One merge request from the CLI, beside the glab commands that give the same facts, on the same fake GitLab.
import { startFakeGitLab } from "@pullscope/fake-gitlab";
import { CLI } from "../../test-support/executables.ts";
import { race, shows } from "../support/gh.ts";
import { FAILURE, LATENCY_MS, OBJECTION } from "../support/github.ts";
import { isolatedEnv, run, scratchFolder } from "../support/processes.ts";
import { printHeading } from "../support/report.ts";
import { times } from "../support/synthetic-threads.ts";

const TITLE = "Retry uploads that time out";
const BRANCH = "retry";
const DIFF_LINE = "+const value29 = 2;";

const gitlab = await startFakeGitLab({ latencyMs: LATENCY_MS, rateLimit: null });
const members = { viewer: 30, reviewer: 30, maintainer: 40 };
const project = gitlab.addProject("acme/tools/widgets", { members, pipelineMustSucceed: true, approvalsRequired: 1 });
const request = project.addMergeRequest({
  title: TITLE,
  description: "Uploads that time out are sent again.",
  sourceBranch: BRANCH,
  files: times(12, (file) => ({
    path: `src/part${file}.ts`,
    diff: `@@ -0,0 +1,30 @@\n${times(30, (line) => `+const value${line} = ${file};\n`).join("")}`,
  })),
  pipeline: {
    kind: "branch",
    jobs: [
      { name: "test", status: "failed", trace: `${times(2_000, (n) => `compiled module ${n}\n`).join("")}${FAILURE}` },
      ...times(9, (n) => ({ name: `extra ${n}` })),
    ],
  },
  reviewers: { reviewer: "requested_changes", maintainer: "approved" },
  discussions: times(6, (n) => ({
    path: `src/part${n}.ts`,
    line: 30,
    resolved: n >= 3,
    notes: [{ body: OBJECTION }, { author: "author", body: "It stops after five tries." }],
  })),
  notes: times(4, (n) => ({ body: `Comment ${n}` })),
});

const env = isolatedEnv({ PULLSCOPE_GITLAB_API_URL: `${gitlab.url}/api/v4`, GITLAB_TOKEN: gitlab.token });
const pullscope = async (flags: Array<string>, ...facts: Array<string>) => {
  const output = await run(process.execPath, [CLI, "pr", `gitlab.com/${project.path}!${request.iid}`, ...flags], env);
  shows(output, TITLE, OBJECTION, DIFF_LINE, "❌", ...facts);
};

const glabEnv = isolatedEnv({
  GITLAB_HOST: gitlab.url,
  GITLAB_API_HOST: new URL(gitlab.url).host,
  GITLAB_TOKEN: gitlab.token,
  API_PROTOCOL: "http",
  GLAB_API_PROTOCOL: "http",
  GLAB_CONFIG_DIR: scratchFolder(),
  CHECK_UPDATE: "false",
  GLAB_CHECK_UPDATE: "false",
  GLAB_SEND_TELEMETRY: "false",
  NO_COLOR: "1",
});
const glab = (...args: Array<string>) => run("glab", [...args, "-R", project.url], glabEnv);
const version = await run("glab", ["--version"], glabEnv).then(
  (output) => /\d+\.\d+\.\d+/.exec(output)?.[0],
  (error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)),
);
const withGlab = async () => {
  shows(await glab("mr", "view", `${request.iid}`, "--comments"), TITLE, OBJECTION);
  shows(await glab("mr", "diff", `${request.iid}`), DIFF_LINE);
  shows(await glab("ci", "get", "--branch", BRANCH), "test", "failed");
};

printHeading(`One merge request, at ${LATENCY_MS} ms a request`);
console.log(version ? `glab ${version}\n` : "SKIPPED the comparison with glab, which is not on the PATH\n");
await race(
  gitlab,
  { warmUps: 3, rounds: 9 },
  {
    "three glab commands": version ? withGlab : undefined,
    "pullscope pr --no-logs": () => pullscope(["--no-logs"]),
    "pullscope pr": () => pullscope([], FAILURE),
  },
);
await gitlab.close();
