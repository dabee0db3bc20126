import {
  type Batch,
  batchOf,
  completeItem,
  type Item,
  incompleteItem,
  NextAction,
  type Problem,
  splitThreadName,
  ThreadHeader,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { Finite, Array as List, Literals, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { Coverage } from "../store/coverage.ts";
import { failed, findRepository, findThread } from "../store/find.ts";
import type { CallContext } from "../store/hosts.ts";
import { closedBy } from "../store/links.ts";
import { hydrateThreads, syncListing } from "../store/next-actions.ts";
import { facetCoverage } from "../store/read-facets.ts";
import { currentResolution, Resolution } from "../store/resolutions.ts";
import type { RepositoryRow, ThreadRow } from "../store/rows.ts";
import { idFlags, selectIds } from "../store/text-index/segments.ts";
import { epochDays } from "../store/time.ts";
import { embeddingText, toVector, vectorOf, vectorState } from "../store/vectors.ts";
import { type Kinds, listingsCoverage, listingsGap } from "./coverage.ts";
import type { Embedded, TextToEmbed } from "./embedding.ts";
import { STRENGTHS, strengthOf } from "./likeness.ts";
import { type Candidate, type Match, matchesAmong } from "./matches.ts";
import { meaningAmongAll, storedVectorOf } from "./meaning.ts";
import { rankCandidates } from "./precedent-ranking.ts";
import { MatchReason } from "./reasons.ts";
import { type Subject, type SubjectText, subjectOf } from "./subject.ts";
import { TextIndex } from "./text-index.ts";

const header = ThreadHeader.fields;

const RULE_VERSION = "precedents/2";

const Precedent = Struct({
  ref: Text,
  kind: header.kind,
  title: Text,
  state: header.state,
  state_reason: header.state_reason,
  created_at: Text,
  /** From 0 to 1, which is kept for the same text. It orders one list; to compare lists, use `strength`. */
  score: Finite,
  /** How alike the two texts are, on the same scale in every repository. */
  strength: optionalKey(Literals(STRENGTHS)),
  /** Empty when only the meaning is alike. */
  reasons: List(MatchReason),
  /** The issues that a pull request closes. */
  closes: optionalKey(List(Text)),
  /** Null until a complete timeline has shown how the thread ended. */
  resolution: NullOr(Resolution),
});
type Precedent = typeof Precedent.Type;

/** Threads like a given one. They are candidates to read, not verdicts. */
export const Precedents = Struct({
  matches: List(Precedent),
  /** When closed threads were asked for: up to three open ones that would have ranked. Left out when unknown. */
  open_matches: optionalKey(List(Precedent)),
  /** `hybrid` compares meaning as well as words. */
  method: optionalKey(Literals(["lexical", "hybrid"])),
  /** Why only words were compared, though the repository has vectors. */
  method_note: optionalKey(Text),
  /** How much of the history that was asked for is stored. */
  coverage: List(Coverage),
  /** Reads the timelines that would show how the closed issues among the matches ended, but for weak ones. */
  next_action: optionalKey(NextAction),
  rule_version: Text,
});
export type Precedents = typeof Precedents.Type;

/** What to pass to `findPrecedents`. */
export interface PrecedentsQuery {
  readonly threads?: ReadonlyArray<string> | undefined;
  /** With `repository`. Its first line counts as a title, and its item, keyed `text`, follows those of `threads`. */
  readonly text?: string | undefined;
  readonly repository?: string | undefined;
  /** Default: both. */
  readonly kind?: Kinds | undefined;
  /** Default: closed, which includes merged. */
  readonly state?: "closed" | "all" | undefined;
  /** Leaves out what was created after the thread. */
  readonly older_only?: boolean | undefined;
  /** Default: 10. */
  readonly limit?: number | undefined;
  /** Vectors for what `subjectsToEmbed` gave. A subject that needs one and has none is compared by its words. */
  readonly embedded?: Embedded | undefined;
}

const MAX_OPEN_MATCHES = 3;
const MAX_TITLE_LENGTH = 256;
/** Covers the rounding of dates in the index. */
const DAY_MARGIN = 0.01;
const OPEN_THREADS =
  "SELECT id FROM threads WHERE repository = ? AND kind IN ('issue', 'pull_request') AND state = 'open'";

const asThread = (text: string): SubjectText => {
  const [first = "", ...rest] = text.trim().split("\n");
  const titled = first.length <= MAX_TITLE_LENGTH && !/^(?:```|~~~|<!--|#+ )/.test(first);
  return { kind: "issue", title: titled ? first : "", body: titled ? rest.join("\n") : text };
};

const isOlder = (row: ThreadRow, than: ThreadRow): boolean =>
  (Date.parse(row.created_at) - Date.parse(than.created_at) || row.number - than.number) < 0;

const lacksEnding = (db: Reader, row: ThreadRow): boolean =>
  row.kind === "issue" &&
  row.state === "closed" &&
  currentResolution(db, row.id) === null &&
  facetCoverage(db, row, "issue_timeline").next_action !== undefined;

/** The thread may be of either kind and in any state, so only the whole list brings both it and its precedents. */
const withHistory = (thread: string) => syncListing(splitThreadName(thread)?.repository ?? thread, "both", "all");

/** A thread or a text, and where its precedents are sought. */
interface Question {
  readonly repository: RepositoryRow;
  readonly text: SubjectText;
  readonly thread?: ThreadRow;
}

const questionsOf = (db: Reader, { hosts }: CallContext, query: PrecedentsQuery) => {
  const ofThread = (key: string): Result.Result<Question, Problem> =>
    Result.flatMap(findThread(db, hosts, key, withHistory), (thread) =>
      Result.map(findRepository(db, hosts, thread.repository_ref), (repository) => ({
        repository,
        text: thread,
        thread,
      })),
    );
  const ofText = ({ text = "", repository, kind = "both" }: PrecedentsQuery): Result.Result<Question, Problem> => {
    if (text.trim() === "" || repository === undefined) {
      return Result.fail(failed("invalid_input", "Give `threads`, or some `text` with its `repository`."));
    }
    const found = findRepository(db, hosts, repository, (ref) => syncListing(ref, kind, "all"));
    return Result.map(found, (repository) => ({ repository, text: asThread(text) }));
  };
  const questions = (query.threads ?? []).map((key) => ({ key, question: ofThread(key) }));
  if (query.text !== undefined || query.threads === undefined) questions.push({ key: "text", question: ofText(query) });
  return questions;
};

export const subjectsToEmbed = (db: Reader, context: CallContext, query: PrecedentsQuery): Array<TextToEmbed> =>
  questionsOf(db, context, query).flatMap(({ key, question }) => {
    if (Result.isFailure(question)) return [];
    const { repository, text, thread } = question.success;
    const model = vectorState(db, repository.id)?.model;
    return model === undefined || (thread && vectorOf(db, model, thread.id)) ? [] : { key, text: embeddingText(text) };
  });

/** How to compare a subject by meaning, or else why that cannot be done though the repository has vectors. */
const meaningFor = (db: Reader, index: TextIndex, subject: Subject, repository: RepositoryRow, embedded?: Embedded) => {
  const model = vectorState(db, repository.id)?.model;
  if (model === undefined) return {};
  const text = embeddingText(subject);
  const given = embedded?.texts.find((one) => one.text === text)?.vector;
  const vector = given && embedded?.model === model ? toVector(given) : storedVectorOf(db, model, index, subject);
  if (vector) return { meaning: meaningAmongAll(db, repository.id, vector) };
  const method_note = given
    ? `The stored vectors are of another model, ${model}. Use that one, or embed the repository again.`
    : "The subject has no vector, so only words were compared.";
  return { note: { method_note } };
};

const precedentOf = (db: Reader, subject: Subject, { row, candidate, score, reasons }: Match): Precedent => ({
  ref: row.ref,
  kind: row.kind,
  title: row.title,
  state: row.state,
  state_reason: row.state_reason,
  created_at: row.created_at,
  score,
  strength: strengthOf(candidate, subject.barelyTouches(candidate.ordinal)),
  reasons,
  ...(row.kind === "pull_request" && { closes: closedBy(db, row.id) }),
  resolution: currentResolution(db, row.id),
});

/** An item is incomplete, and still carries its matches, when part of the history was never synced. */
export const findPrecedents = (db: Reader, context: CallContext, query: PrecedentsQuery): Batch<Precedents> => {
  const { kind = "both", state = "closed", limit = 10 } = query;
  const histories = new Map<number, { index: TextIndex; aside: Uint8Array }>();

  const answer = (key: string, { repository, text, thread }: Question): Item<Precedents> => {
    const { index, aside } = histories.get(repository.id) ?? {
      index: new TextIndex(db, [repository.id]),
      aside: idFlags(state === "closed" ? selectIds(db, OPEN_THREADS, [repository.id]) : []),
    };
    histories.set(repository.id, { index, aside });
    const { documents } = index;
    const subject = subjectOf(index, text);
    const { meaning, note } = meaningFor(db, index, subject, repository, query.embedded);
    const before = query.older_only ? thread : undefined;
    const lastDay = before ? epochDays(before.created_at) + DAY_MARGIN : Infinity;
    const considers = (ordinal: number) =>
      (kind === "both" || documents.kind(ordinal) === kind) &&
      !(documents.created(ordinal) > lastDay) &&
      documents.thread(ordinal) !== thread?.id;
    const candidates = rankCandidates(db, index, { subject, meaning, now: context.now, limit, considers, aside });

    const [matches, open, unread]: [Array<Precedent>, Array<Precedent>, Array<string>] = [[], [], []];
    const isWanted = ({ thread }: Candidate) =>
      aside[thread] === 1 ? open.length < Math.min(MAX_OPEN_MATCHES, limit - matches.length) : matches.length < limit;
    for (const match of matchesAmong(db, subject, candidates, isWanted)) {
      if (before && !isOlder(match.row, before)) continue;
      const precedent = precedentOf(db, subject, match);
      (aside[match.row.id] === 1 ? open : matches).push(precedent);
      if (precedent.strength !== "weak" && lacksEnding(db, match.row)) unread.push(precedent.ref);
    }

    const coverage = listingsCoverage(db, repository, kind, state);
    const knowsOpen = () => listingsCoverage(db, repository, kind, "open").every(({ status }) => status === "complete");
    const value: Precedents = {
      matches,
      ...(state === "closed" && (open.length > 0 || knowsOpen()) && { open_matches: open }),
      method: meaning ? "hybrid" : "lexical",
      ...note,
      coverage,
      rule_version: RULE_VERSION,
    };
    const gap = listingsGap(repository, kind, state, coverage);
    if (gap) return incompleteItem(key, gap, value);
    return completeItem(
      key,
      unread.length > 0 ? { ...value, next_action: hydrateThreads(unread, ["issue_timeline"]) } : value,
    );
  };

  return batchOf(
    questionsOf(db, context, query).map(({ key, question }) =>
      Result.isSuccess(question) ? answer(key, question.success) : incompleteItem(key, question.failure),
    ),
  );
};
