import { anyOf } from "../text/prose.ts";
import { isBot } from "./roles.ts";

const COMMAND = anyOf(
  String.raw`^[/!][a-z]|^(?:r[+=?]|bors\b)`,
  // Jenkins, Buildkite and their like listen for plain words.
  String.raw`^(?:@?[\w-]*(?:jenkins|buildkite|bot|machine|ci)[,:]? )?(?:please )?(?:(?:re)?(?:test|build|check) this|re(?:test|build|check|run)|ok to test|add to (?:white|allow)list|(?:re-?run|run|trigger) ci)(?: please)?[.!]?$`,
);

/** Whom a text opens by calling on. */
export const addresseeOf = (text: string): string | undefined =>
  /^\s*(?:(?:hey|hi|hello|thanks|thank you)\W{1,3})?@(\w[\w./-]*\w|\w)/i.exec(text)?.[1];

/** Whether a sentence is meant for a machine. */
export const isCommand = (sentence: string): boolean =>
  COMMAND.test(sentence) || isBot({ login: addresseeOf(sentence) ?? "", is_bot: false });

/** Some projects have the author hand a pull request back with a command. */
export const handsBack = (command: string): boolean =>
  /\bready\b|^r\?|^\/(?:cc|assign|request.review)|^@rustbot review/i.test(command);
