import type { Batch } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { Finite, Array as List, Literal, Literals, Struct, String as Text, Union } from "effect/Schema";
import { authoredBy, authoredCoverage } from "../store/authored.ts";
import { findPullRequest } from "../store/find.ts";
import type { CallContext, Hosts } from "../store/hosts.ts";
import { batchOver } from "../store/items.ts";
import type { ThreadRow } from "../store/rows.ts";
import { ownAccounts } from "../store/settings.ts";
import { similarityTo } from "../work/similarity.ts";
import { type Footprint, findFootprint, pullRequestFootprint } from "./footprint.ts";
import { groupLacks, type Lack, MissingFacet } from "./missing.ts";

const RULE_VERSION = "overlap/1";
const PATHS_SHOWN = 20;

const Evidence = Union([
  /** `paths` holds the first few of `count`. */
  Struct({ kind: Literal("changed_paths"), paths: List(Text), count: Finite }),
  Struct({ kind: Literal("linked_issues"), issues: List(Text) }),
  Struct({ kind: Literal("similarity"), score: Finite }),
  Struct({ kind: Literal("explicit_link"), work: List(Text) }),
]);
type Evidence = typeof Evidence.Type;

/** What one candidate shares with pull requests, as `findOverlaps` answers. */
export const Overlap = Struct({
  ref: Text,
  /** `overlap` needs one match that is fully known on both sides, and `no_overlap` needs that of every pull request. */
  verdict: Literals(["overlap", "no_overlap", "unknown"]),
  matches: List(Struct({ ref: Text, title: Text, evidence: List(Evidence) })),
  missing: List(MissingFacet),
  /** How many pull requests it was held against, and in what respects: an opportunity may name no paths. */
  compared: Struct({ pull_requests: Finite, by: List(Text) }),
  rule_version: Text,
});
export type Overlap = typeof Overlap.Type;

/** What to pass to `findOverlaps`. */
export interface OverlapsQuery {
  /** Each a pull request's ref, `opportunity:ID` or `workspace:ID`. */
  readonly candidates: ReadonlyArray<string>;
  /** Default: the user's open pull requests. */
  readonly pull_requests?: ReadonlyArray<string> | undefined;
}

interface Others {
  readonly found: ReadonlyArray<{ readonly row: ThreadRow; readonly footprint: Footprint }>;
  readonly lacks: ReadonlyArray<Lack>;
}

const openPortfolio = (db: Reader) => {
  const accounts = ownAccounts(db);
  const coverage = authoredCoverage(db, accounts, "open");
  const rows = accounts.flatMap((account) => authoredBy(db, account, "open"));
  return { rows, lacks: coverage.status === "complete" ? [] : [{ coverage }] };
};

const namedPullRequests = (db: Reader, hosts: Hosts, refs: ReadonlyArray<string>) => {
  const rows = new Map<number, ThreadRow>();
  const lacks: Array<Lack> = [];
  for (const ref of refs) {
    const found = findPullRequest(db, hosts, ref);
    if (Result.isSuccess(found)) rows.set(found.success.id, found.success);
    else {
      const coverage = { ...found.failure, facet: "pr_details", scope: null, observed_at: null };
      lacks.push({ ref, coverage: { ...coverage, status: "missing" } });
    }
  }
  return { rows: [...rows.values()], lacks };
};

const othersOf = (db: Reader, hosts: Hosts, refs: ReadonlyArray<string> | undefined): Others => {
  const { rows, lacks } = refs ? namedPullRequests(db, hosts, refs) : openPortfolio(db);
  return { found: rows.map((row) => ({ row, footprint: pullRequestFootprint(db, row) })), lacks };
};

/** An opportunity may name a folder, which holds every path below it. */
const holds = (named: ReadonlySet<string>, path: string): boolean => {
  for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
    if (named.has(path.slice(0, end))) return true;
  }
  return false;
};

const compare = (ours: Footprint, theirs: Footprint, score: number | null | undefined) => {
  const evidence: Array<Evidence> = [];
  const lacks: Array<Lack> = [];
  const shared = (respect: "paths" | "issues", has: (known: ReadonlySet<string>, value: string) => boolean) => {
    const [a, b] = [ours[respect], theirs[respect]];
    if (a === undefined || b === undefined) return [];
    if (a.gap) lacks.push({ ref: ours.ref, coverage: a.gap });
    if (b.gap) lacks.push({ ref: theirs.ref, coverage: b.gap });
    return [...b.known].filter((value) => has(a.known, value)).sort();
  };
  const sameRepository = ours.repository?.toLowerCase() === theirs.repository?.toLowerCase();
  const paths = sameRepository ? shared("paths", holds) : [];
  const issues = shared("issues", (known, ref) => [...known].some((own) => own.toLowerCase() === ref.toLowerCase()));
  const work = theirs.work.filter((ref) => ours.work.includes(ref));
  if (sameRepository && ours.textGap) lacks.push({ ref: ours.ref, coverage: ours.textGap });
  if (work.length > 0) evidence.push({ kind: "explicit_link", work });
  if (issues.length > 0) evidence.push({ kind: "linked_issues", issues });
  if (paths.length > 0)
    evidence.push({ kind: "changed_paths", paths: paths.slice(0, PATHS_SHOWN), count: paths.length });
  if (typeof score === "number") evidence.push({ kind: "similarity", score: Math.round(score * 1_000) / 1_000 });
  return { evidence, lacks };
};

const respectsOf = ({ paths, issues, opportunity }: Footprint): Array<Evidence["kind"]> => [
  "explicit_link",
  ...(issues ? ["linked_issues" as const] : []),
  ...(paths ? ["changed_paths" as const] : []),
  ...(opportunity ? ["similarity" as const] : []),
];

export const overlapOf = (db: Reader, ours: Footprint, others: Others): Overlap => {
  const rest = others.found.filter(({ row }) => row.ref !== ours.ref);
  const rows = rest.map(({ row }) => row);
  const scores = ours.opportunity && similarityTo(db, ours.opportunity, rows);
  const pairs = rest.map(({ row, footprint }) => ({ row, ...compare(ours, footprint, scores?.get(row.id)) }));
  const matches = pairs.filter(({ evidence }) => evidence.length > 0);
  const missing = groupLacks([...others.lacks, ...pairs.flatMap(({ lacks }) => lacks)]);
  const certain = matches.some(({ lacks }) => lacks.length === 0);
  return {
    ref: ours.ref,
    verdict: certain ? "overlap" : missing.length > 0 ? "unknown" : "no_overlap",
    matches: matches
      .sort((a, b) => b.evidence.length - a.evidence.length)
      .map(({ row, evidence }) => ({ ref: row.ref, title: row.title, evidence })),
    missing,
    compared: { pull_requests: rest.length, by: respectsOf(ours) },
    rule_version: RULE_VERSION,
  };
};

export const findOverlaps = (db: Reader, { hosts }: CallContext, query: OverlapsQuery): Batch<Overlap> => {
  const others = othersOf(db, hosts, query.pull_requests);
  return batchOver(query.candidates, (candidate) =>
    Result.map(findFootprint(db, hosts, candidate), (ours) => overlapOf(db, ours, others)),
  );
};
