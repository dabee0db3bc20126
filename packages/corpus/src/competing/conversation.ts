import { quote, sameLogin } from "@pullscope/core";
import type { Coverage } from "../store/coverage.ts";
import { commentsOf, facetCoverage } from "../store/read-facets.ts";
import { fromJson, type ThreadRow } from "../store/rows.ts";
import { dayOf, isBefore } from "../store/time.ts";
import type { Claim } from "./claims.ts";
import type { CompetingFinding } from "./findings.ts";
import { type Remark, remarkOf } from "./remarks.ts";
import { findingOf, type Survey } from "./survey.ts";

export interface Conversation {
  readonly opening: Remark;
  /** Whatever is stored, current or not. */
  readonly comments: ReadonlyArray<Remark>;
  readonly coverage: Coverage;
}

export const conversationOf = ({ db }: Survey, issue: ThreadRow): Conversation => {
  const { author, author_association, body, created_at, observed_at } = issue;
  const opening = {
    author,
    is_bot: issue.author_is_bot === 1,
    author_association,
    body,
    created_at,
    opens_issue: true,
  };
  const coverage = facetCoverage(db, issue, "issue_comments");
  if (issue.comments_count === 0 && coverage.status !== "complete") {
    const scope = "a header that counts no comments";
    return { opening, comments: [], coverage: { facet: "issue_comments", status: "complete", scope, observed_at } };
  }
  return { opening, comments: coverage.status === "missing" ? [] : commentsOf(db, issue.id).map(remarkOf), coverage };
};

export const assignments = (survey: Survey, { ref, assignees, observed_at }: ThreadRow): Array<CompetingFinding> =>
  fromJson<Array<string>>(assignees).map((author) =>
    findingOf(survey, { ref, relation: "assigned", evidence: `Assigned to ${author}.`, author, observed_at }),
  );

export const describeClaim = ({ speaker, claimed_at, sentence }: Claim): string =>
  `${speaker} wrote on ${dayOf(claimed_at)}: ${quote(sentence)}`;

/** The holder may have said since where the work went, or given it up in words that no rule knows. */
const lastWordOf = ({ author, claimed_at }: Claim, comments: ReadonlyArray<Remark>): string => {
  const last = comments.findLast((comment) => sameLogin(comment.author, author));
  if (last === undefined || !isBefore(claimed_at, last.created_at)) return "";
  return ` Their last comment, on ${dayOf(last.created_at)}: ${quote(last.body.replace(/^\s*>.*$/gm, ""))}`;
};

/** A claim, and what its holder said last. */
export const claimSoFar = (claim: Claim, comments: ReadonlyArray<Remark>): string =>
  describeClaim(claim) + lastWordOf(claim, comments);

export const claimFinding = (survey: Survey, issue: ThreadRow, { coverage, comments }: Conversation, claim: Claim) =>
  findingOf(survey, {
    ref: issue.ref,
    relation: "claimed",
    evidence: claimSoFar(claim, comments),
    author: claim.author,
    active_at: claim.renewed_at,
    observed_at: coverage.observed_at ?? issue.observed_at,
  });
