// Peak memory and time of github_pr_context on a 200 MB log, beside a bare download of the same log.
// Usage: node --conditions=pullscope-source bench/speed/log-memory.ts
// Each reading has a process of its own, so that neither the fake GitHub nor an earlier reading is counted.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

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

const measure = async (smallRef: string, largeRef: string, logUrl: string) => {
  const { createPullscope } = await import("@pullscope/workflows");
  const pullscope = createPullscope();
  await pullscope.call("github_pr_context", { prUrl: smallRef });
  const before = process.memoryUsage.rss();
  const started = performance.now();
  const answer = await pullscope.call("github_pr_context", { prUrl: largeRef });
  const read = performance.now();
  const extraMb = (process.resourceUsage().maxRSS * 1_024 - before) / 1e6;
  const download = await fetch(logUrl, { headers: { authorization: `Bearer ${process.env.GH_TOKEN}` } });
  await download.body?.pipeTo(new WritableStream());
  const check = answer.outcome === "error" ? undefined : answer.data.optional_checks[0];
  const found = check?.log_excerpt?.includes(CAUSE) === true;
  console.log(
    JSON.stringify({ extraMb, ms: read - started, bareMs: performance.now() - read, found, reason: check?.log_reason }),
  );
  await pullscope.close();
};

const compare = async () => {
  const { startFakeGitHub } = await import("@pullscope/fake-github");
  const github = await startFakeGitHub();
  const repository = github.addRepository("acme/widgets");
  const small = repository.addPullRequest({ checks: [{ name: "job", conclusion: "FAILURE", log: CAUSE }] });
  for (const [index, [name, piece]] of Object.entries(SHAPES).entries()) {
    const id = index + 1;
    const large = repository.addPullRequest({
      checks: [{ id, name: "job", conclusion: "FAILURE", log: () => logOf(piece) }],
    });
    const logUrl = `${github.url}/repos/acme/widgets/actions/jobs/${id}/logs`;
    const args = [...process.execArgv, import.meta.filename, small.ref, large.ref, logUrl];
    const { stdout } = await promisify(execFile)(process.execPath, args, { env: github.env });
    const { extraMb, ms, bareMs, found, reason } = JSON.parse(stdout);
    console.log(
      `${name.padEnd(16)} ${extraMb.toFixed(0)} MB extra, ${(ms / 1_000).toFixed(1)} s, ` +
        `${(ms / bareMs).toFixed(1)} times a bare download, ${reason ?? `last error ${found ? "kept" : "lost"}`}`,
    );
    if (extraMb >= LIMIT_MB || !(found || reason === "log_cut_short")) process.exitCode = 1;
  }
  await github.close();
};

const [smallRef, largeRef, logUrl] = process.argv.slice(2);
await (smallRef && largeRef && logUrl ? measure(smallRef, largeRef, logUrl) : compare());
