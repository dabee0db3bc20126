import * as Schema from "effect/Schema";

/** Pass it to use another endpoint, or other limits. */
export interface DeepWikiConfig {
  /** Default: `PULLSCOPE_DEEPWIKI_URL` in `env`, else DeepWiki's public endpoint. */
  readonly url?: string | undefined;
  /** Only that variable and the proxy variables are read. Default: the process's environment. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  /** For a whole call, connecting included. Default: 120,000. */
  readonly timeoutMs?: number | undefined;
  /** Default: 16 MiB. */
  readonly maxResponseBytes?: number | undefined;
}

/** What to ask for: a wiki's table of contents, its whole text, or the answer to a question. */
export const DeepWikiAction = Schema.Literals(["structure", "contents", "question"]);
export type DeepWikiAction = typeof DeepWikiAction.Type;

/** One request to DeepWiki. */
export interface DeepWikiQuery {
  readonly action: DeepWikiAction;
  /** As people paste them. A question takes up to 10; the other actions take one. */
  readonly repositories: ReadonlyArray<string>;
  readonly question?: string | undefined;
}

/** DeepWiki's answer. Use the schema to decode one that came as JSON. */
export const DeepWikiProse = Schema.Struct({
  action: DeepWikiAction,
  repositories: Schema.Array(Schema.String),
  /** Written by a third party's model from a copy of unknown age: a lead to check, not a fact. */
  provenance: Schema.Literal("derived_external"),
  text: Schema.String,
  /** Changes when `text` does, so a cursor that holds it can tell that its offset no longer applies. */
  digest: Schema.String,
  retrieved_at: Schema.String,
});
export type DeepWikiProse = typeof DeepWikiProse.Type;
