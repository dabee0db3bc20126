import { withoutCredentialsInText } from "@pullscope/core";
import { Sql, type Tables, type Writer } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { NEW_ROUND, Round, type Source, type SourceDefinition } from "./source.ts";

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

/** Sources that differed only in a credential become one. */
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
  problem: row.problem,
});

const decodeRound = Schema.decodeUnknownOption(Schema.fromJsonString(Round));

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
    /** One item that keeps failing must not leave its neighbours unrefreshed for longer than the interval. */
    round: (id: number, now: number) =>
      Effect.map(select("WHERE id = ?", id), ([row]): Round => {
        const round = Option.getOrElse(decodeRound(row?.round), () => NEW_ROUND);
        const outdated = round.done.length > 0 && now - (round.stuck_since ?? now) >= (row?.interval_ms ?? 0);
        return outdated ? NEW_ROUND : round;
      }),
    saveRound: (id: number, round: Round) => update(id, "round = ?", JSON.stringify(round)),
    markTried: (id: number, now: number) => update(id, "tried_at = ?", now),
    markFinished: (id: number, now: number, problem: string | null) =>
      update(id, "finished_at = ?, due_at = ? + interval_ms, round = NULL, problem = ?", now, now, problem),
    markStopped: (id: number, due_at: number, problem: string) =>
      update(id, "due_at = ?, problem = ?", due_at, problem),
  };
});

export class SourceStore extends Context.Service<SourceStore, Effect.Success<typeof make>>()("pullscope/SourceStore") {
  static readonly layer = Layer.effect(SourceStore, make);
}
