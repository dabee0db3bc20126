// One pull request from the CLI, beside the four gh commands that give the same facts, on the same fake GitHub.
import assert from "node:assert/strict";
import { CLI } from "../../test-support/executables.ts";
import {
  FAILURE,
  inReview,
  LATENCY_MS,
  OBJECTION,
  REVIEWED_RULES,
  requestsOf,
  startGitHub,
} from "../support/github.ts";
import { isolatedEnv, run, scratchFolder } from "../support/processes.ts";
import { inTurns, milliseconds, printHeading, printRatioTarget, printTable } from "../support/report.ts";
import { REPOSITORY } from "../support/synthetic-threads.ts";

const THREADS_QUERY = `query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { reviewThreads(first: 100) { nodes {
    id isResolved isOutdated path line comments(first: 100) { nodes { author { login } createdAt body } }
  } } } }
}`;
/** `gh pr checks` exits with this when a check has failed. */
const CHECK_FAILED = 1;

const github = await startGitHub(LATENCY_MS);
const input = inReview();
const pr = github.addRepository(REPOSITORY, REVIEWED_RULES).addPullRequest(input);
const [title, diffLine] = [`${input.title}`, "+const value29 = 2;"];

const shows = (output: string, ...facts: Array<string>) => {
  for (const fact of facts) assert(output.includes(fact), `"${fact}" is missing from:\n${output}`);
};

const env = isolatedEnv(github.env);
const pullscope = async (flags: Array<string>, ...facts: Array<string>) =>
  shows(await run(process.execPath, [CLI, "pr", pr.ref, ...flags], env), title, OBJECTION, diffLine, "❌", ...facts);

// gh speaks plain HTTP to this host alone, so the proxy takes every request to the fake.
const ghEnv = isolatedEnv({
  GH_HOST: "github.localhost",
  HTTP_PROXY: github.url,
  GH_TELEMETRY: "0",
  GH_NO_UPDATE_NOTIFIER: "1",
  GH_CONFIG_DIR: scratchFolder(),
  GH_TOKEN: github.token,
});
const ghPr = (args: Array<string>, status?: number) =>
  run("gh", ["pr", ...args, `${pr.number}`, "--repo", REPOSITORY], ghEnv, status);
const gh = async () => {
  const [owner, name] = REPOSITORY.split("/");
  const fields = [`owner=${owner}`, `name=${name}`, `number=${pr.number}`, `query=${THREADS_QUERY}`];
  shows(await ghPr(["view"]), title, "reviewer (Changes requested)");
  shows(await run("gh", ["api", "graphql", ...fields.flatMap((field) => ["-F", field])], ghEnv), OBJECTION);
  shows(await ghPr(["diff"]), diffLine);
  shows(await ghPr(["checks", "--required"], CHECK_FAILED), "build\tpass", "test\tfail");
};
const ghVersion = await run("gh", ["--version"], ghEnv).then(
  (output) => /\d+\.\d+\.\d+/.exec(output)?.[0],
  (error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)),
);

const [SAME_FACTS, GH] = ["pullscope pr --no-logs", `The four commands of gh ${ghVersion}`];
const commands = Object.entries({
  ...(ghVersion ? { [GH]: gh } : {}),
  [SAME_FACTS]: () => pullscope(["--no-logs"]),
  "pullscope pr, which also reads the failed job's log": () => pullscope([], FAILURE),
});

// The fake is slow until its code is warm, which would count against the side with the larger queries.
const requests = new Map<string, number>();
for (let round = 0; round < 5; round++) {
  for (const [name, command] of commands) requests.set(name, (await requestsOf(github, command)).length);
}
const ms = await inTurns(15, Object.fromEntries(commands.map(([name, work]) => [name, () => milliseconds(work)])));
await github.close();

printHeading(`One pull request, at ${LATENCY_MS} ms a request`);
printTable([...requests].map(([name, count]) => ({ Command: name, Requests: count, ms: `${ms[name]?.toFixed(0)}` })));
if (ghVersion) printRatioTarget("the same facts against gh", Number(ms[SAME_FACTS]) / Number(ms[GH]), 0.5);
else console.log("SKIPPED the comparison with gh, which is not on the PATH");
