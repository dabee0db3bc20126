import type { Reader, Writer } from "@pullscope/sqlite";
import { similarPullRequests } from "../search/similar.ts";
import { authoredBy } from "../store/authored.ts";
import { threadNamed } from "../store/find.ts";
import type { ThreadRow } from "../store/rows.ts";
import { ownAccounts } from "../store/settings.ts";
import { allOpportunities, type Opportunity } from "../store/work-records.ts";

/** An opportunity's own words, or else its thread's. Undefined when it has only a thread that is not stored. */
export const textOf = (db: Reader, { thread, title, description }: Opportunity) => {
  const row = thread === null ? undefined : threadNamed(db, thread);
  if (thread !== null && !row && title === null && description === null) return undefined;
  return { title: title ?? row?.title ?? "", body: description ?? row?.body ?? "" };
};

/** Scores by row id, null for "not similar". Pull requests that could not be compared are left out. */
const compare = (db: Reader, opportunity: Opportunity, pullRequests: ReadonlyArray<ThreadRow>) => {
  const scores = new Map<number, number | null>();
  const text = textOf(db, opportunity);
  if (text === undefined) return scores;
  const nearby = pullRequests.filter((row) => (opportunity.repository ?? row.repository_ref) === row.repository_ref);
  for (const repository of new Set(nearby.map((row) => row.repository))) {
    const candidates = nearby.filter((row) => row.repository === repository).map(({ id }) => id);
    for (const id of candidates) scores.set(id, null);
    for (const { thread, score } of similarPullRequests(db, { repository, ...text, candidates })) {
      scores.set(thread, score);
    }
  }
  return scores;
};

/** Stores how much each opportunity resembles each of the user's open pull requests. */
export const refreshSimilarity = (db: Writer, opportunities = allOpportunities(db)): void => {
  const portfolio = ownAccounts(db).flatMap((account) => authoredBy(db, account, "open"));
  for (const opportunity of opportunities) {
    db.run("DELETE FROM opportunity_similarity WHERE opportunity = ?", [opportunity.id]);
    for (const [thread, score] of compare(db, opportunity, portfolio)) {
      db.run("INSERT INTO opportunity_similarity VALUES (?, ?, ?)", [opportunity.id, thread, score]);
    }
  }
};

/** The stored scores. A pull request that is new, edited since, or someone else's is compared now. */
export const similarityTo = (db: Reader, opportunity: Opportunity, pullRequests: ReadonlyArray<ThreadRow>) => {
  const sql = "SELECT thread, score FROM opportunity_similarity WHERE opportunity = ?";
  const rows = db.all<{ thread: number; score: number | null }>(sql, [opportunity.id]);
  const stored = new Map(rows.map(({ thread, score }) => [thread, score]));
  const unscored = pullRequests.filter(({ id }) => !stored.has(id));
  return new Map([...stored, ...compare(db, opportunity, unscored)]);
};
