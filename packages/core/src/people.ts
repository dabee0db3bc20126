import * as Schema from "effect/Schema";

/** Whoever wrote or did something on a forge: a person or a bot. */
export const Actor = Schema.Struct({
  /** Without the `[bot]` suffix that only REST adds. A deleted account is `ghost`. */
  login: Schema.String,
  url: Schema.NullOr(Schema.String),
  is_bot: Schema.Boolean,
});
export type Actor = typeof Actor.Type;

/** Use it where a forge names no author, as for a deleted account. */
export const GHOST: Actor = { login: "ghost", url: null, is_bot: false };

/** Two deleted accounts are not known to be one person. */
export const sameLogin = (a: string, b: string): boolean => a !== GHOST.login && a.toLowerCase() === b.toLowerCase();

/** A comment in the conversation of an issue or pull request. */
export const Comment = Schema.Struct({
  id: Schema.String,
  author: Actor,
  /** `OWNER`, `MEMBER`, `COLLABORATOR`, `CONTRIBUTOR`, `NONE` and so on. `UNKNOWN` where it could not be read. */
  author_association: Schema.String,
  body: Schema.String,
  created_at: Schema.String,
  updated_at: Schema.String,
  url: Schema.NullOr(Schema.String),
  /** Why it was minimised, such as `spam` or `outdated`. */
  hidden: Schema.optionalKey(Schema.String),
});
export type Comment = typeof Comment.Type;
