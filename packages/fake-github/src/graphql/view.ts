import type { Context } from "../http/context.ts";
import type { Login } from "../inputs.ts";
import type { Comment } from "../world/conversation.ts";
import { idOf, isBot, sameName, WEB } from "../world/values.ts";

/** An object as GraphQL sees it. A function is a field computed on demand from its arguments and the context. */
export type View = Record<string, unknown>;

/** An error with GitHub's `type`. */
export class Refusal extends Error {
  readonly type: string;
  readonly extensions: Record<string, unknown> | undefined;

  constructor(type: string, message: string, extensions?: Record<string, unknown>) {
    super(message);
    this.type = type;
    this.extensions = extensions;
  }
}

export const unresolved = (what: string): Refusal => new Refusal("NOT_FOUND", `Could not resolve to ${what}.`);

/** Bots lose their `[bot]` suffix in GraphQL. */
export const actorView = (login: Login): View | null => {
  if (login === null) return null;
  const name = login.replace(/\[bot\]$/, "");
  return {
    __typename: isBot(login) ? "Bot" : "User",
    id: () => `U_${idOf(login)}`,
    databaseId: () => idOf(login),
    login: name,
    name: null,
    url: `${WEB}/${isBot(login) ? "apps/" : ""}${name}`,
    avatarUrl: `${WEB}/${name}.png`,
  };
};

export const labelView = (name: string): View => ({
  __typename: "Label",
  id: () => `LA_${idOf(name)}`,
  name,
  color: "ededed",
  description: null,
});

export const commentFields = (comment: Comment): View => ({
  databaseId: comment.databaseId,
  fullDatabaseId: String(comment.databaseId),
  author: () => actorView(comment.author),
  authorAssociation: comment.authorAssociation,
  body: comment.body,
  bodyText: comment.body,
  createdAt: comment.createdAt,
  publishedAt: comment.createdAt,
  updatedAt: comment.updatedAt,
  lastEditedAt: comment.updatedAt === comment.createdAt ? null : comment.updatedAt,
  isMinimized: comment.isMinimized,
  minimizedReason: comment.isMinimized ? (comment.minimizedReason ?? "outdated") : null,
  viewerDidAuthor: (_: unknown, { viewer }: Context) => sameName(comment.author, viewer?.login),
});
