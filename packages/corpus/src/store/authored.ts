import { sameLogin, type ThreadState } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import { type Coverage, missingCoverage } from "./coverage.ts";
import { OWN_HOST } from "./hosts.ts";
import { coverageOfPasses, type Pass, withPass } from "./listings.ts";
import { type ListingState, syncAuthored } from "./next-actions.ts";
import { type ThreadRow, threadsWhere } from "./rows.ts";
import { type Account, identity, ownAccounts } from "./settings.ts";

/** A finished search for someone's pull requests. */
export interface AuthoredListing {
  readonly login: string;
  /** Default: GitHub. */
  readonly host?: string | undefined;
  readonly state: ListingState;
  readonly updated_after: string | null;
  readonly truncated: boolean;
  readonly observed_at: string;
}

const FACET = "authored_pull_requests";

const OF_AUTHOR = "host = ? AND login = ? AND role = 'author'";

const passesOf = (db: Reader, { host, login }: Account): Array<Pass> =>
  db.all(
    `SELECT state, updated_after, cut_at AS "limit", observed_at FROM authored_listings
     WHERE ${OF_AUTHOR} ORDER BY julianday(observed_at) DESC`,
    [host, login],
  );

const STATES = { open: "'open'", merged: "'merged'", closed: "'closed', 'merged'", all: "'open', 'closed', 'merged'" };

/** `closed` includes merged. */
export const authoredBy = (db: Reader, { host, login }: Account, state: ThreadState | "all"): Array<ThreadRow> =>
  threadsWhere(
    db,
    `t.kind = 'pull_request' AND t.author = ? AND t.state IN (${STATES[state]}) AND t.gone = 0 AND r.host = ?
     ORDER BY r.ref, t.number`,
    [login, host],
  );

export const putAuthoredListing = (
  db: Writer,
  host: string,
  { login, truncated, ...listing }: AuthoredListing,
): void => {
  const account = { host, login };
  const limit = truncated ? authoredBy(db, account, listing.state).length : null;
  const passes = withPass(passesOf(db, account), { ...listing, limit });
  db.run(`DELETE FROM authored_listings WHERE ${OF_AUTHOR}`, [host, login]);
  for (const pass of passes) {
    const values = [login, pass.state, pass.updated_after, pass.limit, pass.observed_at, host];
    db.run("INSERT INTO authored_listings VALUES (?, ?, ?, ?, ?, ?, 'author')", values);
  }
};

const accountCoverage = (db: Reader, account: Account, state: ListingState): Coverage => {
  const next_action = syncAuthored(state);
  const who = account.host === OWN_HOST ? account.login : `${account.login} on ${account.host}`;
  const covered = coverageOfPasses(passesOf(db, account), state, `pull requests by ${who}`);
  if (covered?.status === "complete") return { facet: FACET, ...covered };
  const coverage: Coverage = covered
    ? { facet: FACET, ...covered, next_action }
    : missingCoverage(FACET, `The pull requests of ${who} were never searched for.`, next_action);
  const user = identity(db, account.host);
  if (user === null || sameLogin(user.login, account.login)) return coverage;
  // The search is only ever for the token's own account.
  const { next_action: _, ...incurable } = coverage;
  return { ...incurable, message: `${coverage.message} Only those in synced repositories are listed.` };
};

/** Whether all pull requests of these accounts in `state` are stored: the first gap, or else the oldest reading. */
export const authoredCoverage = (db: Reader, accounts: ReadonlyArray<Account>, state: ListingState): Coverage => {
  const each = accounts.map((account) => accountCoverage(db, account, state));
  const gaps = each.filter(({ status }) => status !== "complete");
  const gap = gaps.find(({ next_action }) => next_action) ?? gaps[0];
  if (gap) return each.every(({ status }) => status === "missing") ? gap : { ...gap, status: "partial" };
  const [oldest] = each.sort((a, b) => Date.parse(a.observed_at ?? "") - Date.parse(b.observed_at ?? ""));
  return oldest ?? missingCoverage(FACET, "No identity is stored, and so no portfolio.", syncAuthored(state));
};

/** A login on each host where it is the user's or has written a pull request. With none, on GitHub. */
export const accountsNamed = (db: Reader, login: string): Array<Account> => {
  const writtenOn = db.all<{ host: string }>(
    `SELECT DISTINCT r.host FROM threads t JOIN repositories r ON r.id = t.repository
     WHERE t.kind = 'pull_request' AND t.author = ?`,
    [login],
  );
  const own = ownAccounts(db).filter((account) => sameLogin(account.login, login));
  const hosts = new Set([...own, ...writtenOn].map(({ host }) => host));
  return (hosts.size > 0 ? [...hosts].sort() : [OWN_HOST]).map((host) => ({ host, login }));
};
