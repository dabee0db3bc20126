import * as Schema from "effect/Schema";
import { Finite as Count, Array as List, Literal, Literals, NullOr, Struct, String as Text } from "effect/Schema";
import { Discovery } from "../portfolio/discovery.ts";
import { SearchWindow } from "../repository-search/search-windows.ts";

export const SourceDefinition = Schema.Union([
  /** Metadata and thread headers. */
  Struct({ kind: Literal("repositories"), repositories: List(Text), state: Literals(["open", "all"]) }),
  /** The facts of every repository that matches. */
  Struct({ kind: Literal("search"), query: Text }),
  /** The user's open pull requests, with their status. */
  Struct({ kind: Literal("authored") }),
]);
export type SourceDefinition = typeof SourceDefinition.Type;

export interface Source {
  readonly id: number;
  readonly definition: SourceDefinition;
  readonly interval_ms: number;
  readonly due_at: string;
  /** When a crawl last got to the end. Null if none has. */
  readonly finished_at: string | null;
  /** A crawl stopped part of the way, and the next goes on from there. */
  readonly in_progress: boolean;
  /** What the last crawl could not do. */
  readonly problem: string | null;
}

/** How far the current round of a source has come. It outlives a job, which ends when its requests run out. */
export const Round = Struct({
  /** Repositories, pull requests and steps that need no more work in this round. */
  done: List(Text),
  /** What is left of a search. Null before its first page; a null window is the search as it was typed. */
  windows: NullOr(List(NullOr(SearchWindow))),
  after: NullOr(Text),
  found: Count,
  discovery: Schema.optional(Discovery),
  /** Since when only failures, and no lack of requests, have kept the round from ending. */
  stuck_since: Schema.optional(Count),
  /** What this round cannot do, however often it is resumed. */
  problem: NullOr(Text),
});
export type Round = typeof Round.Type;

export const NEW_ROUND: Round = { done: [], windows: null, after: null, found: 0, problem: null };
