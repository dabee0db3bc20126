import { sameLogin, spokenSentences } from "@pullscope/core";
import { daysSince } from "../store/time.ts";
import { agentIsAtWork, MAY_CLAIM, RELEASE, STILL_AT_WORK, STILL_SUFFERS, withdraws } from "./claim-wording.ts";
import { handoverIn, isAgentLogin, mentionsIn, REPLACES_HOLDER } from "./handovers.ts";
import { ownClaimsIn } from "./own-claims.ts";
import { isMaintainer, mayBeMaintainer, type Remark } from "./remarks.ts";

export { MAY_CLAIM };

/** A claim lapses when its author has been silent on the issue for longer than this. */
export const CLAIM_DAYS = 90;

export interface Claim {
  /** Who is to do the work. */
  readonly author: string;
  /** Who wrote the sentence: the author, or whoever handed them the work. */
  readonly speaker: string;
  readonly sentence: string;
  readonly claimed_at: string;
  /** When the author last wrote on the issue while the claim stood. */
  readonly renewed_at: string;
  /** A `possible` claim is a recent sentence that the rules are unsure of, for a reader to judge. */
  readonly state: "live" | "possible" | "expired" | "withdrawn";
}

type Reading = Pick<Claim, "author" | "state">;

/** Commands that assignment bots obey. A bare "take" or "assign" is one only when it is the whole comment. */
const assignsSelf = (sentence: string, { author, body }: Remark): boolean =>
  sentence.toLowerCase() === `/assign @${author.toLowerCase()}` || /^(?:take|assign|claim)$/i.test(body.trim());

/** `addressee` is whom a handover means when it names nobody. `holds` says that the speaker has a claim to give away. */
const readSentence = (
  sentence: string,
  remark: Remark,
  addressee: string | undefined,
  holds: boolean,
): Reading | undefined => {
  const { author, is_bot, author_association, body, opens_issue } = remark;
  if (assignsSelf(sentence, remark)) return { author, state: "live" };
  const handover = handoverIn(sentence);
  const mayGive = mayBeMaintainer(author_association) || (holds && handover?.to !== undefined);
  if (handover?.sure) {
    // A name that comes later is more often someone to ask.
    const at = body.indexOf(sentence);
    const [earlier] = mentionsIn(at < 0 ? body : body.slice(0, at));
    const given = handover.to ?? earlier ?? addressee ?? mentionsIn(body)[0];
    // An outsider cannot give work away, but a private member of an organization looks like one.
    if (given) return { author: given, state: is_bot || mayGive ? "live" : "possible" };
  } else if (handover && mayGive && !is_bot && !opens_issue) {
    return { author: handover.to ?? author, state: "possible" };
  }
  return (is_bot || isAgentLogin(author)) && agentIsAtWork(sentence) ? { author, state: "live" } : undefined;
};

/** Each person's latest claim and what became of it, given an issue's remarks in order and its repository's ref. */
export const claimsIn = (remarks: ReadonlyArray<Remark>, now: number, repository = ""): Array<Claim> => {
  const claims = new Map<string, Claim>();
  const stands = (claim: Claim | undefined, at: string): boolean =>
    claim?.state === "live" && daysSince(claim.renewed_at, Date.parse(at)) <= CLAIM_DAYS;

  const record = (reading: Reading, sentence: string, { author: speaker, created_at }: Remark) => {
    const key = reading.author.toLowerCase();
    const earlier = claims.get(key);
    if (reading.state === "possible") {
      if (stands(earlier, created_at) || earlier?.claimed_at === created_at) return;
      if (daysSince(created_at, now) > CLAIM_DAYS) return;
    }
    claims.set(key, { ...reading, speaker, sentence, claimed_at: created_at, renewed_at: created_at });
  };

  const release = ({ author_association, is_bot, created_at }: Remark) => {
    // Where roles are unknown, the speaker may have had no right to free the issue.
    const state = is_bot || isMaintainer(author_association) ? "withdrawn" : "possible";
    for (const [holder, claim] of claims) {
      if (claim.claimed_at !== created_at && claim.state !== "withdrawn") claims.set(holder, { ...claim, state });
    }
  };

  const replaceHolders = (heir: string, { author, author_association }: Remark) => {
    for (const [holder, claim] of claims) {
      const mayEnd = isMaintainer(author_association) || sameLogin(claim.author, author);
      if (mayEnd && !sameLogin(claim.author, heir)) claims.set(holder, { ...claim, state: "withdrawn" });
    }
  };

  for (const [position, remark] of remarks.entries()) {
    const { author, is_bot, author_association, body, created_at } = remark;
    // Maintainers also hide real claims, as off topic, to keep a thread short.
    if (/^(?:spam|abuse)$/i.test(remark.hidden ?? "")) continue;
    // A report is full of what its writer would like to do, and a bot's text of what it could.
    const mayHint = !is_bot && !remark.opens_issue && daysSince(created_at, now) <= CLAIM_DAYS;
    if (claims.size === 0 && !mayHint && !MAY_CLAIM.test(body)) continue;
    const key = author.toLowerCase();
    const earlier = claims.get(key);
    const holds = stands(earlier, created_at);
    if (earlier && holds) claims.set(key, { ...earlier, renewed_at: created_at });
    const before = remarks[position - 1];
    const previous = before?.author === author ? undefined : before;
    let hint: string | undefined;
    let gaveUp = false;
    for (const { sentence, state } of ownClaimsIn(remark, previous, repository, mayHint)) {
      const reading: Reading | undefined =
        state === "live" ? { author, state } : readSentence(sentence, remark, previous?.author, holds);
      const own = claims.get(key);
      if (own && reading?.author !== author && withdraws(sentence)) {
        claims.set(key, { ...own, state: "withdrawn" });
        gaveUp = true;
      }
      const givesAway = reading?.state === "live" && !sameLogin(reading.author, author);
      if (givesAway && (REPLACES_HOLDER.test(sentence) || (holds && !mayBeMaintainer(author_association))))
        replaceHolders(reading.author, remark);
      if (reading) record(reading, sentence, remark);
      else if ((is_bot || mayBeMaintainer(author_association)) && RELEASE.test(sentence)) release(remark);
      else if (mayHint && hint === undefined && state === "possible") hint = sentence;
    }
    // Whoever comes back to a claim that had lapsed may be back at work, in whatever words.
    if (mayHint && earlier?.state === "live" && claims.get(key) === earlier && !STILL_SUFFERS.test(body)) {
      const resumes = spokenSentences(body).some((sentence) => STILL_AT_WORK.test(sentence));
      claims.set(key, { ...earlier, state: resumes ? "live" : "possible", renewed_at: created_at });
    } else if (hint !== undefined && !gaveUp) record({ author, state: "possible" }, hint, remark);
  }
  return [...claims.values()].map((claim) =>
    claim.state !== "withdrawn" && daysSince(claim.renewed_at, now) > CLAIM_DAYS
      ? { ...claim, state: "expired" }
      : claim,
  );
};
