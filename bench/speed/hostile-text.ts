// Each entry point on 65,000 characters that are made to be slow, beside ordinary text of the same length.
// The tools are the built library's. The parsers that no package exports run from source.
// Run by itself, it takes a pattern that chooses among the texts' names.
import { parseRepositoryRef, parseThreadRef } from "@pullscope/core";
import { createLogExcerpter } from "@pullscope/core/logs";
import { githubLogDialect } from "@pullscope/github-adapter";
import { createPullscope } from "@pullscope/workflows";
import * as Result from "effect/Result";
import { parseRefList } from "../../packages/cli/src/ref-list.ts";
import { fit } from "../../packages/cli/src/terminal/fit.ts";
import { findHits } from "../../packages/corpus/src/code/lines.ts";
import { parseQuery } from "../../packages/corpus/src/code/query.ts";
import { termsOf } from "../../packages/corpus/src/code/words.ts";
import { startGitHub } from "../support/github.ts";
import { HOSTILE_TEXTS, LENGTH, ordinaryText } from "../support/hostile-texts.ts";
import { isolatedEnv } from "../support/processes.ts";
import { median, printHeading, printRatioTarget, printTable } from "../support/report.ts";

/** A pattern that is quadratic takes seconds on this length, which is hundreds of times the baseline. */
const MAX_RATIO = 20;
/** A baseline below this is mostly noise. */
const LEAST_MS = 5;

/** Processor time, so that other work on the machine does not count. The fake GitHub's share is in it. */
const cpuMilliseconds = async (work: () => unknown): Promise<number> => {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1_000;
};

const pieces = (text: string, length: number) =>
  Array.from({ length: Math.ceil(text.length / length) }, (_, at) => text.slice(at * length, (at + 1) * length));

const parsers = (text: string) => ({
  "refs and ref lists": () => {
    for (const ref of [text, ...pieces(text, 2_000)]) [parseThreadRef(ref), parseRepositoryRef(ref)];
    parseRefList(text);
  },
  "terminal cell": () => fit(text, 80),
  "job log": () => {
    const excerpter = createLogExcerpter(githubLogDialect);
    excerpter.write(Buffer.from([text, ...pieces(text, 2_000).map((line) => `${line} error`)].join("\n")));
    excerpter.finish();
  },
  "code index and search": () => {
    termsOf(text);
    for (const query of ["a a a b", `${text.slice(0, 40).replaceAll("\n", " ")} z`].map(parseQuery)) {
      if (Result.isSuccess(query)) findHits(text, query.success);
    }
  },
});

const github = await startGitHub();

/** Puts the text wherever a stranger can, and times each step. GitHub ends a title at 256 and a path at 4,096. */
const timesOn = async (text: string): Promise<Map<string, number>> => {
  github.reset();
  const [title, path] = [`a${text.slice(0, 255)}`, `src/${text.slice(0, 4_000)}.ts`];
  const files = { "CONTRIBUTING.md": text, ".github/pull_request_template.md": text };
  const repo = github.addRepository("acme/widgets", { files });
  const comments = [{ body: text }, { body: text, authorAssociation: "MEMBER" as const }];
  const issue = repo.addIssue({ title, body: text, comments, labels: [text.slice(0, 50)] });
  repo.addIssue({ title, body: text, state: "CLOSED" });
  const pr = repo.addPullRequest({
    ...{ title, body: `#1 ${text}`, comments, threads: [{ path, comments }] },
    files: [{ path, patch: `@@ -0,0 +1 @@ ${text.slice(0, 80)}\n+${text.replaceAll("\n", "\n+")}` }],
    checks: [{ name: title, conclusion: "FAILURE", summary: text, log: "error" }],
  });
  const pullscope = createPullscope({ env: isolatedEnv(github.env) });
  const call = (tool: string, input: object) => async () => {
    const answer = await pullscope.call(tool, input, { untilDone: true });
    const refusesWords = answer.outcome === "error" && answer.problem.reason === "invalid_query";
    if (answer.outcome === "error" && !refusesWords) throw new Error(`${tool}: ${answer.problem.message}`);
  };
  const repositories = ["acme/widgets"];
  const threads = [issue.ref, pr.ref];
  await call("corpus.get_coverage", { targets: repositories })();
  const steps = {
    sync: call("github.sync_threads", { repositories, state: "all", with_metadata: true }),
    hydrate: call("github.hydrate_threads", { threads, facets: ["issue_comments", "issue_timeline", "pr_files"] }),
    rank: call("corpus.rank_threads", { repositories }),
    "competing work": call("workflow.find_competing_work", { targets: [issue.ref] }),
    precedents: call("corpus.find_precedents", { threads }),
    "search in it": call("corpus.search_threads", { query: title }),
    "search for it": call("corpus.search_threads", { query: text }),
    github_pr_context: call("github_pr_context", { prUrl: pr.ref }),
    analyze_pr: call("analyze_pr", { prUrl: pr.ref }),
    "GitHub's error message": async () => {
      github.fail({ kind: "forbidden", message: text });
      await pullscope.call("github_pr_context", { prUrl: pr.ref });
    },
    ...parsers(text),
  };
  const times = new Map<string, number>();
  for (const [name, step] of Object.entries(steps)) times.set(name, await cpuMilliseconds(step));
  await pullscope.close();
  return times;
};

const ordinary: Array<Map<string, number>> = [];
for (let round = 0; round < 6; round++) ordinary.push(await timesOn(ordinaryText(round)));
const baseline = (step: string) => Math.max(LEAST_MS, median(ordinary.slice(1).map((times) => times.get(step) ?? 0)));

const worst = new Map<string, { shape: string; ms: number }>();
const shapes = Object.entries(HOSTILE_TEXTS).filter(([shape]) => new RegExp(process.argv[2] ?? "").test(shape));
for (const [shape, text] of shapes) {
  const first = await timesOn(text);
  // A full garbage collection does not come twice in one place.
  const suspect = [...first].some(([step, ms]) => ms / baseline(step) > MAX_RATIO / 2);
  const second = suspect ? await timesOn(text) : first;
  for (const [step, firstMs] of first) {
    const ms = Math.min(firstMs, second.get(step) ?? firstMs);
    if (ms / baseline(step) > MAX_RATIO) console.error(`Slow: ${step} on ${shape}, ${ms.toFixed(0)} ms`);
    if (ms > (worst.get(step)?.ms ?? 0)) worst.set(step, { shape, ms });
  }
}
await github.close();

printHeading(`${shapes.length} hostile texts of ${LENGTH} characters`);
printTable(
  [...worst].map(([step, { shape, ms }]) => ({
    Step: step,
    "Ordinary ms": baseline(step).toFixed(0),
    "Worst ms": ms.toFixed(0),
    Ratio: (ms / baseline(step)).toFixed(1),
    "Worst text": shape,
  })),
);
const ratio = Math.max(...[...worst].map(([step, { ms }]) => ms / baseline(step)));
printRatioTarget("hostile text against ordinary text", ratio, MAX_RATIO);
