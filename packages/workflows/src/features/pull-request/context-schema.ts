import { Commit, FacetCoverage, LinkedIssue, MergeBlocker, MergeQueueEntry, Role, StackLayer } from "@pullscope/core";
import * as Schema from "effect/Schema";
import {
  Finite as Count,
  Boolean as Flag,
  Array as List,
  Literals,
  NullOr,
  optionalKey,
  Struct,
  String as Text,
} from "effect/Schema";
import { CheckData, sliced } from "./check-data.ts";
import { WaitReport } from "./wait-report.ts";

/** Set only when `since` was given. */
const fresh = { new: optionalKey(Flag) };

const remark = {
  author: Text,
  profile_url: NullOr(Text),
  role: optionalKey(Role),
  /** Why it was minimised. */
  hidden: optionalKey(Text),
  timestamp: Text,
  body: Text,
  url: NullOr(Text),
  ...fresh,
  ...sliced,
};

const place = { file: Text, line: NullOr(Count), start_line: optionalKey(Count) };

const FileDiff = Struct({ filename: Text, diff: NullOr(Text), reason: optionalKey(Text), ...sliced });

const Verdict = Literals(["APPROVED", "CHANGES_REQUESTED", "COMMENTED", "DISMISSED"]);

export const Coverage = Schema.StructWithRest(Struct({ observed_at: Text }), [
  Schema.Record(Text, Schema.Union([FacetCoverage, Text])),
]);

export const ContextData = Struct({
  pr_metadata: Struct({
    ref: Text,
    title: Text,
    description: Text,
    description_cut: optionalKey(Flag),
    created_at: Text,
    status: Literals(["open", "closed", "merged"]),
    source_branch: Text,
    target_branch: Text,
    pr_number: Count,
    pr_url: Text,
    author: Struct({ username: Text, profile_url: NullOr(Text) }),
    draft: Flag,
    head_sha: Text,
    additions: Count,
    deletions: Count,
    changed_files_count: Count,
  }),
  next_move: optionalKey(Literals(["author", "ci", "maintainer", "nobody", "unknown"])),
  next_step: optionalKey(Text),
  /** The verdict's reasons that are neither a blocker nor a failed check. */
  notes: optionalKey(List(Struct({ code: Text, evidence: Text, url: optionalKey(Text) }))),
  merge_readiness: Literals(["ready", "blocked", "unknown"]),
  merge_blockers: List(MergeBlocker),
  /** What `ready` would rest on and is not known. */
  merge_unknowns: List(Text),
  merge_queue: NullOr(MergeQueueEntry),
  /** The last time that it left the queue unmerged. */
  merge_queue_removal: optionalKey(Struct({ at: Text, reason: NullOr(Text) })),
  /** The open layers below it, nearest first. */
  stack: optionalKey(NullOr(List(StackLayer))),
  /** True only when no check is required, none has reported and no workflow ran for the head commit. */
  no_ci: Flag,
  required_checks: List(CheckData),
  optional_checks: List(CheckData),
  reviewers_status: List(
    Struct({
      username: Text,
      profile_url: NullOr(Text),
      status: Literals([...Verdict.literals, "PENDING"]),
      previous_status: optionalKey(Verdict),
      on_older_commit: optionalKey(Flag),
      ...fresh,
    }),
  ),
  unresolved_review_threads: List(
    Struct({
      thread_id: Text,
      isResolved: NullOr(Flag),
      isOutdated: Flag,
      ...place,
      diff_hunk: NullOr(Text),
      comments: List(Struct({ ...remark, ...place })),
      folded_comments: optionalKey(Count),
      ...fresh,
    }),
  ),
  review_summaries: List(Struct({ ...remark, status: Verdict })),
  discussion: List(Struct(remark)),
  closing_issues: List(LinkedIssue),
  changed_files: List(Text),
  file_diffs_with_blockers: List(FileDiff),
  /** Only with `diffs: "all"`. */
  file_diffs: optionalKey(List(FileDiff)),
  /** Only with `since`: the commits that are new. */
  commits: optionalKey(List(Struct({ ...Commit.fields, ...fresh, possibly_new: optionalKey(Flag) }))),
  /** `folded` counts, by list, what was left out for being older than `time`. */
  since: optionalKey(Struct({ time: Text, folded: Schema.Record(Text, Count) })),
  wait: optionalKey(WaitReport),
  coverage: Coverage,
  /** Entries left for later pages, by list. */
  omitted: Schema.Record(Text, Count),
  next_cursor: NullOr(Text),
  notice: optionalKey(Text),
});
export type ContextData = typeof ContextData.Type;

/** The facets that are not complete. */
export const gapsOf = (coverage: typeof Coverage.Type): ReadonlyArray<FacetCoverage & { readonly facet: string }> =>
  Object.entries(coverage).flatMap(([facet, state]) =>
    typeof state === "string" || state.status === "complete" ? [] : [{ facet, ...state }],
  );
