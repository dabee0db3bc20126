import { NextAction, Role, rolesIn, ThreadHeader, threadName } from "@pullscope/core";
import { IssueAssessment, type LiveIssue } from "@pullscope/corpus";
import {
  Finite,
  Boolean as Flag,
  Array as List,
  NullOr,
  optionalKey,
  Record,
  Struct,
  String as Text,
} from "effect/Schema";

const { title, url, state, state_reason, labels, assignees, author_association, created_at, updated_at } =
  ThreadHeader.fields;

/** Set on a text that is spread over pages. */
const pageMarks = { resumed: optionalKey(Flag), cut: optionalKey(Flag) };

export const IssueData = Struct({
  issue: Struct({
    ref: Text,
    ...{ title, url, state, state_reason, labels, assignees, author_association, created_at, updated_at },
    author: Text,
    body: Text,
    ...pageMarks,
  }),
  ...IssueAssessment.fields,
  /** The paths of the documents that `policy` was read from. */
  guidance: NullOr(List(Text)),
  discussion: List(
    Struct({
      author: Text,
      role: Role,
      timestamp: Text,
      url: NullOr(Text),
      body: Text,
      /** Why it was minimised. */
      hidden: optionalKey(Text),
      ...pageMarks,
    }),
  ),
  /** The call that could change the decision, if there is one. */
  next_action: NullOr(NextAction),
  observed_at: Text,
  omitted: Record(Text, Finite),
  next_cursor: NullOr(Text),
});
export type IssueData = typeof IssueData.Type;

/** A blocked issue stays so whatever else is read, so then the rival is what to look at. */
const nextActionOf = ({ eligibility, competing, attempts, not_checked }: IssueAssessment): NextAction | null => {
  const fix =
    competing.findings.find(({ relation }) => relation === "closes") ??
    attempts.findLast(({ probably_fixed }) => probably_fixed);
  if (fix) return { tool: "github_pr_context", arguments: { prUrl: fix.ref } };
  if (eligibility === "blocked") return null;
  return not_checked.find(({ facet }) => facet === "pull_requests")?.next_action ?? null;
};

export const issueData = (live: LiveIssue, assessment: IssueAssessment): IssueData => {
  const { title, url, state, state_reason, labels, assignees, author_association, created_at, updated_at, ...header } =
    live.header;
  const comments = live.comments.value ?? [];
  const roleOf = rolesIn(header.author.login, comments);
  return {
    issue: {
      ref: threadName(live.header),
      ...{ title, url, state, state_reason, labels, assignees, author_association, created_at, updated_at },
      author: header.author.login,
      body: header.body,
    },
    ...assessment,
    guidance: live.repository.value?.guidance.value?.map(({ path }) => path) ?? null,
    discussion: comments.map((comment) => ({
      author: comment.author.login,
      role: roleOf(comment),
      timestamp: comment.created_at,
      url: comment.url,
      body: comment.body,
      ...(comment.hidden !== undefined && { hidden: comment.hidden }),
    })),
    next_action: nextActionOf(assessment),
    observed_at: live.observed_at,
    omitted: {},
    next_cursor: null,
  };
};
