// Recall of precedents and of similar pull requests on real trackers, beside a Jaccard baseline.
// Usage: node --conditions=pullscope-source bench/quality/precedents.ts FOLDER [TRACKER...]
// docs/precedents.md describes the folder's files and the method.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Reader } from "@pullscope/sqlite";
import { findPrecedents } from "../../packages/corpus/src/search/precedents.ts";
import { similarPullRequests } from "../../packages/corpus/src/search/similar.ts";
import { CONTEXT, openCorpusFile, storeThreads } from "../support/corpus-file.ts";
import { printTable } from "../support/report.ts";
import { headerOf, REPOSITORY } from "../support/synthetic-threads.ts";
import { type Question, readTracker, type Tracker, type TrackerThread, trackerNames } from "./trackers.ts";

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

const pullscope =
  (db: Reader): Ranker =>
  ({ kind, older_only }, { query, answers }) => {
    const threads = [`${REPOSITORY}#${query}`];
    const [item] = findPrecedents(db, CONTEXT, { threads, kind, older_only, state: "all", limit: CUT_OFF }).items;
    if (item?.status !== "complete") throw new Error(`No answer for ${threads}: ${item?.message}`);
    return item.value.matches.findIndex(({ ref }) => answers.includes(Number(ref.split("#")[1]))) + 1 || Infinity;
  };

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

const recallRows = (db: Reader, tracker: Tracker) => {
  const rankers = Object.entries({ Jaccard: jaccard(tracker), Pullscope: pullscope(db) });
  return TASKS.filter(({ name }) => tracker[name].length > 0).flatMap((task) =>
    rankers.map(([scorer, rank]) => {
      const places = tracker[task.name].map((question) => rank(task, question));
      const recall = (top: number) => (places.filter((place) => place <= top).length / places.length).toFixed(3);
      const recalls = Object.fromEntries([1, 5, CUT_OFF].map((top) => [`recall@${top}`, recall(top)]));
      return { tracker: tracker.name, task: `${task.name} (${places.length})`, scorer, ...recalls };
    }),
  );
};

/** Asks about the issue at the moment that each pull request for it was opened, among all that were open then. */
const similarRow = (db: Reader, tracker: Tracker, set: "competing" | "fixes") => {
  const rows = db.all<{ id: number; number: number; repository: number }>("SELECT id, number, repository FROM threads");
  const ids = new Map(rows.map(({ number, id }) => [number, id]));
  const byNumber = new Map(tracker.threads.map((thread) => [thread.number, thread]));
  const pullRequests = tracker.threads.filter(({ kind }) => kind === "pull_request");
  const labelled = [...tracker.competing, ...tracker.fixes];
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
      const similar = similarPullRequests(db, { ...issue, repository: rows[0].repository, candidates });
      asked++;
      considered += candidates.length;
      found += Number(similar.some(({ thread }) => thread === ids.get(answer.number)));
      falseAlarms += similar.filter(({ thread }) => !right.includes(thread)).length;
    }
  }
  return {
    tracker: tracker.name,
    "pull requests": `${set} (${asked})`,
    "open at the time": Math.round(considered / asked),
    recall: (found / asked).toFixed(3),
    "false alarms per issue": (falseAlarms / asked).toFixed(3),
  };
};

const measure = async (tracker: Tracker) => {
  const folder = mkdtempSync(join(tmpdir(), "pullscope-quality-"));
  const corpus = await openCorpusFile(join(folder, "corpus.db"));
  try {
    await storeThreads(corpus, tracker.threads.length, (index) => {
      const { number, kind, title, body, created_at } = tracker.threads[index];
      return headerOf({ number, kind, title, body, created_at });
    });
    const sets = (["competing", "fixes"] as const).filter((set) => tracker[set].length > 0);
    return await corpus.read((db) => ({
      precedents: recallRows(db, tracker),
      similar: sets.map((set) => similarRow(db, tracker, set)),
    }));
  } finally {
    await corpus.close();
    rmSync(folder, { recursive: true });
  }
};

const [folder = "", ...chosen] = process.argv.slice(2);
const available = existsSync(folder) ? trackerNames(folder) : [];
if (available.length === 0 || chosen.some((name) => !available.includes(name))) {
  console.error(
    "Usage: precedents.ts FOLDER [NAME...], where FOLDER holds threads-NAME.jsonl.gz. See docs/precedents.md.",
  );
  process.exit(2);
}
const results = [];
for (const name of chosen.length > 0 ? chosen : available) results.push(await measure(readTracker(folder, name)));
printTable(results.flatMap(({ precedents }) => precedents));
printTable(results.flatMap(({ similar }) => similar));
