import type { LogDialect } from "@pullscope/core/logs";

const SECTION_MARK = /section_(?:start|end):\d+:[^\s\r]+\r?/g;
const CLEAN_UP = /^(?:after_script|archive_cache|upload_artifacts|cleanup_)/;
const CHATTER = /^(?:Running with gitlab-runner|WARNING: Event retrieved from the cluster|Using docker image )/;

/** Pass it to the readers of `@pullscope/core/logs` for the log of a GitLab job. */
export const gitlabLogDialect: LogDialect = {
  stamp: /^\d{4}-\d\d-\d\dT[\d:.]{8,18}Z [\da-f]{2}[OE][ +]?/,
  continuation: /^\d{4}-\d\d-\d\dT[\d:.]{8,18}Z [\da-f]{2}[OE]\+/,
  read: (line) => {
    const section = /section_start:\d+:([\w.-]+)/.exec(line)?.[1];
    const shown = line.replace(SECTION_MARK, "").trimEnd();
    const text = shown.slice(shown.lastIndexOf("\r") + 1);
    if (section !== undefined && CLEAN_UP.test(section)) return { text, mark: "clean-up" };
    if (section === "step_script" || section === "build_script" || text.startsWith("$ ")) return { text, mark: "step" };
    if (text.startsWith("ERROR: Job failed")) return { text, mark: "job-failed" };
    return CHATTER.test(text) ? { text, mark: "aside" } : { text };
  },
  verdicts: [
    { cause: null, pattern: /^ERROR: Job failed.{0,40}execution took longer than/ },
    // The change may have named an image that does not exist. A pod that is not found was taken away by its cluster.
    {
      cause: null,
      pattern:
        /^ERROR: Job failed.{0,400}(?:manifest unknown|(?<!pods? "[^"]{1,200}" )not found|pull access denied|invalid reference)/,
    },
    // Kubernetes often gives no reason for a failed pull.
    { cause: null, pattern: /^ERROR: Job failed.{0,400}(?:Back-off pulling image|ImagePullBackOff|InvalidImageName)/ },
    { cause: "infrastructure", pattern: /^ERROR: Job failed \(system failure\)/ },
    { cause: "cancelled", pattern: /^ERROR: Job failed: (?:canceled|aborted)/ },
  ],
  denial: /HTTP Basic: Access denied|You are not allowed to (?:download|upload|push) code|\binsufficient_scope\b/,
};
