import { documentSentences, quote } from "../text/prose.ts";
import { dayOf, listed } from "../text/wording.ts";
import { namesFindings, pointsAtCode } from "./bot-findings.ts";
import type { Turn } from "./conversation.ts";
import { advisory, awaiting, linkedTo, type Situation, type VerdictReason } from "./reason.ts";

// Bots never hand the move to anyone, but two things that they say must not be missed.

export const STALE_WARNING = "stale_warning";

const INACTIVITY = /\b(?:stale|rotten|inactiv|activity|abandoned|idle|no (?:response|updates?))/i;
const WILL_CLOSE =
  /\b(?:will|may|going to|scheduled to|to) (?:\w+ ){0,3}(?:auto-?)?clos|\bclos(?:ing|ure) (?:it |this \w* ?)?in\b|\bis closed\b/i;
const DELAY =
  /clos.{0,80}?\b(?:in|within|after) (?:the next |another |an additional )?(\d{1,3}|an?|one|two) (hour|day|week|month)|\b(?:in|within) (?:the next )?(\d{1,3}) (hour|day|week|month).{0,80}clos/i;
const HOURS_IN = { hour: 1, day: 24, week: 168, month: 720 };

const closingTime = (sentence: string, from: number): number | null => {
  const [amount, unit] = DELAY.exec(sentence)?.slice(1).filter(Boolean) ?? [];
  const hours = Object.entries(HOURS_IN).find(([name]) => name === unit?.toLowerCase())?.[1];
  if (amount === undefined || hours === undefined) return null;
  return from + (Number(amount) || (amount.toLowerCase() === "two" ? 2 : 1)) * hours * 3_600_000;
};

const staleWarning = ({ conversation }: Situation): Array<VerdictReason> => {
  const { turns } = conversation;
  const warning = turns.findLast(({ role, text }) => role === "bot" && INACTIVITY.test(text) && WILL_CLOSE.test(text));
  // Any sign of life resets a stale bot's clock.
  if (
    !warning ||
    conversation.pushedSince(warning) ||
    turns.some(({ role, at }) => role !== "bot" && at > warning.at)
  ) {
    return [];
  }
  const sentence = documentSentences(warning.text).find((it) => WILL_CLOSE.test(it)) ?? warning.text;
  const closes = closingTime(sentence, warning.at);
  const when = closes === null ? "" : ` on about ${dayOf(closes)}`;
  const evidence = `${warning.login} warned on ${dayOf(warning.at)} that it will close the pull request${when}: ${quote(sentence)}`;
  const step = `Comment or push, or ${warning.login} will close it${when || `, as it warned on ${dayOf(warning.at)}`}.`;
  return [advisory(linkedTo(warning.url, awaiting(STALE_WARNING, evidence, { owner: "author", step })))];
};

const SUMMARY = /<summary>([^<]{0,200}(?:<(?!\/summary>)[^<]{0,200}){0,6})<\/summary>/gi;

/** The titles of the folded parts of a review that hold findings. */
const foldedFindings = (text: string): Array<string> => {
  const titles = [...text.matchAll(SUMMARY)].map(([, title = ""]) => title.replace(/<[^>]*>/g, "").trim());
  const named = titles.filter((title) => namesFindings(title) === true);
  const folded = text.slice(Math.max(0, text.search(/<details/i)));
  return named.length > 0 || !pointsAtCode(folded) ? named : [titles[0] ?? "its text"];
};

const botFindings = ({ conversation }: Situation): Array<VerdictReason> => {
  const newest = new Map<string, Turn>();
  for (const turn of conversation.turns) {
    if (turn.role === "bot" && turn.review && turn.text.trim() !== "") newest.set(turn.login, turn);
  }
  return [...newest.values()].flatMap((turn) => {
    const titles = turn.review?.state === "DISMISSED" ? [] : foldedFindings(turn.text);
    if (titles.length === 0) return [];
    const outdated = conversation.pushedSince(turn);
    const evidence = `${turn.login}'s review${outdated ? " of an earlier commit" : ""} has findings in its body, where no thread shows them: ${listed(titles.map(quote))}.`;
    const step = `Read the findings in ${turn.login}'s review, and fix those that hold.`;
    const reason = awaiting("bot_review_findings", evidence, { owner: "author", step });
    return [advisory(linkedTo(turn.url, reason), outdated ? "info" : "warning")];
  });
};

export const botReasons = (situation: Situation): Array<VerdictReason> => [
  ...staleWarning(situation),
  ...botFindings(situation),
];
