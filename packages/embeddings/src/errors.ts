const STATUSES = {
  model_not_downloaded: "unavailable",
  model_not_found: "failed",
  model_download_failed: "retryable",
  invalid_model: "failed",
  runtime_unavailable: "unavailable",
} as const;

/** Why a model could not be loaded or run. Branch on `reason`; the message has the remedy. */
export class ModelError extends Error {
  readonly _tag = "ModelError";
  readonly status: "retryable" | "unavailable" | "failed";
  readonly reason: keyof typeof STATUSES;

  constructor(reason: keyof typeof STATUSES, message: string) {
    super(message);
    this.reason = reason;
    this.status = STATUSES[reason];
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
