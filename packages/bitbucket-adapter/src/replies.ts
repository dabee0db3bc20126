// What is read of Bitbucket's replies. A field is required only where nothing can be said without it.
import * as Schema from "effect/Schema";
import { Finite as Count, Boolean as Flag, Array as List, Struct, String as Text } from "effect/Schema";

const maybe = <S extends Schema.Top>(schema: S) => Schema.optional(Schema.NullOr(schema));

const Time = Text.check(Schema.makeFilter((text) => !Number.isNaN(Date.parse(text))));
const Link = maybe(Struct({ href: maybe(Text) }));
const Raw = maybe(Struct({ raw: maybe(Text) }));
const Revision = maybe(Struct({ hash: maybe(Text) }));

export const pageOf = <A>(row: Schema.Decoder<A>) => Struct({ values: List(row), next: maybe(Text) });

export const User = Struct({
  type: maybe(Text),
  uuid: maybe(Text),
  account_id: maybe(Text),
  nickname: maybe(Text),
  username: maybe(Text),
  display_name: maybe(Text),
  links: maybe(Struct({ html: Link })),
});
export type User = typeof User.Type;

export const Account = Struct({ ...User.fields, uuid: Text });

const Side = Struct({
  branch: maybe(Struct({ name: maybe(Text) })),
  commit: Revision,
  repository: maybe(Struct({ full_name: maybe(Text), uuid: maybe(Text) })),
});

export const Pull = Struct({
  id: Count,
  title: Text,
  description: maybe(Text),
  summary: Raw,
  state: Text,
  draft: maybe(Flag),
  queued: maybe(Flag),
  author: maybe(User),
  source: maybe(Side),
  destination: Side,
  comment_count: maybe(Count),
  task_count: maybe(Count),
  created_on: Time,
  updated_on: Time,
  reviewers: maybe(List(User)),
  participants: maybe(
    List(
      Struct({
        user: maybe(User),
        role: maybe(Text),
        approved: maybe(Flag),
        state: maybe(Text),
        participated_on: maybe(Time),
      }),
    ),
  ),
  links: maybe(Struct({ diff: Link, diffstat: Link })),
});
export type Pull = typeof Pull.Type;

export const MergeCheck = Struct({
  type: Text,
  status: maybe(Text),
  required: maybe(Flag),
  blocking: maybe(Flag),
  reason: maybe(Text),
  message: maybe(Text),
  queued: maybe(Flag),
  check: maybe(Struct({ kind: maybe(Text), name: maybe(Text) })),
  requirement: Schema.optional(Schema.Unknown),
  observed: Schema.optional(Schema.Unknown),
});
export type MergeCheck = typeof MergeCheck.Type;

export const PullComment = Struct({
  id: Count,
  content: Raw,
  user: maybe(User),
  created_on: Time,
  updated_on: maybe(Time),
  deleted: maybe(Flag),
  pending: maybe(Flag),
  parent: maybe(Struct({ id: Count })),
  inline: maybe(
    Struct({
      path: maybe(Text),
      to: maybe(Count),
      from: maybe(Count),
      start_to: maybe(Count),
      start_from: maybe(Count),
      outdated: maybe(Flag),
    }),
  ),
  resolution: Schema.optional(Schema.Unknown),
  links: maybe(Struct({ html: Link })),
});
export type PullComment = typeof PullComment.Type;

export const Task = Struct({
  id: Count,
  state: Text,
  content: Raw,
  creator: maybe(User),
  pending: maybe(Flag),
  created_on: maybe(Time),
  updated_on: maybe(Time),
  comment: maybe(Struct({ id: Count })),
});
export type Task = typeof Task.Type;

export const Status = Struct({
  key: Text,
  name: maybe(Text),
  state: Text,
  refname: maybe(Text),
  url: maybe(Text),
  description: maybe(Text),
  commit: Revision,
  created_on: maybe(Time),
  updated_on: maybe(Time),
  links: maybe(Struct({ commit: Link })),
});
export type Status = typeof Status.Type;

const Entry = maybe(Struct({ path: Text }));

export const DiffStat = Struct({
  status: maybe(Text),
  lines_added: maybe(Count),
  lines_removed: maybe(Count),
  old: Entry,
  new: Entry,
});
export type DiffStat = typeof DiffStat.Type;

export const PullCommit = Struct({ hash: Text, date: Time, message: maybe(Text) });

const Vote = maybe(Struct({ date: Time, user: maybe(User) }));

export const Event = Struct({
  update: maybe(Struct({ date: Time, source: maybe(Side), draft: maybe(Flag), reviewers: maybe(List(User)) })),
  approval: Vote,
  changes_requested: Vote,
  comment: maybe(Struct({ id: Count, inline: maybe(Struct({ outdated: maybe(Flag) })) })),
});
export type Event = typeof Event.Type;

export const Pipeline = Struct({ uuid: Text });

export const Step = Struct({ uuid: Text, state: maybe(Struct({ name: Text, result: maybe(Struct({ name: Text })) })) });
export type Step = typeof Step.Type;

export const Membership = Struct({ workspace: Struct({ slug: Text }) });

export const Repository = Struct({ full_name: Text, updated_on: maybe(Time) });

export const Refusal = Struct({ error: Struct({ message: Text, detail: Schema.optional(Schema.Unknown) }) });

export const ScopeDetail = Struct({ required: List(Text) });
