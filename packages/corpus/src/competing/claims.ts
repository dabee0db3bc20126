import { daysSince } from "../store/time.ts";
import { AGENT_AT_WORK, handsOver, MAY_CLAIM, RELEASE, summonedAgent, WITHDRAWAL } from "./claim-wording.ts";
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

const mentionIn = (text: string): string | undefined => /(?<![\w/])@(\w(?:[\w.-]{0,37}\w)?)/.exec(text)?.[1];

/** `addressee` is whom a handover means when it names nobody. */
const readSentence = (sentence: string, remark: Remark, addressee: string | undefined): Reading | undefined => {
  const { author, is_bot, author_association, body } = remark;
  if (assignsSelf(sentence, remark)) return { author, state: "live" };
  const given =
    summonedAgent(sentence) ??
    (handsOver(sentence) ? (mentionIn(sentence) ?? mentionIn(body) ?? addressee) : undefined);
  // An outsider cannot give work away, but a private member of an organization looks like one.
  if (given) return { author: given, state: is_bot || mayBeMaintainer(author_association) ? "live" : "possible" };
  return is_bot && AGENT_AT_WORK.test(sentence) ? { author, state: "live" } : undefined;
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

  for (const [position, remark] of remarks.entries()) {
    const { author, is_bot, author_association, body, created_at } = remark;
    // Maintainers also hide real claims, as off topic, to keep a thread short.
    if (/^(?:spam|abuse)$/i.test(remark.hidden ?? "")) continue;
    // A report is full of what its writer would like to do, and a bot's text of what it could.
    const mayHint = !is_bot && !remark.opens_issue && daysSince(created_at, now) <= CLAIM_DAYS;
    if (claims.size === 0 && !mayHint && !MAY_CLAIM.test(body)) continue;
    const key = author.toLowerCase();
    const earlier = claims.get(key);
    if (earlier && stands(earlier, created_at)) claims.set(key, { ...earlier, renewed_at: created_at });
    const before = remarks[position - 1];
    const previous = before?.author === author ? undefined : before;
    let hint: string | undefined;
    let gaveUp = false;
    for (const { sentence, state } of ownClaimsIn(remark, previous, repository)) {
      const reading: Reading | undefined =
        state === "live" ? { author, state } : readSentence(sentence, remark, previous?.author);
      const own = claims.get(key);
      if (own && reading?.author !== author && WITHDRAWAL.test(sentence)) {
        claims.set(key, { ...own, state: "withdrawn" });
        gaveUp = true;
      }
      if (reading) record(reading, sentence, remark);
      else if ((is_bot || mayBeMaintainer(author_association)) && RELEASE.test(sentence)) release(remark);
      else if (mayHint && hint === undefined && state === "possible") hint = sentence;
    }
    if (hint !== undefined && !gaveUp) record({ author, state: "possible" }, hint, remark);
  }
  return [...claims.values()].map((claim) =>
    claim.state !== "withdrawn" && daysSince(claim.renewed_at, now) > CLAIM_DAYS
      ? { ...claim, state: "expired" }
      : claim,
  );
};
