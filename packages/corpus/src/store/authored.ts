import { CALL_LIMITS, sameLogin, type ThreadState } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { type Coverage, missingCoverage } from "./coverage.ts";
import { findThread } from "./find.ts";
import { type Hosts, hostKey, OWN_HOST } from "./hosts.ts";
import { coverageOfPasses, listingCoverage, type Pass, withPass } from "./listings.ts";
import { type ListingState, syncAuthored, syncListing } from "./next-actions.ts";
import { putReviewed, reviewedBy } from "./reviewing.ts";
import { type RepositoryRow, SELECT_REPOSITORIES, type ThreadRow, threadsWhere } from "./rows.ts";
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
  /** For a search for those that `login` reviews: the refs that it found, which are stored already. */
  readonly reviewing?: ReadonlyArray<string> | undefined;
}

export type PortfolioRole = "author" | "reviewer";

const FACETS = { author: "authored_pull_requests", reviewer: "reviewed_pull_requests" } as const;

const OF_ACCOUNT = "host = ? AND login = ? AND role = ?";

const passesOf = (db: Reader, { host, login }: Account, role: PortfolioRole): Array<Pass> =>
  db.all(
    `SELECT state, updated_after, cut_at AS "limit", observed_at FROM authored_listings
     WHERE ${OF_ACCOUNT} ORDER BY julianday(observed_at) DESC`,
    [host, login, role],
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

export const putAuthoredListing = (db: Writer, hosts: Hosts, listing: AuthoredListing): void => {
  const { login, state, updated_after, truncated, observed_at, reviewing } = listing;
  const host = hostKey(hosts, listing.host);
  const account = { host, login };
  const role = reviewing ? "reviewer" : "author";
  if (reviewing) {
    const threads = reviewing
      .map((ref) => findThread(db, hosts, ref))
      .filter(Result.isSuccess)
      .map(({ success }) => success);
    putReviewed(db, account, threads, { whole: !truncated && updated_after === null, observed_at });
  }
  const limit = truncated ? (reviewing ? reviewedBy(db, account) : authoredBy(db, account, state)).length : null;
  const passes = withPass(passesOf(db, account, role), { state, updated_after, limit, observed_at });
  db.run(`DELETE FROM authored_listings WHERE ${OF_ACCOUNT}`, [host, login, role]);
  for (const pass of passes) {
    const values = [login, pass.state, pass.updated_after, pass.limit, pass.observed_at, host, role];
    db.run("INSERT INTO authored_listings VALUES (?, ?, ?, ?, ?, ?, ?)", values);
  }
};

/** The search is only ever for the token's own account, so another's pull requests come with their repositories. */
const adviceForOther = (db: Reader, { host, login }: Account, state: ListingState) => {
  const unlisted = db
    .all<RepositoryRow>(`${SELECT_REPOSITORIES} WHERE r.host = ? ORDER BY r.ref`, [host])
    .filter((repository) => listingCoverage(db, repository, "pull_request", state).next_action)
    .slice(0, CALL_LIMITS.listed_repositories)
    .map(({ ref }) => ref);
  const advice = `Only those in synced repositories are listed, so sync the pull requests of each repository that ${login} works in (github.sync_threads, or pullscope sync owner/repo).`;
  if (unlisted[0] === undefined) return { advice };
  const sync = syncListing(unlisted[0], "pull_request", state);
  return { advice, next_action: { ...sync, arguments: { ...sync.arguments, repositories: unlisted } } };
};

const accountCoverage = (db: Reader, account: Account, state: ListingState, role: PortfolioRole): Coverage => {
  const facet = FACETS[role];
  const next_action = syncAuthored(state, role);
  const who = account.host === OWN_HOST ? account.login : `${account.login} on ${account.host}`;
  const noun = role === "author" ? `pull requests by ${who}` : `pull requests for ${who} to review`;
  const covered = coverageOfPasses(passesOf(db, account, role), state, noun);
  if (covered?.status === "complete") return { facet, ...covered };
  const coverage: Coverage = covered
    ? { facet, ...covered, next_action }
    : missingCoverage(
        facet,
        `The ${role === "author" ? `pull requests of ${who}` : noun} were never searched for.`,
        next_action,
      );
  const user = identity(db, account.host);
  if (user !== null && sameLogin(user.login, account.login)) return coverage;
  const { next_action: _, ...other } = coverage;
  const { advice, ...cure } =
    role === "author" ? adviceForOther(db, account, state) : { advice: "Only the token's owner's can be found." };
  const ifOwn = user === null ? " If that login is yours, leave the author out." : "";
  return { ...other, message: `${coverage.message} ${advice}${ifOwn}`, ...cure };
};

const ONLY_OPEN: Coverage = {
  facet: FACETS.reviewer,
  status: "missing",
  scope: null,
  observed_at: null,
  reason: "unsupported",
  message: "Only open pull requests are kept for a reviewer. Ask for the state open.",
};

/** Whether all pull requests of these accounts in `state` are stored: the first gap, or else the oldest reading. */
export const authoredCoverage = (
  db: Reader,
  accounts: ReadonlyArray<Account>,
  state: ListingState,
  role: PortfolioRole | "all" = "author",
): Coverage => {
  if (role === "reviewer" && state === "closed") return ONLY_OPEN;
  const each = accounts.flatMap((account) => [
    ...(role === "reviewer" ? [] : [accountCoverage(db, account, state, "author")]),
    ...(role === "author" || state === "closed" ? [] : [accountCoverage(db, account, "open", "reviewer")]),
  ]);
  const gaps = each.filter(({ status }) => status !== "complete");
  const gap = gaps.find(({ next_action }) => next_action) ?? gaps[0];
  if (gap) return each.every(({ status }) => status === "missing") ? gap : { ...gap, status: "partial" };
  const [oldest] = each.sort((a, b) => Date.parse(a.observed_at ?? "") - Date.parse(b.observed_at ?? ""));
  const facet = FACETS[role === "all" ? "author" : role];
  return oldest ?? missingCoverage(facet, "No identity is stored, and so no portfolio.", syncAuthored(state, role));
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
