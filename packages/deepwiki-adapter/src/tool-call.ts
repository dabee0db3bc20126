import { clip, formatRepositoryRef, parseRepositoryRef, singleLine } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type DeepWikiError, failed, retryable, unavailable } from "./errors.ts";
import type { DeepWikiAction, DeepWikiQuery } from "./values.ts";

export interface ToolCall {
  readonly repositories: ReadonlyArray<string>;
  /** Every name that the tool has had, newest first. */
  readonly names: ReadonlyArray<string>;
  readonly arguments: Readonly<Record<string, unknown>>;
}

export interface ToolReply {
  readonly text: string;
  readonly isError: boolean;
}

const TOOL_NAMES: Record<DeepWikiAction, ReadonlyArray<string>> = {
  structure: ["read_wiki_structure"],
  contents: ["read_wiki_contents"],
  question: ["ask_wiki_question", "ask_question"],
};

const MAX_REPOSITORIES = 10;

/** A link to another host is refused: its name may be private, and would mean some other repository to DeepWiki. */
const repositoryName = (input: string): Effect.Effect<string, DeepWikiError> => {
  const parsed = parseRepositoryRef(input);
  if (Result.isFailure(parsed)) return Effect.fail(failed("invalid_ref", parsed.failure.message));
  const { host } = parsed.success;
  return host === null || host === "github.com"
    ? Effect.succeed(formatRepositoryRef(parsed.success))
    : Effect.fail(failed("invalid_ref", `That link is on ${host}. Name a public repository on github.com.`));
};

export const planCall = Effect.fnUntraced(function* ({ action, repositories: inputs, question }: DeepWikiQuery) {
  const refuse = (message: string) => failed("invalid_query", message);
  if (!Object.hasOwn(TOOL_NAMES, action)) return yield* refuse("The action must be structure, contents or question.");
  const repositories = [...new Set(yield* Effect.forEach(inputs, repositoryName))];
  const asks = action === "question";
  if (repositories.length === 0 || repositories.length > (asks ? MAX_REPOSITORIES : 1)) {
    return yield* refuse(
      asks
        ? `A question takes 1 to ${MAX_REPOSITORIES} repositories.`
        : `The ${action} action takes one repository. Call it once for each.`,
    );
  }
  const asked = question?.trim() || undefined;
  if (asks && !asked) return yield* refuse("The question is empty. Say what to ask.");
  if (!asks && asked) return yield* refuse(`The ${action} action takes no question. Use the question action.`);
  const repoName = repositories.length === 1 ? repositories[0] : repositories;
  const call: ToolCall = {
    repositories,
    names: TOOL_NAMES[action],
    arguments: asks ? { repoName, question: asked } : { repoName },
  };
  return call;
});

export const quote = (text: string): string => singleLine(clip(text, 300)) || "no message";

// Matches only the start of the text, since a real answer may discuss these errors.
const FAILURE_OPENING = /^(Error fetching wiki|Error processing question|Repository not found)/i;

/** DeepWiki reports some failures as ordinary text, without `isError`. */
export const proseOf = (call: ToolCall, { text, isError }: ToolReply): Effect.Effect<string, DeepWikiError> => {
  const opening = clip(text.trimStart(), 1_000);
  if (!isError && !FAILURE_OPENING.test(opening)) {
    return opening === ""
      ? Effect.fail(retryable("malformed_response", "DeepWiki answered with no text. Try again."))
      : Effect.succeed(text);
  }
  if (/repository not found|not (been )?indexed/i.test(opening)) {
    const which = `${call.repositories.length > 1 ? "at least one of " : ""}${call.repositories.join(", ")}`;
    const remedy = "Check the name. A public repository can be added at deepwiki.com.";
    return Effect.fail(unavailable("not_indexed", `DeepWiki has not indexed ${which} (${quote(opening)}). ${remedy}`));
  }
  const reason = /rate.?limit|too many requests/i.test(opening) ? "rate_limited" : "upstream_error";
  return Effect.fail(retryable(reason, `DeepWiki reported an error (${quote(opening)}). Try again later.`));
};
