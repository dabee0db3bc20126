import type { LogDialect } from "@pullscope/core/logs";

const TEARDOWN =
  /^(?:Build teardown$|Skipping cache upload for failed step|Searching for (?:files matching artifact pattern|test report files in directories))/;
const SETUP = /^(?:Cache "[^"]{1,100}": |Images used:$|\+ (?:umask 000$|GIT_LFS_SKIP_SMUDGE=1 retry ))/;

/**
 * Pass it to the readers of `@pullscope/core/logs` for the log of a Bitbucket Pipelines step. The runner echoes each command
 * after a plus, as a diff does an added line, so commands are not marked as steps: that would cut a failed assertion in two.
 */
export const bitbucketLogDialect: LogDialect = {
  read: (line) => {
    const whole = line.trimEnd();
    const text = whole.slice(whole.lastIndexOf("\r") + 1);
    if (TEARDOWN.test(text)) return { text, mark: "clean-up" };
    return SETUP.test(text) ? { text, mark: "aside" } : { text };
  },
  verdicts: [{ cause: null, pattern: /^Container '[^']{1,100}' exceeded memory limit|^Exceeded build time limit/ }],
};
