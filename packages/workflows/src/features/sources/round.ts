import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { Finite as Count, Array as List, NullOr, Struct, String as Text } from "effect/Schema";
import { Discovery } from "../portfolio/discovery.ts";
import { SearchWindow } from "../repository-search/search-windows.ts";

/** How far the current round of a source has come. It outlives a job, which ends when its requests run out. */
export const Round = Struct({
  /** Repositories, pull requests and steps that need no more work in this round. */
  done: List(Text),
  /** What is left of a search. Null before its first page; a null window is the search as it was typed. */
  windows: NullOr(List(NullOr(SearchWindow))),
  after: NullOr(Text),
  found: Count,
  /** Matches of the search that GitHub refused to show. */
  withheld: Schema.optional(Count),
  discovery: Schema.optional(Discovery),
  /** Since when only failures, and no lack of requests, have kept the round from ending. */
  stuck_since: Schema.optional(Count),
  /** What this round cannot do, however often it is resumed. */
  problem: NullOr(Text),
});
export type Round = typeof Round.Type;

const NEW_ROUND: Round = { done: [], windows: null, after: null, found: 0, problem: null };

/** One item that keeps failing must not leave its neighbours unrefreshed for longer than the interval. */
export const roundToResume = (
  stored: { readonly round: unknown; readonly interval_ms: number },
  now: number,
): Round => {
  const round = Option.getOrElse(Schema.decodeUnknownOption(Round)(stored.round), () => NEW_ROUND);
  const outdated = round.done.length > 0 && now - (round.stuck_since ?? now) >= stored.interval_ms;
  return outdated ? NEW_ROUND : round;
};
