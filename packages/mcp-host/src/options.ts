/** What `serve` takes. The first three are the flags of `pullscope-mcp`. */
export interface ServerOptions {
  /** Serve only the tools that write nothing locally. */
  readonly readOnly?: boolean | undefined;
  /** Serve only the tools that use no network. */
  readonly offline?: boolean | undefined;
  /** How names are listed. Calls work by any of them. Default: `underscore`. */
  readonly toolNames?: "underscore" | "dotted" | "neutral" | undefined;
  /** Called once the tools' code has loaded, before any runs. Use it for set-up that would delay the listing. */
  readonly onCatalogLoaded?: (() => void) | undefined;
}
