import { type Gap, NextAction } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { Literals, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";

/** How much of one facet of a repository or thread is stored. */
export const Coverage = Struct({
  facet: Text,
  status: Literals(["complete", "partial", "missing"]),
  /** What the status speaks of, such as "all open issues". Null when nothing is stored. */
  scope: NullOr(Text),
  observed_at: NullOr(Text),
  /** The commit at which a pull request's facet was read. */
  head_sha: optionalKey(Text),
  count: optionalKey(Schema.Finite),
  reason: optionalKey(Text),
  message: optionalKey(Text),
  next_action: optionalKey(NextAction),
});
export type Coverage = typeof Coverage.Type;

export const missingCoverage = (facet: string, message: string, next_action: NextAction): Coverage => ({
  facet,
  status: "missing",
  scope: null,
  observed_at: null,
  reason: "not_synced",
  message,
  next_action,
});

/** A gap that reading again cannot close, such as GitHub's cap on files, gets no `next_action`. */
export const explainGap = ({ reason, message, retryable }: Gap, next_action: NextAction) => ({
  reason,
  message,
  ...(retryable ? { next_action } : {}),
});
