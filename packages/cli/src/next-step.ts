import type { NextAction } from "@pullscope/core";
import type { Refusal } from "@pullscope/workflows";

const quoted = (word: string): string =>
  /^[\w./:,@-][\w./:=,@#-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

const FLAGS: Readonly<Record<string, string>> = {
  kind: "--kind",
  state: "--state",
  facets: "--facets",
  updated_after: "--since",
  limit_per_repository: "--limit",
};

/** The command always fetches a repository's metadata. */
const asSync = ({ repositories, threads, with_metadata: _, ...rest }: NextAction["arguments"]): Array<unknown> => [
  "sync",
  ...[repositories ?? threads].flat(),
  ...Object.entries(rest).flatMap(([name, value]) => [FLAGS[name], String(value)]),
];

const wordsOf = ({ tool, arguments: input }: NextAction): Array<unknown> | undefined => {
  if (["github.sync_threads", "github.hydrate_threads", "github.sync_repository_metadata"].includes(tool))
    return asSync(input);
  if (tool === "code.index_repositories") return ["index", ...[input.repositories].flat()];
  if (tool === "github.sync_authored_pull_requests" && input.role === "reviewer")
    return ["portfolio", "--refresh", "--reviews"];
  if (tool === "github.sync_authored_pull_requests" && input.role !== "all")
    return ["portfolio", "--refresh", "--state", input.state ?? "open"];
  if (tool === "github.sync_pull_request_status") return ["sync", "--status", ...[input.pull_requests].flat()];
  if (tool === "workflow.find_competing_work") return ["competing", ...[input.targets].flat()];
  if (tool === "github_pr_context" && Object.keys(input).length === 1) return ["pr", input.prUrl];
  return undefined;
};

/** A `next_action` as a line to paste into a shell. */
export const commandFor = (action: NextAction): string => {
  const words = wordsOf(action);
  if (words?.every((word) => typeof word === "string")) return `pullscope ${words.map(quoted).join(" ")}`;
  // Some shells' echo would take a backslash in the JSON as an escape.
  return `printf %s ${quoted(JSON.stringify(action.arguments))} | pullscope call ${action.tool} --input -`;
};

/** Why a call was refused. It names the flag for a limit that is out of range. */
export const refusalInCommandTerms = ({ problem, faults = [] }: Refusal): string => {
  const limit = faults.find(({ argument }) => argument === "limit" || argument === "limit_per_repository");
  return limit ? `--limit takes ${limit.expected}.` : problem.message;
};
