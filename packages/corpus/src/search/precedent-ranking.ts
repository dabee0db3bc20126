import type { ThreadKind } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import { epochDays } from "../store/time.ts";
import { closeness, fuse, MEANING_SHARE, SAME_TEXT } from "./likeness.ts";
import { bestFirst, type Candidate } from "./matches.ts";
import type { Meaning } from "./meaning.ts";
import { median, standingsAt } from "./standing.ts";
import type { Subject } from "./subject.ts";
import type { TextIndex } from "./text-index.ts";

export interface Search {
  readonly subject: Subject;
  readonly meaning: Meaning | undefined;
  /** The moment of a subject that has no date. */
  readonly now: number;
  readonly limit: number;
  readonly considers: (ordinal: number) => boolean;
  /** Marks, by row id, threads that are gathered apart, so that they take no other's place. */
  readonly aside: Uint8Array;
}

/**
 * A rank is a likeness times standing or closeness, each to the power given here. Fused likenesses lie closer together,
 * so the same factor would move them further. docs/search-rules.md says how the numbers were chosen.
 */
const WEIGHTS = {
  lexical: { meaning: 0, standing: 1, closeness: 1 },
  hybrid: { meaning: MEANING_SHARE, standing: 0.4, closeness: 0.5 },
  hybridShort: { meaning: 0.7, standing: 0.2, closeness: 0.5 },
};

const LEAST_WORDS = 0.04;
const LEAST_MEANING = 0.25;
/** Free text mostly describes a problem, and the many pull requests on its topic would crowd out its report. */
const UNDATED_OTHER_KIND = 0.8;
const SHORTLIST = 200;

/** Keeps the best of very many candidates, without holding the rest. */
class Shortlist {
  readonly #size: number;
  #kept: Array<Candidate> = [];
  /** Nothing that ranks lower can be among the best. */
  floor = 0;

  constructor(size: number) {
    this.#size = size;
  }

  add(candidate: Candidate): void {
    if (this.#kept.push(candidate) >= 2 * this.#size) this.floor = this.best().at(-1)?.rank ?? 0;
  }

  best(): Array<Candidate> {
    this.#kept = this.#kept.sort(bestFirst).slice(0, this.#size);
    return this.#kept;
  }
}

/** The threads most like a subject, each with its rank, in no order. */
export const rankCandidates = (db: Reader, { documents }: TextIndex, search: Search): Array<Candidate> => {
  const { subject, meaning: meaningOf, considers, aside } = search;
  const weights = meaningOf ? WEIGHTS[subject.isShort ? "hybridShort" : "hybrid"] : WEIGHTS.lexical;
  const day = subject.created_at === undefined ? undefined : epochDays(subject.created_at);
  const size = Math.max(SHORTLIST, 2 * search.limit);
  const pair = () => [new Shortlist(size), new Shortlist(size)] as const;
  const lists = { issue: pair(), pull_request: pair() };

  for (let ordinal = 0; ordinal < documents.count; ordinal++) {
    const words = subject.cosine(ordinal);
    if ((words < LEAST_WORDS && meaningOf === undefined) || !considers(ordinal)) continue;
    const thread = documents.thread(ordinal);
    const meaning = meaningOf?.(thread);
    if (words < LEAST_WORDS && (meaning ?? 0) < LEAST_MEANING) continue;
    const kind = documents.kind(ordinal);
    const list = lists[kind][aside[thread] === 1 ? 1 : 0];
    let rank = meaningOf ? fuse(words, meaning, weights.meaning) : words * Math.sqrt(subject.covered(ordinal));
    if (rank < list.floor && words !== SAME_TEXT) continue;
    const created = documents.created(ordinal);
    if (kind !== subject.kind && day !== undefined && words !== SAME_TEXT) {
      rank *= closeness(subject.kind, created - day) ** weights.closeness;
      if (rank < Math.max(LEAST_WORDS, list.floor)) continue;
    }
    list.add({ ordinal, thread, created, words, meaning, rank });
  }

  const listed = (kind: ThreadKind) => lists[kind].flatMap((list) => list.best());
  const [peers, others] = [listed(subject.kind), listed(subject.kind === "issue" ? "pull_request" : "issue")];
  const moment = subject.created_at === undefined ? search.now : Date.parse(subject.created_at);
  const standings = standingsAt(
    db,
    peers.map(({ thread }) => thread),
    moment,
  );
  // Without a date the other kind stands a little below the usual peer, among the threads that it is listed with.
  const otherKind = [false, true].map((apart) => {
    const beside = [...standings].flatMap(([thread, standing]) => ((aside[thread] === 1) === apart ? standing : []));
    return day === undefined ? UNDATED_OTHER_KIND * (median(beside) ?? 1) ** weights.standing : 1;
  });
  return [
    ...peers.map((peer) => ({ ...peer, rank: peer.rank * (standings.get(peer.thread) ?? 1) ** weights.standing })),
    ...others.map((other) => ({ ...other, rank: other.rank * (otherKind[aside[other.thread] ?? 0] ?? 1) })),
  ];
};
