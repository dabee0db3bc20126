import type { CodeReader, CodeWriter, CorpusReader, CorpusWriter, IssueAssessor, SyncLedger } from "@pullscope/corpus";
import type { DeepWiki } from "@pullscope/deepwiki-adapter";
import type { GitHub } from "@pullscope/github-adapter";
import type { JobReader, Jobs } from "@pullscope/jobs";
import type { Git } from "@pullscope/workspace-git";
import type { Places } from "../environment/places.ts";
import type { HubModel, LocalModel } from "../environment/text-model.ts";
import type { Forges } from "../forges/forges.ts";
import type { JobCanceller } from "../jobs/canceller.ts";

/** The side-effect boundaries that a tool may cross. */
export interface ToolEffects {
  readonly network?: true;
  readonly write?: true;
  readonly git?: true;
}

/** The services that a handler with these effects may require. Any other is a type error. */
export type Granted<Effects extends ToolEffects> =
  | CorpusReader
  | CodeReader
  | IssueAssessor
  | JobReader
  | Places
  | LocalModel
  | (Effects extends { readonly network: true } ? Forges | GitHub | DeepWiki | HubModel : never)
  | (Effects extends { readonly write: true } ? CorpusWriter | SyncLedger | CodeWriter | JobCanceller : never)
  | (Effects extends { readonly git: true } ? Git : never);

/** No handler is granted `Jobs`, since a job that it submitted could cross any boundary. */
export type Services = Granted<Required<ToolEffects>> | Jobs;

/** What a job's work may require: it runs beneath `Jobs`, so it cannot cancel. */
export type GrantedToJob<Effects extends ToolEffects = Required<ToolEffects>> = Exclude<Granted<Effects>, JobCanceller>;
