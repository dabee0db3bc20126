export interface ServerOptions {
  /** Serve only the tools that write nothing locally. */
  readonly readOnly?: boolean | undefined;
  /** Serve only the tools that use no network. */
  readonly offline?: boolean | undefined;
  /** How names are listed. Calls work by either. Default: `underscore`. */
  readonly toolNames?: "underscore" | "dotted" | undefined;
}
