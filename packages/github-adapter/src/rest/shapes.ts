import { type Actor, type Comment, GHOST } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { Finite as Count, Boolean as Flag, Array as List, Struct, String as Text } from "effect/Schema";

/** Only the fields that we cannot do without are required, since older servers send fewer. */
export const maybe = <S extends Schema.Top>(schema: S) => Schema.optionalKey(Schema.NullOr(schema));

export const User = Struct({ login: Text, html_url: maybe(Text), type: maybe(Text) });

const Team = Struct({ slug: Text, html_url: maybe(Text) });

const Named = Struct({ full_name: Text });

export const Repository = Struct({
  has_pull_requests: maybe(Schema.Boolean),
  full_name: Text,
  parent: maybe(Named),
  source: maybe(Named),
});

const Head = Struct({ ref: Text, sha: Text, user: maybe(User), repo: maybe(Named) });

export const PullSummary = Struct({ number: Count, state: Text, created_at: Text, head: Head });

/** As a list gives it. */
export const ListedPull = Struct({
  ...PullSummary.fields,
  node_id: Text,
  html_url: Text,
  title: Text,
  body: maybe(Text),
  draft: maybe(Flag),
  locked: maybe(Flag),
  user: maybe(User),
  author_association: maybe(Text),
  labels: maybe(List(Struct({ name: Text }))),
  assignees: maybe(List(User)),
  requested_reviewers: maybe(List(User)),
  requested_teams: maybe(List(Team)),
  updated_at: Text,
  closed_at: maybe(Text),
  merged_at: maybe(Text),
  base: Struct({ ref: Text, repo: Struct({ full_name: Text, node_id: Text, default_branch: maybe(Text) }) }),
  comments: maybe(Count),
});

export const Pull = Struct({
  ...ListedPull.fields,
  mergeable: maybe(Flag),
  mergeable_state: maybe(Text),
  additions: Count,
  deletions: Count,
  changed_files: Count,
  commits: maybe(Count),
  auto_merge: maybe(Schema.Unknown),
});
export type Pull = typeof Pull.Type;

export const Issue = Struct({ pull_request: maybe(Schema.Unknown) });

export const RequestedReviewers = Struct({ teams: List(Team) });

export const File = Struct({
  filename: Text,
  previous_filename: maybe(Text),
  status: Text,
  additions: Count,
  deletions: Count,
  patch: maybe(Text),
  sha: maybe(Text),
  contents_url: maybe(Text),
});
export type File = typeof File.Type;

export const Review = Struct({
  id: Count,
  node_id: maybe(Text),
  user: maybe(User),
  author_association: maybe(Text),
  state: Text,
  body: maybe(Text),
  submitted_at: maybe(Text),
  commit_id: maybe(Text),
  html_url: maybe(Text),
});

export const IssueComment = Struct({
  id: Count,
  node_id: maybe(Text),
  user: maybe(User),
  author_association: maybe(Text),
  body: maybe(Text),
  created_at: Text,
  updated_at: maybe(Text),
  html_url: maybe(Text),
});

export const ReviewComment = Struct({
  ...IssueComment.fields,
  in_reply_to_id: maybe(Count),
  pull_request_review_id: maybe(Count),
  path: Text,
  line: maybe(Count),
  original_line: maybe(Count),
  start_line: maybe(Count),
  original_start_line: maybe(Count),
  subject_type: maybe(Text),
  diff_hunk: maybe(Text),
});
export type ReviewComment = typeof ReviewComment.Type;

/** For an email address that belongs to no account, GitHub sends an empty object. */
const Account = maybe(Struct({ login: maybe(Text) }));

const Dated = maybe(Struct({ date: maybe(Text) }));

export const Commit = Struct({
  sha: Text,
  commit: Struct({ message: Text, author: Dated, committer: Dated, verification: maybe(Struct({ verified: Flag })) }),
  author: Account,
  committer: Account,
  parents: maybe(List(Schema.Unknown)),
});

export const IssueEvent = Struct({
  event: Text,
  created_at: Text,
  actor: maybe(User),
  label: maybe(Struct({ name: Text })),
  commit_id: maybe(Text),
});

export const CheckRuns = Struct({
  total_count: maybe(Count),
  check_runs: List(
    Struct({
      id: Count,
      name: Text,
      status: Text,
      conclusion: maybe(Text),
      details_url: maybe(Text),
      html_url: maybe(Text),
      output: maybe(Struct({ title: maybe(Text), annotations_count: maybe(Count) })),
      app: maybe(Struct({ id: maybe(Count), slug: maybe(Text) })),
      check_suite: maybe(Struct({ id: Count })),
      started_at: maybe(Text),
      completed_at: maybe(Text),
    }),
  ),
});

export const CombinedStatus = Struct({
  statuses: List(
    Struct({ context: Text, state: Text, target_url: maybe(Text), description: maybe(Text), created_at: maybe(Text) }),
  ),
});

export const WorkflowRuns = Struct({
  workflow_runs: List(
    Struct({
      id: Count,
      name: maybe(Text),
      event: Text,
      status: maybe(Text),
      conclusion: maybe(Text),
      html_url: maybe(Text),
      check_suite_id: maybe(Count),
    }),
  ),
});

export const Annotation = Struct({
  path: Text,
  start_line: maybe(Count),
  annotation_level: maybe(Text),
  message: maybe(Text),
});

export const Branch = Struct({
  commit: maybe(Struct({ sha: Text })),
  protected: Flag,
  protection: maybe(
    Struct({
      enabled: maybe(Flag),
      required_status_checks: maybe(
        Struct({
          enforcement_level: maybe(Text),
          contexts: maybe(List(Text)),
          checks: maybe(List(Struct({ context: Text, app_id: maybe(Count) }))),
        }),
      ),
    }),
  ),
});

export const Rule = Struct({
  type: Text,
  parameters: maybe(
    Struct({
      required_status_checks: maybe(List(Struct({ context: Text, integration_id: maybe(Count) }))),
      required_approving_review_count: maybe(Count),
      require_code_owner_review: maybe(Flag),
      require_last_push_approval: maybe(Flag),
      required_review_thread_resolution: maybe(Flag),
      required_reviewers: maybe(List(Struct({ minimum_approvals: maybe(Count) }))),
    }),
  ),
});
export type Rule = typeof Rule.Type;

export const toActor = (user: typeof User.Type | null | undefined): Actor =>
  !user || user.login === GHOST.login
    ? GHOST
    : {
        login: user.login.replace(/\[bot\]$/, ""),
        url: user.html_url ?? null,
        is_bot: user.type === "Bot" || user.login.endsWith("[bot]"),
      };

export const toComment = (comment: typeof IssueComment.Type): Comment => ({
  id: comment.node_id ?? String(comment.id),
  author: toActor(comment.user),
  author_association: comment.author_association ?? "NONE",
  body: comment.body ?? "",
  created_at: comment.created_at,
  updated_at: comment.updated_at ?? comment.created_at,
  url: comment.html_url ?? null,
});
