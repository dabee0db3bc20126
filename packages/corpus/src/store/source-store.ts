import { withoutCredentialsInText } from "@pullscope/core";
import { Sql, type Tables, type Writer } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Schema from "effect/Schema";
import { Array as List, Literal, Literals, Struct, String as Text } from "effect/Schema";

/** What a crawl keeps fresh. */
export const SourceDefinition = Schema.Union([
  /** Metadata and thread headers. */
  Struct({ kind: Literal("repositories"), repositories: List(Text), state: Literals(["open", "all"]) }),
  /** The facts of every repository that matches. */
  Struct({ kind: Literal("search"), query: Text }),
  /** The user's open pull requests, with their status. */
  Struct({ kind: Literal("authored") }),
]);
export type SourceDefinition = typeof SourceDefinition.Type;

/** A definition with its schedule. */
export interface Source {
  readonly id: number;
  readonly definition: SourceDefinition;
  readonly interval_ms: number;
  readonly due_at: string;
  /** When a crawl last got to the end. Null if none has. */
  readonly finished_at: string | null;
  /** A crawl stopped part of the way, and the next goes on from there. */
  readonly in_progress: boolean;
  /** What the last crawl could not do. */
  readonly problem: string | null;
}

/** It has a version of its own in `schema_versions`, under this name. */
const TABLES: Tables = {
  name: "sources",
  migrations: [
    (db) =>
      db.exec(`CREATE TABLE sources (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        definition TEXT NOT NULL UNIQUE COLLATE NOCASE, -- JSON
        interval_ms INTEGER NOT NULL,
        due_at INTEGER NOT NULL, -- Times are milliseconds since 1970.
        tried_at INTEGER,
        finished_at INTEGER,
        problem TEXT,
        round TEXT -- JSON; null between rounds.
      )`),
  ],
};

interface Row {
  readonly id: number;
  readonly definition: string;
  readonly interval_ms: number;
  readonly due_at: number;
  readonly finished_at: number | null;
  readonly problem: string | null;
  readonly round: string | null;
}

const iso = (ms: number) => new Date(ms).toISOString();

/** The first release stored a search as it was typed. Repositories were always stored by name. */
const definitionOf = (row: Row): SourceDefinition => {
  const stored: SourceDefinition = JSON.parse(row.definition);
  return stored.kind === "search" ? { ...stored, query: withoutCredentialsInText(stored.query) } : stored;
};

/** Removes the credentials that the first release stored. Sources that differed only in a credential become one. */
export const cleanStoredSources = (db: Writer): void => {
  for (const row of db.all<Row>("SELECT * FROM sources")) {
    const definition = JSON.stringify(definitionOf(row));
    if (definition === row.definition) continue;
    db.run("UPDATE OR REPLACE sources SET definition = ?, problem = NULL, round = NULL WHERE id = ?", [
      definition,
      row.id,
    ]);
  }
};

const toSource = (row: Row): Source => ({
  id: row.id,
  definition: definitionOf(row),
  interval_ms: row.interval_ms,
  due_at: iso(row.due_at),
  finished_at: row.finished_at === null ? null : iso(row.finished_at),
  in_progress: row.round !== null,
  // A forge's refusal may quote a search that the first release stored.
  problem: row.problem && withoutCredentialsInText(row.problem),
});

const make = Effect.gen(function* () {
  const { read, write } = (yield* Sql).open(TABLES);
  const select = (rest: string, ...values: Array<number>) =>
    read((db) => db.all<Row>(`SELECT * FROM sources ${rest}`, values));
  const sources = (rest: string, ...values: Array<number>) =>
    Effect.map(select(rest, ...values), (rows) => rows.map(toSource));
  const update = (id: number, assignments: string, ...values: Array<string | number | null>) =>
    write((db) => void db.run(`UPDATE sources SET ${assignments} WHERE id = ?`, [...values, id]));

  return {
    list: sources("ORDER BY id"),
    /** The one that has waited longest comes first, so that a large source cannot starve the others. */
    due: (now: number) => sources("WHERE due_at <= ? ORDER BY tried_at, id", now),
    /** Adding a source again changes its interval. */
    put: (definition: SourceDefinition, interval_ms: number, now: number) =>
      write((db) =>
        db
          .all<Row>(
            `INSERT INTO sources (definition, interval_ms, due_at) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET interval_ms = ?2, due_at = iif(round IS NULL, coalesce(finished_at + ?2, ?3), due_at)
             RETURNING *`,
            [JSON.stringify(definition), interval_ms, now],
          )
          .map(toSource),
      ),
    remove: (ids: ReadonlyArray<number>) =>
      write((db) => {
        for (const id of ids) db.run("DELETE FROM sources WHERE id = ?", [id]);
      }),
    /** How far the source's current round has come, as it was saved. Null between rounds. */
    round: (id: number) =>
      Effect.map(select("WHERE id = ?", id), ([row]): { readonly round: unknown; readonly interval_ms: number } => ({
        round: JSON.parse(row?.round ?? "null"),
        interval_ms: row?.interval_ms ?? 0,
      })),
    saveRound: (id: number, round: object) => update(id, "round = ?", JSON.stringify(round)),
    markTried: (id: number, now: number) => update(id, "tried_at = ?", now),
    markFinished: (id: number, now: number, problem: string | null) =>
      update(id, "finished_at = ?, due_at = ? + interval_ms, round = NULL, problem = ?", now, now, problem),
    markStopped: (id: number, due_at: number, problem: string) =>
      update(id, "due_at = ?, problem = ?", due_at, problem),
  };
});

/** The sources that crawls refresh, and when each is due. Use it to write a crawler. */
export class SourceStore extends Context.Service<SourceStore, Effect.Success<typeof make>>()("pullscope/SourceStore") {
  static readonly layer = Layer.effect(SourceStore, make);
}
