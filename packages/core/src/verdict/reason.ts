import type { PullRequestAssessment } from "../pull-request/readiness.ts";
import type { Check, FailureCause, PullRequestSnapshot } from "../pull-request/snapshot.ts";
import type { Conversation } from "./conversation.ts";

/** Who must act before a pull request can advance. `ci` means that waiting is enough. */
export type NextMove = "author" | "ci" | "maintainer" | "nobody" | "unknown";

/** One thing that stands between a pull request and its merge, or that its author should know. */
export interface VerdictReason {
  /** A stable snake_case code. */
  readonly code: string;
  readonly severity: "blocker" | "warning" | "info";
  /** It may quote other people. */
  readonly evidence: string;
  /** One sentence in the imperative, which names what it is about. */
  readonly step: string;
  /** Who can clear it. */
  readonly owner: "author" | "maintainer" | "ci";
  /** Whose move it makes it. Null for one that is only worth knowing. */
  readonly move: NextMove | null;
  readonly url?: string;
  /** For a failed check. */
  readonly cause?: FailureCause;
  /** The failed check, where it reported. */
  readonly check?: Check;
}

/** All that a rule of the verdict may read. */
export interface Situation {
  readonly snapshot: PullRequestSnapshot;
  readonly assessment: PullRequestAssessment;
  readonly conversation: Conversation;
  /** Epoch milliseconds. */
  readonly now: number;
}

/** Who must act, and how. */
export type Cure = Pick<VerdictReason, "owner" | "step">;

/** A reason that stops the merge, and gives the move to its owner. */
export const blocking = (code: string, evidence: string, cure: Cure): VerdictReason => ({
  code,
  severity: "blocker",
  evidence,
  ...cure,
  move: cure.owner,
});

/** A reason that does not stop the merge, and yet gives the move to its owner. */
export const awaiting = (code: string, evidence: string, cure: Cure): VerdictReason => ({
  ...blocking(code, evidence, cure),
  severity: "warning",
});

/** A reason that leaves the move where it is. */
export const advisory = (reason: VerdictReason, severity = reason.severity): VerdictReason => ({
  ...reason,
  severity,
  move: null,
});

export const linkedTo = (url: string | null | undefined, reason: VerdictReason): VerdictReason =>
  url ? { ...reason, url } : reason;

/** The details of the merge blockers of one kind. */
export const blockersOf = ({ assessment }: Situation, kind: PullRequestAssessment["blockers"][number]["kind"]) =>
  assessment.blockers.flatMap((blocker) => (blocker.kind === kind ? [blocker.detail] : []));
