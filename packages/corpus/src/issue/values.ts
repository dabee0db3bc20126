import type { Facet, RepositoryReading, ThreadFacets, ThreadHeader } from "@pullscope/core";
import { Array as List, Literals, NullOr, Struct } from "effect/Schema";
import { Attempt, CompetingWork } from "../competing/findings.ts";
import { MaintainerWord } from "../ranking/last-word.ts";
import { PolicyRule } from "../ranking/policy.ts";
import { ELIGIBILITIES, Signal } from "../ranking/signals.ts";
import { Precedents } from "../search/precedents.ts";
import { Coverage } from "../store/coverage.ts";

/** An issue as a forge has just shown it. Pass it to `IssueAssessor`. */
export interface LiveIssue {
  readonly header: ThreadHeader;
  readonly comments: Facet<ThreadFacets["issue_comments"]>;
  readonly timeline: Facet<ThreadFacets["issue_timeline"]>;
  /** Those that the timeline names. Only a header says whether one was meant as a fix. */
  readonly pull_requests: Facet<ReadonlyArray<ThreadHeader>>;
  readonly repository: Facet<RepositoryReading>;
  readonly observed_at: string;
}

/** Whether to take one issue, as `IssueAssessor` answers. */
export const IssueAssessment = Struct({
  eligibility: Literals(ELIGIBILITIES),
  competing: CompetingWork,
  /** Oldest first. */
  attempts: List(Attempt),
  signals: List(Signal),
  last_maintainer_word: NullOr(MaintainerWord),
  /** Null when the guidance could not be read. */
  policy: NullOr(List(PolicyRule)),
  /** Null when the repository's closed threads are not stored. */
  precedents: NullOr(Precedents.fields.matches),
  /** What `eligible` needs comes first. */
  not_checked: List(Coverage),
});
export type IssueAssessment = typeof IssueAssessment.Type;
