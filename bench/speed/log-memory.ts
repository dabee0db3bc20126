// Peak memory of the MCP server on a 200 MB log, beside a one-line log, and its time beside a bare download.
import assert from "node:assert/strict";
import { startGitHub } from "../support/github.ts";
import { isolatedEnv, startServer } from "../support/processes.ts";
import { milliseconds, printHeading, printTable, printTarget } from "../support/report.ts";
import { REPOSITORY } from "../support/synthetic-threads.ts";

const MEGABYTES = 200;
const LIMIT_MB = 100;
const CAUSE = "src/upload.c:21:9: error: use of undeclared identifier 'seconds'";
const STAMP = "2026-01-31T09:30:00.0000000Z ";

const letters = (n: number) => n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)));

const SHAPES: Record<string, (n: number) => string> = {
  "ordinary lines": (n) =>
    `${STAMP}\x1b[32m[${n}]\x1b[0m Building object src/module_${n}/widget.o with the release profile\n`,
  "one line": (n) => `chunk ${n} of a bundle that was printed with no line break at all; `,
  "repeated errors": (n) => `${STAMP}ERROR: attempt ${n} to reach the metrics collector was refused\n`,
  "distinct errors": (n) =>
    `${STAMP}src/${letters(n)}.c:1:1: error: unknown type name '${letters(n)}_t' in this scope\n`,
};

function* logOf(piece: (n: number) => string) {
  for (let bytes = 0, n = 0; bytes < MEGABYTES * 1e6; ) {
    const chunk = Array.from({ length: 1_000 }, () => piece(n++)).join("");
    bytes += chunk.length;
    yield chunk;
  }
  yield `${CAUSE}\n`;
}

const github = await startGitHub();
const repository = github.addRepository(REPOSITORY);
let id = 0;

const measure = async (log: () => Iterable<string>) => {
  const { ref } = repository.addPullRequest({ checks: [{ id: ++id, name: "job", conclusion: "FAILURE", log }] });
  const { call, close } = await startServer(isolatedEnv(github.env));
  const ms = await milliseconds(async () => {
    const [check] = (await call("github_pr_context", { prUrl: ref })).optional_checks;
    assert(check.log_excerpt?.includes(CAUSE), `The last error was lost (${check.log_reason}).`);
  });
  const megabytes = await close();
  const downloadMs = await milliseconds(async () => {
    const headers = { authorization: `Bearer ${github.token}` };
    const { body } = await fetch(`${github.url}/repos/${REPOSITORY}/actions/jobs/${id}/logs`, { headers });
    await body?.pipeTo(new WritableStream());
  });
  return { ms, downloadMs, megabytes };
};

const short = await measure(() => [CAUSE]);
const rows = [];
for (const [shape, piece] of Object.entries(SHAPES)) {
  const { ms, downloadMs, megabytes } = await measure(() => logOf(piece));
  rows.push({
    Log: shape,
    "Download, s": (downloadMs / 1_000).toFixed(1),
    "Call, s": (ms / 1_000).toFixed(1),
    "Extra MB": megabytes - short.megabytes,
  });
}
await github.close();

printHeading(`A log of ${MEGABYTES} MB`);
printTable(rows);
const extra = Math.max(...rows.map((row) => row["Extra MB"]));
printTarget(`under ${LIMIT_MB} MB more than the ${short.megabytes} MB of a short log`, `${extra} MB`, extra < LIMIT_MB);
