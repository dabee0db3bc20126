// Scores log excerpts on labelled logs, through github_pr_context and a fake GitHub, and checks the causes found.
// Usage: node --conditions=pullscope-source bench/quality/logs.ts FOLDER [--misses]
// FOLDER holds logs.jsonl.gz, with one { name, log, signals } a line. A signal is a list of alternative strings.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { gunzipSync } from "node:zlib";
import { createLogExcerpter } from "@pullscope/core/logs";
import { startFakeGitHub } from "@pullscope/fake-github";
import { githubLogDialect } from "@pullscope/github-adapter";
import { createPullscope } from "@pullscope/workflows";

interface Case {
  readonly name: string;
  readonly log: string;
  readonly signals: ReadonlyArray<ReadonlyArray<string>>;
}

const LENGTH = 4_000;
const LEAST_SCORE = 0.94;
/** Model-labelled: the cases that failed on an outage. Calling any other `infrastructure` fails the benchmark. */
const OUTAGES = new Set(["moby-buildx-bake-v2-001", "pip-pytest-network-github-v2-001"]);

const [folder, flag] = process.argv.slice(2);
const file = join(folder ?? "", "logs.jsonl.gz");
if (folder === undefined || !existsSync(file)) {
  console.error("Give the folder that holds logs.jsonl.gz.");
  process.exit(2);
}
const cases: Array<Case> = gunzipSync(readFileSync(file))
  .toString()
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** What precedes the last error mark, without timestamps and colour codes. */
const baseline = (log: string): string => {
  const lines = stripVTControlCharacters(log.replaceAll("^[[", "\x1b["))
    .split(/\r?\n/)
    .map((line) => line.replace(/^\uFEFF?\d{4}-\S+Z /, ""));
  const last = lines.findLastIndex((line) => line.includes("##[error]"));
  return (last < 0 ? lines : lines.slice(0, last + 1)).join("\n").slice(-LENGTH);
};

const missed = ({ signals }: Case, excerpt: string) =>
  signals.filter((alternatives) => !alternatives.some((text) => excerpt.includes(text)));

const causeOf = ({ log }: Case) => {
  const excerpter = createLogExcerpter(githubLogDialect);
  excerpter.write(Buffer.from(log));
  return excerpter.finish().failure?.cause ?? "unknown";
};

const github = await startFakeGitHub();
const repository = github.addRepository("acme/widgets");
const pullscope = createPullscope({ env: github.env });

const scores: Array<{ baseline: number; pullscope: number }> = [];
console.log(`${"case".padEnd(46)}baseline  pullscope  characters  cause`);
for (const item of cases) {
  const { url } = repository.addPullRequest({ checks: [{ name: "job", conclusion: "FAILURE", log: item.log }] });
  const answer = await pullscope.call("github_pr_context", { prUrl: url });
  if (answer.outcome === "error") throw new Error(answer.problem.message);
  const excerpt = answer.data.optional_checks[0]?.log_excerpt ?? "";
  if (excerpt.length > LENGTH) throw new Error(`The excerpt of ${item.name} has ${excerpt.length} characters.`);
  const score = (text: string) => 1 - missed(item, text).length / item.signals.length;
  const [theirs, ours] = [score(baseline(item.log)), score(excerpt)];
  scores.push({ baseline: theirs, pullscope: ours });
  const figures = `${theirs.toFixed(2).padEnd(10)}${ours.toFixed(2).padEnd(11)}${String(excerpt.length).padEnd(12)}`;
  console.log(`${item.name.padEnd(46)}${figures}${causeOf(item)}`);
  if (flag === "--misses") for (const [text] of missed(item, excerpt)) console.log(`  missed: ${text?.slice(0, 120)}`);
}

const printMean = (name: string, part: typeof scores) => {
  const mean = (key: "baseline" | "pullscope") => (part.reduce((sum, it) => sum + it[key], 0) / part.length).toFixed(2);
  console.log(`${`mean of ${part.length} ${name}`.padEnd(46)}${mean("baseline").padEnd(10)}${mean("pullscope")}`);
};
// Tune on the even places alone.
for (const [parity, name] of ["at even places", "at odd places"].entries()) {
  printMean(
    name,
    scores.filter((_, place) => place % 2 === parity),
  );
}
printMean("in all", scores);

const excused = cases.filter((item) => !OUTAGES.has(item.name) && causeOf(item) === "infrastructure");
console.log(`Wrongly put down to infrastructure: ${excused.map((item) => item.name).join(", ") || "none"}`);
const total = scores.reduce((sum, it) => sum + it.pullscope, 0);
if (excused.length > 0 || total / scores.length < LEAST_SCORE) process.exitCode = 1;

await pullscope.close();
await github.close();
