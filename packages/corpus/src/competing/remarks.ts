import { type Comment, isBot } from "@pullscope/core";

/** A comment, or the opening text of an issue. */
export interface Remark {
  readonly author: string;
  readonly is_bot: boolean;
  readonly author_association: string;
  readonly body: string;
  readonly created_at: string;
  readonly opens_issue?: boolean;
  /** Why it was minimised. */
  readonly hidden?: string | undefined;
}

export const remarkOf = ({ author, author_association, body, created_at, hidden }: Comment): Remark => ({
  author: author.login,
  is_bot: isBot(author),
  author_association,
  body,
  created_at,
  hidden,
});

export const MAINTAINER_ASSOCIATIONS: ReadonlyArray<string> = ["OWNER", "MEMBER", "COLLABORATOR"];

export const isMaintainer = (association: string): boolean => MAINTAINER_ASSOCIATIONS.includes(association);

/** GitLab does not say who is a member, and an unknown role is not an outsider's. */
export const mayBeMaintainer = (association: string): boolean => association === "UNKNOWN" || isMaintainer(association);
