// Peak memory of `analyze` on the most files that GitHub lists for a pull request, beside one of a single file.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { CLI } from "../../test-support/executables.ts";
import { startGitHub } from "../support/github.ts";
import { isolatedEnv, startServer } from "../support/processes.ts";
import { printHeading, printMemoryTarget, printTable } from "../support/report.ts";
import { REPOSITORY, times } from "../support/synthetic-threads.ts";

const SIZES = [
  { files: 1, lines: 30 },
  { files: 3_000, lines: 30 },
  { files: 3_000, lines: 100 },
];

const github = await startGitHub();
const repository = github.addRepository(REPOSITORY);

/** The last line of the last file is a conflict marker, so an analysis that names that file has read every diff. */
const addPullRequest = (files: number, lines: number) =>
  repository.addPullRequest({
    files: times(files, (file) => {
      const added = times(lines, (line) => `+export const value${line} = computeValue(${file}, ${line});`);
      if (file === files - 1) added[lines - 1] = "+<<<<<<< HEAD";
      return { path: `src/part${file}.ts`, patch: `@@ -0,0 +1,${lines} @@\n${added.join("\n")}` };
    }),
  });

const inTerminal = async (ref: string) => {
  const env = isolatedEnv(github.env);
  const args = ["--import", import.meta.resolve("../support/peak-memory.mjs"), CLI, "analyze", ref, "--json"];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env, cwd: env.HOME });
  return { analysis: JSON.parse(stdout), megabytes: Math.round(Number(/peak bytes: (\d+)/.exec(stderr)?.[1]) / 1e6) };
};

const overMcp = async (prUrl: string) => {
  const { call, close } = await startServer(isolatedEnv(github.env));
  return { analysis: await call("analyze_pr", { prUrl }), megabytes: await close() };
};

const rows = [];
for (const { files, lines } of SIZES) {
  const { ref } = addPullRequest(files, lines);
  const [cli, server] = [await inTerminal(ref), await overMcp(ref)];
  for (const { analysis } of [cli, server]) {
    assert(JSON.stringify(analysis.findings).includes(`part${files - 1}.ts:${lines}`), "The last diff was not read.");
  }
  rows.push({ Files: files, "Lines each": lines, "CLI, MB": cli.megabytes, "MCP server, MB": server.megabytes });
}
await github.close();

printHeading("Analysing a large pull request");
printTable(rows);
printMemoryTarget(
  "analyze on 3,000 files",
  Math.max(...rows.flatMap((row) => [row["CLI, MB"], row["MCP server, MB"]])),
);
