import type { LogDialect, MarkedLine } from "@pullscope/core/logs";

const GROUP = "##[group]";
const ERROR = "##[error]";
const MARKUP = /^(?:##\[|\[command\]|Post job cleanup\.|Cleaning up orphan|Complete job name: |shell: |with:|env:)/;

const readMarkup = (text: string): MarkedLine => {
  if (text.startsWith(`${GROUP}Run `)) return { text: text.slice(GROUP.length), mark: "header" };
  if (text.startsWith(GROUP)) return { text: text.slice(GROUP.length) };
  if (text === "##[endgroup]") return { text: "", mark: "header-end" };
  if (text.startsWith(ERROR)) return { text, mark: "error", message: text.slice(ERROR.length) };
  if (/^(?:##\[debug\]|\[command\])/.test(text)) return { text, mark: "aside" };
  if (/^(?:Post job cleanup\.|Cleaning up orphan processes)$/.test(text)) return { text, mark: "clean-up" };
  if (text.startsWith("Complete job name: ")) return { text, mark: "job-name" };
  return /^(?:shell: |with:$|env:$)/.test(text) ? { text, mark: "settings" } : { text };
};

/** Pass it to the readers of `@pullscope/core/logs` for the log of a GitHub Actions job. */
export const githubLogDialect: LogDialect = {
  stamp: /^\uFEFF?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z ?/,
  read: (line) => {
    const text = line.trimEnd();
    // A progress bar that ends without a line break leaves the runner's next mark after a carriage return.
    const last = text.slice(text.lastIndexOf("\r") + 1);
    return MARKUP.test(last) ? readMarkup(last) : { text: last };
  },
  verdicts: [
    { cause: null, pattern: /has exceeded the maximum execution time|^The action .{0,200}has timed out/ },
    {
      cause: "infrastructure",
      pattern: /The runner has received a shutdown signal|lost communication with the server/,
    },
    { cause: "infrastructure", pattern: /^The job was not (?:acquired by|started because)|^No runner matching/ },
    {
      cause: "infrastructure",
      pattern: /^GitHub Actions has encountered an internal error|No space left on device.{0,200}_diag/,
    },
    { cause: "cancelled", pattern: /^(?:Error: )?(?:The operation|The run|The job) was cancell?ed|^Canceling since/ },
  ],
  denial:
    /Resource not accessible by integration|Input required and not supplied: \S*(?:token|password|secret|private.key|api.key|app.id)|Parameter token or opts\.auth is required|Unable to get ACTIONS_ID_TOKEN_REQUEST|denied to github-actions\[bot\]|denied: installation not allowed|set the GH_TOKEN environment variable/,
};
