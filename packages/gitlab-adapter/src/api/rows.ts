// What GitLab sends, under REST's names. `plain.ts` brings a GraphQL reply to the same form, so one set of rules reads both.
// A field that is undefined was not given, and one that is null is known to be empty.
import * as Schema from "effect/Schema";
import { Finite as Count, Boolean as Flag, Array as List, Struct, String as Text, Union } from "effect/Schema";

export const maybe = <S extends Schema.Top>(schema: S) => Schema.optional(Schema.NullOr(schema));

/** REST's number, or GraphQL's `gid://gitlab/Type/12`. */
const Id = Union([Count, Text]);
export type Id = typeof Id.Type;

export const keyOf = (id: Id): string => String(id).replace(/^.*\//, "");
export const numberOf = (id: Id): number => Number(keyOf(id));

/** In UTC and whole seconds, as GraphQL gives it, so that the two APIs agree on whether something changed. */
export const timeOf = (time: string): string =>
  Number.isNaN(Date.parse(time)) ? time : `${new Date(time).toISOString().slice(0, 19)}Z`;
export const timeOrNull = (time: string | null | undefined): string | null => (time ? timeOf(time) : null);

const user = { id: maybe(Id), username: Text, web_url: maybe(Text), bot: maybe(Flag) };
export const User = Struct(user);
export type User = typeof User.Type;

const Level = Struct({ integer_value: maybe(Count) });
export const Member = Struct({ ...user, access_level: Count });

export const Note = Struct({
  id: Id,
  body: maybe(Text),
  author: maybe(User),
  created_at: Text,
  updated_at: maybe(Text),
  system: maybe(Flag),
  resolvable: maybe(Flag),
  resolved: maybe(Flag),
  max_access_level_of_author: maybe(Text),
  position: maybe(
    Struct({
      head_sha: maybe(Text),
      diff_refs: maybe(Struct({ head_sha: maybe(Text) })),
      new_path: maybe(Text),
      old_path: maybe(Text),
      new_line: maybe(Count),
      old_line: maybe(Count),
      line_range: maybe(Struct({ start: maybe(Struct({ new_line: maybe(Count), old_line: maybe(Count) })) })),
    }),
  ),
});
export type Note = typeof Note.Type;

export const Discussion = Struct({ id: Id, notes: maybe(List(Note)) });
export type Discussion = typeof Discussion.Type;

const pipeline = {
  id: Id,
  status: maybe(Text),
  sha: maybe(Text),
  ref: maybe(Text),
  project_id: maybe(Id),
  project: maybe(Struct({ full_path: Text })),
  web_url: maybe(Text),
  path: maybe(Text),
  merge_request_event_type: maybe(Text),
  yaml_errors: maybe(Text),
};
const job = {
  id: Id,
  name: maybe(Text),
  kind: maybe(Text),
  status: maybe(Text),
  allow_failure: maybe(Flag),
  started_at: maybe(Text),
  finished_at: maybe(Text),
  web_url: maybe(Text),
  web_path: maybe(Text),
  target_url: maybe(Text),
  description: maybe(Text),
  pipeline_id: maybe(Id),
  failure_reason: maybe(Text),
  failure_message: maybe(Text),
  detailed_status: maybe(Struct({ details_path: maybe(Text), tooltip: maybe(Text) })),
};
const ChildJob = Struct({ ...job, downstream_pipeline: maybe(Struct(pipeline)) });
export const Job = Struct({ ...job, downstream_pipeline: maybe(Struct({ ...pipeline, jobs: maybe(List(ChildJob)) })) });
export type Job = typeof Job.Type;
export const Pipeline = Struct({ ...pipeline, jobs: maybe(List(Job)) });
export type Pipeline = typeof Pipeline.Type;

export const Commit = Struct({ id: maybe(Text), sha: maybe(Text), title: maybe(Text), committed_date: maybe(Text) });

const lineCounts = { additions: Count, deletions: Count };

/** An issue or a merge request. */
export const Thread = Struct({
  id: Id,
  iid: Id,
  project_id: maybe(Id),
  title: Text,
  description: maybe(Text),
  state: Text,
  web_url: maybe(Text),
  references: maybe(Struct({ full: maybe(Text) })),
  author: maybe(User),
  labels: maybe(List(Union([Text, Struct({ title: Text })]))),
  assignees: maybe(List(User)),
  created_at: Text,
  updated_at: Text,
  closed_at: maybe(Text),
  closed_by: maybe(User),
  discussion_locked: maybe(Flag),
  user_notes_count: maybe(Count),
  discussions: maybe(List(Discussion)),

  blocked_by_count: maybe(Count),
  closed_as_duplicate_of: maybe(Struct({ reference: maybe(Text) })),
  _links: maybe(Struct({ closed_as_duplicate_of: maybe(Text) })),

  draft: maybe(Flag),
  work_in_progress: maybe(Flag),
  merged_at: maybe(Text),
  sha: maybe(Text),
  source_branch: maybe(Text),
  target_branch: maybe(Text),
  source_project_id: maybe(Id),
  source_project: maybe(Struct({ full_path: Text })),
  project: maybe(
    Struct({
      id: Id,
      path_with_namespace: Text,
      repository: maybe(Struct({ root_ref: maybe(Text) })),
      max_access_level: maybe(Level),
    }),
  ),
  detailed_merge_status: maybe(Text),
  mergeability_checks: maybe(List(Struct({ identifier: Text, status: Text }))),
  merge_status: maybe(Text),
  has_conflicts: maybe(Flag),
  merge_when_pipeline_succeeds: maybe(Flag),
  merge_train_car: maybe(Struct({ index: maybe(Count), status: maybe(Text) })),
  /** Not REST's `reviewers`, whose `state` is that of the account. */
  review_states: maybe(
    List(Struct({ ...user, merge_request_interaction: maybe(Struct({ review_state: maybe(Text) })) })),
  ),
  reviewers: maybe(List(User)),
  approvers: maybe(List(User)),
  approvals_required: maybe(Count),
  approvals_left: maybe(Count),
  head_pipeline: maybe(Pipeline),
  changes_count: maybe(Id),
  diff_stats: maybe(List(Struct({ path: Text, ...lineCounts }))),
  /** The head that `diff_stats` are of. In a query that was split, it may be later than `sha`. */
  diff_stats_sha: maybe(Text),
  diff_stats_summary: maybe(Struct({ ...lineCounts, file_count: Count })),
  commits: maybe(List(Commit)),
});
export type Thread = typeof Thread.Type;

/** A thread from GraphQL, unless an error took a field whose absence would read as "none". */
export const WholeThread = Thread.check(
  Schema.makeFilter((row) => {
    const ofMergeRequest = String(row.id).includes("MergeRequest") ? [row.draft, row.sha, row.target_branch] : [];
    return ![row.description, row.author, row.labels, row.assignees, ...ofMergeRequest].includes(undefined);
  }),
);

export const Project = Struct({
  id: Id,
  path_with_namespace: Text,
  web_url: maybe(Text),
  default_branch: maybe(Text),
  repository: maybe(Struct({ root_ref: maybe(Text) })),
  only_allow_merge_if_pipeline_succeeds: maybe(Flag),
  only_allow_merge_if_all_discussions_are_resolved: maybe(Flag),
  public_jobs: maybe(Flag),
  /** The username of the token's account, whose access level follows. */
  reader: maybe(Text),
  max_access_level: maybe(Level),
  project_members: maybe(List(Struct({ user: maybe(Struct({ username: Text })), access_level: maybe(Level) }))),

  description: maybe(Text),
  visibility: maybe(Text),
  archived: maybe(Flag),
  is_forked: maybe(Flag),
  forked_from_project: maybe(Struct({ id: Id })),
  star_count: maybe(Count),
  forks_count: maybe(Count),
  topics: maybe(List(Text)),
  languages: maybe(List(Struct({ name: Text }))),
  issues_enabled: maybe(Flag),
  merge_requests_enabled: maybe(Flag),
  open_issues_count: maybe(Count),
  open_merge_requests: maybe(Struct({ count: maybe(Count) })),
  created_at: maybe(Text),
  last_activity_at: maybe(Text),
});
export type Project = typeof Project.Type;

export const Approvals = Struct({
  approved_by: maybe(List(Struct({ user: User }))),
  approvals_required: maybe(Count),
  approvals_left: maybe(Count),
});
export const Reviewer = Struct({ user: User, state: maybe(Text) });

export const Diff = Struct({
  new_path: Text,
  old_path: maybe(Text),
  diff: maybe(Text),
  new_file: maybe(Flag),
  renamed_file: maybe(Flag),
  deleted_file: maybe(Flag),
  collapsed: maybe(Flag),
  too_large: maybe(Flag),
});
export type Diff = typeof Diff.Type;

/** An external tracker's issue has no `iid`. */
export const ClosingIssue = Struct({
  iid: maybe(Id),
  project_id: maybe(Id),
  title: maybe(Text),
  state: maybe(Text),
  web_url: maybe(Text),
  references: maybe(Struct({ full: maybe(Text) })),
});

export const StateEvent = Struct({
  id: Id,
  state: Text,
  created_at: Text,
  user: maybe(User),
  source_commit: maybe(Text),
  source_merge_request_id: maybe(Id),
});
export type StateEvent = typeof StateEvent.Type;

export const PageInfo = Struct({ has_next_page: Flag, end_cursor: maybe(Text) });

/** A list whose `nodes` were asked for as `rows`, so that it keeps its cursor. A null row could not be read. */
export const Paged = <S extends Schema.Top>(row: S) =>
  Struct({ rows: List(Schema.NullOr(row)), page_info: maybe(PageInfo) });
