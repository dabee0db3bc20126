import { isBot, isIsoTime, isMaintainerAssociation } from "@pullscope/core";
import { type Reader, SqlError } from "@pullscope/sqlite";
import * as Effect from "effect/Effect";
import { isBefore } from "../store/time.ts";
import type { Filter, Kinds } from "./coverage.ts";

type AuthorRole = "maintainer" | "contributor" | "bot" | "unknown";

/** What to pass to `searchThreads`. */
export interface SearchQuery {
  /** Words, all of which must occur. Nothing in it is an operator. Without words, all that pass the filters are listed. */
  readonly query?: string | undefined;
  /** Default: every stored repository. */
  readonly repositories?: ReadonlyArray<string> | undefined;
  readonly kind?: Kinds | undefined;
  /** `closed` includes merged. Default: all. */
  readonly state?: "open" | "closed" | "merged" | "all" | undefined;
  /** A thread needs all of them, in any letter case. */
  readonly labels?: ReadonlyArray<string> | undefined;
  readonly author?: string | undefined;
  /** An author whose role the forge does not give is `unknown`, and never a `contributor`. */
  readonly author_role?: AuthorRole | undefined;
  /** An ISO date or time, included. A date means its start, in UTC. */
  readonly created_after?: string | undefined;
  /** An ISO date or time, not included. */
  readonly created_before?: string | undefined;
  readonly updated_after?: string | undefined;
  readonly updated_before?: string | undefined;
  /** Dates sort newest first. Default: `relevance`, which without words is `created`. */
  readonly sort?: "relevance" | "created" | "updated" | undefined;
  /** Default: 20. */
  readonly limit?: number | undefined;
  readonly offset?: number | undefined;
}

const STATES = { open: "t.state = 'open'", closed: "t.state <> 'open'", merged: "t.state = 'merged'", all: "1" };
const HAS_LABELS = `NOT EXISTS (SELECT 1 FROM json_each(?) wanted
  WHERE NOT EXISTS (SELECT 1 FROM json_each(t.labels) WHERE value = wanted.value COLLATE NOCASE))`;

type Condition = [sql: string, ...values: Array<string>];

const EVENTS = ["created", "updated"] as const;

const faultInPeriod = (query: SearchQuery, event: (typeof EVENTS)[number]): string | undefined => {
  const names = [`${event}_after`, `${event}_before`] as const;
  const bad = names.find((name) => query[name] !== undefined && !isIsoTime(query[name]));
  if (bad) return `${bad} is not a date. Give one such as 2026-01-31 or 2026-01-31T12:00:00Z.`;
  const [after, before] = names.map((name) => query[name]);
  if (after === undefined || before === undefined || isBefore(after, before)) return undefined;
  return `${event}_after (${after}) must be earlier than ${event}_before (${before}), which is not included.`;
};

/** Refuses dates that would find nothing, since that would look like an answer. */
export const checkDates = (query: SearchQuery): Effect.Effect<void, SqlError> => {
  const [message] = EVENTS.flatMap((event) => faultInPeriod(query, event) ?? []);
  return message ? Effect.fail(new SqlError({ status: "failed", reason: "invalid_arguments", message })) : Effect.void;
};

const periodOf = (query: SearchQuery): Array<Condition> =>
  EVENTS.flatMap((event) => {
    const bound = (time: string | undefined, operator: string): Array<Condition> =>
      time === undefined ? [] : [[`julianday(t.${event}_at) ${operator} julianday(?)`, time]];
    return [...bound(query[`${event}_after`], ">="), ...bound(query[`${event}_before`], "<")];
  });

/** The rules for roles are core's, so they are applied to the stored values and the result is put into the query. */
const hasRole = (db: Reader, role: AuthorRole): Condition => {
  const stored = (column: string) =>
    db.all<{ value: string }>(`SELECT DISTINCT ${column} AS value FROM threads`).map(({ value }) => value);
  const machines = stored("author").filter((login) => isBot({ login, is_bot: false }));
  return [
    `CASE WHEN t.author_is_bot OR t.author IN (SELECT value FROM json_each(?)) THEN 'bot'
       WHEN t.author_association IN (SELECT value FROM json_each(?)) THEN 'maintainer'
       WHEN t.author_association = 'UNKNOWN' THEN 'unknown' ELSE 'contributor' END = ?`,
    JSON.stringify(machines),
    JSON.stringify(stored("author_association").filter(isMaintainerAssociation)),
    role,
  ];
};

export const passesAll = (filter: Filter): boolean => filter.sql === STATES.all;

export const filterOf = (db: Reader, query: SearchQuery): Filter => {
  const { kind = "both", state = "all", labels = [], author, author_role } = query;
  const conditions: Array<Condition> = [[STATES[state]], ...periodOf(query)];
  if (kind !== "both") conditions.push(["t.kind = ?", kind]);
  if (author !== undefined) conditions.push(["t.author = ?", author.trim().replace(/^@/, "")]);
  if (author_role !== undefined) conditions.push(hasRole(db, author_role));
  if (labels.length > 0) conditions.push([HAS_LABELS, JSON.stringify(labels)]);
  return { sql: conditions.map(([sql]) => sql).join(" AND "), values: conditions.flatMap(([, ...values]) => values) };
};
