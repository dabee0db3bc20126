import * as Schema from "effect/Schema";
import { type Actor, sameLogin } from "../people.ts";

/** A speaker's standing in one thread. `contributor` is anyone known not to be one of the others. */
export const Role = Schema.Literals(["author", "maintainer", "contributor", "bot", "unknown"]);
export type Role = typeof Role.Type;

/** Whoever wrote a comment or a review. */
export interface Speaker {
  readonly author: Actor;
  readonly author_association?: string;
  readonly can_push?: boolean | null;
}

/** Automation that runs under an ordinary account, which the forge does not mark as a bot. */
const MACHINE_ACCOUNT =
  /(?:[-_.](?:(?:ro)?bot|webhooks?|automation|jenkins)|\[bot\]|^(?:project|group)_\d+_bot\w*)$|^(?:github-actions|dependabot|coderabbitai|bors|rustbot|rust-(?:timer|log-analyzer)|claassistant|coveralls|codecov(?:-commenter|-io)?|drahtbot|elasticmachine|pytorch(?:merge)?bot|llvmbot)$/i;

/** Use it in place of `is_bot`, which misses machines that have an ordinary account. */
export const isBot = ({ is_bot, login }: Pick<Actor, "is_bot" | "login">): boolean =>
  is_bot || MACHINE_ACCOUNT.test(login);

const SIGNED_BY_MACHINE =
  /^\W{0,10}(?:this (?:comment|message|reply) (?:was|is|has been) (?:auto(?:matically |-?)(?:generated|posted)|(?:generated|posted) (?:automatically|by a bot))|(?:this is an )?automat(?:ed|ic) (?:message|comment|reply)\b|I(?:'m| am) a bot\b)/im;

const TOOL_POST = /This stack of pull requests is managed by|^### Merge activity$|^Stack (?:from|created with) \[/m;

/** Tools for stacks post under the account of whoever runs them, the author's included. */
export const isToolPost = (text: string): boolean => TOOL_POST.test(text.replace(/^>.*|\r/gm, ""));

/** Automation may post under a person's account, and say so. */
export const isAutomatic = (text: string): boolean =>
  SIGNED_BY_MACHINE.test(text.replace(/^>.*/gm, "").replace(/_|<\/?\w+>/g, ""));

const SCRIPT =
  /^(?:dependabot|renovate|pre-commit-ci|github-actions|release-please|pyup|snyk|depfu|scala-steward|weblate|allcontributors|imgbot)(?:[-_]bot|\[bot\])?$/i;

/** Whether an author only opens pull requests. A coding agent is a bot too, but it answers reviews and mends failures. */
export const isScript = ({ login }: Pick<Actor, "login">): boolean => SCRIPT.test(login);

/** Whether an `author_association` is that of someone who speaks for the project. */
export const isMaintainerAssociation = (association: string | undefined): boolean =>
  association === "OWNER" || association === "MEMBER" || association === "COLLABORATOR";

const hasWriteAccess = (speaker: Speaker): boolean =>
  speaker.can_push === true || isMaintainerAssociation(speaker.author_association);

/**
 * Gives each speaker's role in a thread that `author` opened. Pass all who spoke as `everyone`: a private member of an
 * organization comments as a contributor, and only their review shows that they can push.
 */
export const rolesIn = (author: string, everyone: ReadonlyArray<Speaker> = []): ((speaker: Speaker) => Role) => {
  const maintainers = everyone.filter(hasWriteAccess).map((speaker) => speaker.author.login);
  return (speaker) => {
    const { login } = speaker.author;
    if (sameLogin(login, author)) return "author";
    if (isBot(speaker.author)) return "bot";
    if (hasWriteAccess(speaker) || maintainers.some((known) => sameLogin(known, login))) return "maintainer";
    const known = speaker.can_push === false || (speaker.author_association ?? "UNKNOWN") !== "UNKNOWN";
    return known ? "contributor" : "unknown";
  };
};
