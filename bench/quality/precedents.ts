// Recall of precedents and of similar pull requests on real trackers, beside a Jaccard baseline.
// Usage: node --conditions=pullscope-source bench/quality/precedents.ts FOLDER [TRACKER...] [--vectors FOLDER]
// docs/search-rules.md describes the folder's files and the method.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { completeFacet, GHOST } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import { putVectors } from "../../packages/corpus/src/search/embedding.ts";
import { findPrecedents, type PrecedentsQuery } from "../../packages/corpus/src/search/precedents.ts";
import { similarPullRequests } from "../../packages/corpus/src/search/similar.ts";
import { TextIndex } from "../../packages/corpus/src/search/text-index.ts";
import { embeddingText } from "../../packages/corpus/src/store/vectors.ts";
import { putFacets } from "../../packages/corpus/src/store/write-facets.ts";
import { loadModel, type Model } from "../../packages/embeddings/src/index.ts";
import { CONTEXT, type CorpusFile, openCorpusFile, storeThreads } from "../support/corpus-file.ts";
import { printTable } from "../support/report.ts";
import { headerOf, OBSERVED_AT, REPOSITORY } from "../support/synthetic-threads.ts";
import PARAPHRASES from "./paraphrases.json" with { type: "json" };
import { type Question, readTracker, type Tracker, type TrackerThread, trackerNames } from "./trackers.ts";
import { vectorsOf } from "./vectors.ts";

const CUT_OFF = 10;

interface Task {
  readonly name: "duplicates" | "fixes";
  readonly kind: TrackerThread["kind"];
  readonly older_only: boolean;
}

const TASKS: ReadonlyArray<Task> = [
  { name: "duplicates", kind: "issue", older_only: true },
  { name: "fixes", kind: "pull_request", older_only: false },
];

/** The place of the first right answer, from 1. Infinity when there is none. */
type Ranker = (task: Task, question: Question) => number;

/** The first ten, each marked right or not. */
const ask = (db: Reader, query: PrecedentsQuery, answers: Question["answers"], now = CONTEXT.now) => {
  const [item] = findPrecedents(db, { ...CONTEXT, now }, { ...query, state: "all", limit: CUT_OFF }).items;
  if (item?.status !== "complete") throw new Error(`No answer for ${item?.key}: ${item?.message}`);
  return item.value.matches.map(({ ref, strength }) => ({
    strength,
    right: answers.includes(Number(ref.split("#")[1])),
  }));
};
type Answer = ReturnType<typeof ask>;

const placeIn = (answer: Answer): number => answer.findIndex(({ right }) => right) + 1 || Infinity;

/** Sets of lower-cased words. Ties count against it. */
const jaccard = ({ threads }: Tracker): Ranker => {
  const sets = threads.map(({ title, body }) => new Set(`${title} ${body}`.toLowerCase().match(/[a-z0-9]+/g)));
  const holders = new Map<string, Array<number>>();
  sets.forEach((words, at) => {
    for (const word of words) if (!holders.get(word)?.push(at)) holders.set(word, [at]);
  });
  return ({ kind, older_only }, { query, answers }) => {
    const asked = threads.findIndex(({ number }) => number === query);
    const words = sets[asked] ?? new Set();
    const shared = new Uint32Array(threads.length);
    for (const word of words) for (const at of holders.get(word) ?? []) shared[at]++;
    const wrong: Array<number> = [];
    let right = 0;
    threads.forEach((thread, at) => {
      if (thread.kind !== kind || (older_only && thread.created_at >= threads[asked].created_at)) return;
      const score = shared[at] / (words.size + sets[at].size - shared[at]);
      if (answers.includes(thread.number)) right = Math.max(right, score);
      else wrong.push(score);
    });
    return right === 0 ? Infinity : 1 + wrong.filter((score) => score >= right).length;
  };
};

const recallRow = (tracker: Tracker, task: string, scorer: string, places: ReadonlyArray<number>) => {
  const recall = (top: number) => (places.filter((place) => place <= top).length / places.length).toFixed(3);
  const recalls = Object.fromEntries([1, 5, CUT_OFF].map((top) => [`recall@${top}`, recall(top)]));
  return { tracker: tracker.name, task: `${task} (${places.length})`, scorer, ...recalls };
};

/** How many of the matches of each strength are the original. */
const strengthRow = (tracker: Tracker, scorer: string, answers: ReadonlyArray<Answer>) => {
  const [strong, possible, weak] = ["strong", "possible", "weak"].map((wanted) => {
    const matches = answers.flat().filter(({ strength }) => strength === wanted);
    const right = matches.filter((match) => match.right).length;
    return { share: right / matches.length, text: `${right} of ${matches.length}` };
  });
  const shown = { strong: strong.text, possible: possible.text, weak: weak.text };
  return { tracker: tracker.name, scorer, ...shown, "strong / weak": (strong.share / weak.share).toFixed(1) };
};

/** Asks about the issue at the moment that each pull request for it was opened, among all that were open then. */
const similarRow = (db: Reader, tracker: Tracker, scorer: string, set: "competing" | "fixes") => {
  const rows = db.all<{ id: number; number: number; repository: number }>("SELECT id, number, repository FROM threads");
  const ids = new Map(rows.map(({ number, id }) => [number, id]));
  const byNumber = new Map(tracker.threads.map((thread) => [thread.number, thread]));
  const pullRequests = tracker.threads.filter(({ kind }) => kind === "pull_request");
  const labelled = [...tracker.competing, ...tracker.fixes];
  const { repository } = rows[0];
  const index = new TextIndex(db, [repository]);
  let [asked, found, falseAlarms, considered] = [0, 0, 0, 0];
  for (const { query, answers } of tracker[set]) {
    const issue = byNumber.get(query);
    const right = labelled.flatMap((label) => (label.query === query ? label.answers.map((n) => ids.get(n)) : []));
    for (const answer of answers.flatMap((number) => byNumber.get(number) ?? [])) {
      if (issue === undefined) continue;
      const moment = answer.created_at;
      const candidates = pullRequests
        .filter(({ created_at, closed_at }) => created_at <= moment && (closed_at === null || closed_at >= moment))
        .flatMap(({ number }) => ids.get(number) ?? []);
      const similar = similarPullRequests(db, { ...issue, repository, index, candidates });
      asked++;
      considered += candidates.length;
      found += Number(similar.some(({ thread }) => thread === ids.get(answer.number)));
      falseAlarms += similar.filter(({ thread }) => !right.includes(thread)).length;
    }
  }
  return {
    tracker: tracker.name,
    "pull requests": `${set} (${asked})`,
    scorer,
    "open at the time": Math.round(considered / asked),
    recall: (found / asked).toFixed(3),
    "false alarms per issue": (falseAlarms / asked).toFixed(3),
  };
};

const tables: Record<"recall" | "strength" | "similar", Array<Record<string, string | number>>> = {
  recall: [],
  strength: [],
  similar: [],
};

const measureThreads = (db: Reader, tracker: Tracker, scorer: string, tasks: ReadonlyArray<Task>) => {
  for (const { name, kind, older_only } of tasks) {
    const answers = tracker[name].map(({ query, answers }) =>
      ask(db, { threads: [`${REPOSITORY}#${query}`], kind, older_only }, answers),
    );
    tables.recall.push(recallRow(tracker, name, scorer, answers.map(placeIn)));
    if (name === "duplicates") tables.strength.push(strengthRow(tracker, scorer, answers));
  }
};

const measureSimilar = (db: Reader, tracker: Tracker, scorer: string) => {
  const sets = (["competing", "fixes"] as const).filter((set) => tracker[set].length > 0);
  tables.similar.push(...sets.map((set) => similarRow(db, tracker, scorer, set)));
};

/** Each is asked as free text on the tracker's last day, among threads of both kinds. */
const measureParaphrases = async (corpus: CorpusFile, tracker: Tracker, scorer: string, model?: Model) => {
  const now = tracker.threads.reduce((last, { updated_at }) => Math.max(last, Date.parse(updated_at)), 0);
  const places = [];
  for (const { number, text } of PARAPHRASES.filter((paraphrase) => paraphrase.tracker === tracker.name)) {
    const read = embeddingText({ title: text, body: "" });
    const embedded = model && {
      model: model.id,
      texts: [{ key: "text", text: read, vector: await model.embed(read) }],
    };
    places.push(placeIn(await corpus.read((db) => ask(db, { text, repository: REPOSITORY, embedded }, [number], now))));
  }
  if (places.length > 0) tables.recall.push(recallRow(tracker, "paraphrases", scorer, places));
};

const storedHeader = ({ commented_at, ...thread }: TrackerThread) =>
  headerOf({ ...thread, state: thread.closed_at ? "closed" : "open", comments_count: commented_at?.length ?? null });

const withComments = (thread: TrackerThread) => {
  const comment = { body: "", url: null, author: GHOST, author_association: "NONE" };
  const comments = thread.commented_at?.map((at, n) => ({ ...comment, id: `${n}`, created_at: at, updated_at: at }));
  return comments ? { header: storedHeader(thread), facets: { issue_comments: completeFacet(comments) } } : [];
};

/** Measures again after each thing that a user may add to a corpus: comments, and then vectors. */
const measure = async (tracker: Tracker, embedding?: { model: Model; folder: string }) => {
  const folder = mkdtempSync(join(tmpdir(), "pullscope-quality-"));
  const corpus = await openCorpusFile(join(folder, "corpus.db"));
  const tasks = TASKS.filter(({ name }) => tracker[name].length > 0);
  const rank = jaccard(tracker);
  for (const task of tasks) {
    const places = tracker[task.name].map((question) => rank(task, question));
    tables.recall.push(recallRow(tracker, task.name, "Jaccard", places));
  }
  try {
    await storeThreads(corpus, tracker.threads.length, (index) => storedHeader(tracker.threads[index]));
    await corpus.read((db) => measureThreads(db, tracker, "headers", tasks));
    await corpus.read((db) => measureSimilar(db, tracker, "headers"));
    await measureParaphrases(corpus, tracker, "headers");

    await corpus.write((db) => putFacets(db, CONTEXT.hosts, tracker.threads.flatMap(withComments), OBSERVED_AT));
    const duplicates = tasks.filter(({ name }) => name === "duplicates");
    await corpus.read((db) => measureThreads(db, tracker, "comments", duplicates));
    if (embedding === undefined) return;

    const vectors = await vectorsOf(tracker, embedding.model, embedding.folder);
    const texts = tracker.threads.map((thread) => ({
      key: `${REPOSITORY}#${thread.number}`,
      text: embeddingText(thread),
      vector: vectors.get(thread.number) ?? [],
    }));
    await corpus.write((db) => putVectors(db, CONTEXT.hosts, REPOSITORY, { model: embedding.model.id, texts }));
    await corpus.read((db) => measureThreads(db, tracker, "vectors", tasks));
    await corpus.read((db) => measureSimilar(db, tracker, "vectors"));
    await measureParaphrases(corpus, tracker, "vectors", embedding.model);
  } finally {
    await corpus.close();
    rmSync(folder, { recursive: true });
  }
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { vectors: { type: "string" } } });
const [folder = "", ...chosen] = positionals;
const available = existsSync(folder) ? trackerNames(folder) : [];
if (available.length === 0 || chosen.some((name) => !available.includes(name))) {
  console.error(
    "Usage: precedents.ts FOLDER [NAME...] [--vectors FOLDER], where the first FOLDER holds threads-NAME.jsonl.gz. See docs/search-rules.md.",
  );
  process.exit(2);
}
const embedding =
  values.vectors === undefined
    ? undefined
    : { folder: values.vectors, model: await loadModel({ model: process.env.PULLSCOPE_MODEL, download: true }) };
for (const name of chosen.length > 0 ? chosen : available) await measure(readTracker(folder, name), embedding);
Object.values(tables).forEach(printTable);
