/** The model for which Pullscope's thresholds were measured. */
export const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";

export type Variables = Readonly<Record<string, string | undefined>>;

/** What to pass to `loadModel`. */
export interface ModelOptions {
  /** A name on the hub, or a folder. Default: `DEFAULT_MODEL`. */
  readonly model?: string | undefined;
  /** Whether a model that is not on this machine may be fetched. Default: false. */
  readonly download?: boolean | undefined;
  /** Holds the hub's variables and the proxy's. Default: `process.env`. */
  readonly env?: Variables | undefined;
  /** Where a relative folder is looked for. Default: the working folder. */
  readonly cwd?: string | undefined;
  /** Stops a download. */
  readonly signal?: AbortSignal | undefined;
}
