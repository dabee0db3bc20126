/**
 * What a runner means by a line:
 * - `step` starts a step, whose output follows at once. During clean-up it is only a line.
 * - `header` starts a step whose script is printed first, then maybe its `settings`, until `header-end`.
 * - `clean-up` starts work that follows the job's own, and so does not explain its failure.
 * - `error` fails the step that it stands in.
 * - `job-failed` is the verdict on the job. During clean-up it fails the last step before the clean-up.
 * - `job-name` names the job, and `aside` is the runner's chatter, which is never a sign of failure.
 */
export type LogMark =
  "step" | "header" | "settings" | "header-end" | "clean-up" | "error" | "job-failed" | "job-name" | "aside";

/** A line with the runner's markup understood. */
export interface MarkedLine {
  /** What to show. Empty when the line is only markup. */
  readonly text: string;
  readonly mark?: LogMark;
  /** The words alone, when `text` keeps a marker before them. */
  readonly message?: string;
}

/** Why a job failed, as far as its log can show. */
export type LogCause = "infrastructure" | "needs_permission" | "cancelled" | "change";

/** A runner's own words for why it ended a job. */
export interface RunnerVerdict {
  /** Tested on the message of lines marked `error` or `job-failed`, and of a step's last line. */
  readonly pattern: RegExp;
  /** Null when the change may be at fault or not, as with a time limit: the log then excuses nothing. */
  readonly cause: "infrastructure" | "cancelled" | null;
}

/** All that is particular to one CI runner's logs. Write one to read the logs of another CI system. */
export interface LogDialect {
  /** What the runner puts before each line, such as a timestamp. Anchor it with `^`. */
  readonly stamp?: RegExp;
  /** Matches a line, with its stamp, that continues the line before it. */
  readonly continuation?: RegExp;
  /** Gets a line without its stamp and escape codes. Carriage returns are still in it, as markup may end with one. */
  readonly read: (line: string) => MarkedLine;
  /** The first that matches applies. */
  readonly verdicts: ReadonlyArray<RunnerVerdict>;
  /** How this forge, and the tools made for it, say that a job lacks a secret or that its token lacks a right. */
  readonly denial?: RegExp;
}
