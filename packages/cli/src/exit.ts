import type { Answer } from "@pullscope/workflows";

export const EXIT = { complete: 0, failed: 1, usage: 2, partial: 3, found: 4, interrupted: 130 } as const;

const USAGE_REASONS = ["invalid_arguments", "invalid_ref", "invalid_cursor", "unsupported_forge", "unsupported"];

export const exitStatusOf = (answer: Answer): number => {
  if (answer.outcome !== "error") return EXIT[answer.outcome];
  return USAGE_REASONS.includes(answer.problem.reason) ? EXIT.usage : EXIT.failed;
};

const BEST_TO_WORST: ReadonlyArray<number> = [EXIT.complete, EXIT.partial, EXIT.failed, EXIT.usage, EXIT.found];

/** The status of a command that made several calls. */
export const worstStatus = (statuses: ReadonlyArray<number>): number =>
  statuses.reduce((a, b) => (BEST_TO_WORST.indexOf(b) > BEST_TO_WORST.indexOf(a) ? b : a), EXIT.complete);

/** Ends a command with a message on stderr. */
export class Stop extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
