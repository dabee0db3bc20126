import {
  Finite as Count,
  Boolean as Flag,
  Array as List,
  Literals,
  NullOr,
  Struct,
  String as Text,
} from "effect/Schema";

/** A repository's facts, in the same shape for every forge. */
export const Repository = Struct({
  /** The node id, which survives a rename. */
  id: Text,
  /** `owner/repo`, under its current name. */
  ref: Text,
  url: Text,
  description: NullOr(Text),
  /** Null for an empty repository. */
  default_branch: NullOr(Text),
  private: Flag,
  archived: Flag,
  fork: Flag,
  stars: Count,
  forks: Count,
  language: NullOr(Text),
  topics: List(Text),
  /** An SPDX id. */
  license: NullOr(Text),
  has_issues: Flag,
  /** Who may open a pull request. Null where the forge does not say. */
  pull_requests_from: NullOr(Literals(["anyone", "collaborators", "nobody"])),
  /** Null where only the sum of the two is given. */
  open_issues: NullOr(Count),
  open_pull_requests: NullOr(Count),
  created_at: Text,
  pushed_at: NullOr(Text),
});
export type Repository = typeof Repository.Type;

/** A file in which a repository tells contributors what it wants. */
export const GuidanceDocument = Struct({
  kind: Literals(["contributing", "pull_request_template", "ai_policy", "agent_instructions"]),
  path: Text,
  text: Text,
  truncated: Flag,
});
export type GuidanceDocument = typeof GuidanceDocument.Type;
