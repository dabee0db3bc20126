import { sameLogin, type ThreadState } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import { type Coverage, missingCoverage } from "./coverage.ts";
import { coverageOfPasses, type Pass, withPass } from "./listings.ts";
import { type ListingState, syncAuthored } from "./next-actions.ts";
import { SELECT_THREADS, type ThreadRow } from "./rows.ts";
import { identity } from "./settings.ts";

/** A finished search for someone's pull requests. */
export interface AuthoredListing {
  readonly login: string;
  readonly state: ListingState;
  readonly updated_after: string | null;
  readonly truncated: boolean;
  readonly observed_at: string;
}

const FACET = "authored_pull_requests";

const passesOf = (db: Reader, login: string): Array<Pass> =>
  db.all(
    `SELECT state, updated_after, cut_at AS "limit", observed_at FROM authored_listings
     WHERE login = ? ORDER BY julianday(observed_at) DESC`,
    [login],
  );

const STATES = { open: "'open'", merged: "'merged'", closed: "'closed', 'merged'", all: "'open', 'closed', 'merged'" };

/** `closed` includes merged. */
export const authoredBy = (db: Reader, login: string, state: ThreadState | "all"): Array<ThreadRow> =>
  db.all(
    `${SELECT_THREADS} WHERE t.kind = 'pull_request' AND t.author = ? AND t.state IN (${STATES[state]}) AND t.gone = 0
     ORDER BY r.ref, t.number`,
    [login],
  );

export const openAuthoredRefs = (db: Reader, login: string): Array<string> =>
  authoredBy(db, login, "open").map(({ ref }) => ref);

export const putAuthoredListing = (db: Writer, { login, truncated, ...listing }: AuthoredListing): void => {
  const limit = truncated ? authoredBy(db, login, listing.state).length : null;
  const passes = withPass(passesOf(db, login), { ...listing, limit });
  db.run("DELETE FROM authored_listings WHERE login = ?", [login]);
  for (const pass of passes) {
    const values = [login, pass.state, pass.updated_after, pass.limit, pass.observed_at];
    db.run("INSERT INTO authored_listings VALUES (?, ?, ?, ?, ?)", values);
  }
};

/** Whether all of someone's pull requests in `state` are stored. A null login is the user, not yet identified. */
export const authoredCoverage = (db: Reader, login: string | null, state: ListingState): Coverage => {
  const next_action = syncAuthored(state);
  if (login === null) return missingCoverage(FACET, "No identity is stored, and so no portfolio.", next_action);
  const covered = coverageOfPasses(passesOf(db, login), state, `pull requests by ${login}`);
  if (covered?.status === "complete") return { facet: FACET, ...covered };
  const coverage: Coverage = covered
    ? { facet: FACET, ...covered, next_action }
    : missingCoverage(FACET, `The pull requests of ${login} were never searched for.`, next_action);
  const user = identity(db);
  if (user === null || sameLogin(user.login, login)) return coverage;
  // The search is only ever for the token's own account.
  const { next_action: _, ...incurable } = coverage;
  return { ...incurable, message: `${coverage.message} Only those in synced repositories are listed.` };
};
