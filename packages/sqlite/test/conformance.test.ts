import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { describe, expect, it } from "vitest";
import { SqlExport, sqlJsLayer } from "../src/index.ts";
import { NOTES, NOTES_V2 } from "./notes.ts";
import { connect, newPath, openFile } from "./support.ts";

describe.each([
  ["sql.js in memory", () => connect(sqlJsLayer())],
  ["sql.js on a file", () => openFile(newPath(), "sqljs")],
  ["node:sqlite", () => openFile(newPath(), "native")],
])("%s", (_name, start) => {
  it.each([
    [0, "integer"],
    [2 ** 31, "integer"],
    [2 ** 32 + 1, "integer"],
    [Number.MAX_SAFE_INTEGER, "integer"],
    [Number.MIN_SAFE_INTEGER, "integer"],
    [1.5, "real"],
    [null, "null"],
    ["", "text"],
    ["café 日本語 🎉 '\"; --", "text"],
    ["before\0after", "text"],
    ["\uFEFF", "text"],
    ["\uFEFF\uFEFFtext that starts with two byte order marks", "text"],
    [new Uint8Array([0, 255, 0, 7]), "blob"],
    [new Uint8Array([9, 1, 2, 9]).subarray(1, 3), "blob"],
    [new Uint8Array(), "blob"],
  ])("gives back %j as it was stored", async (value, type) => {
    const notes = start();
    await notes.write((db) => db.run("INSERT INTO notes (text, extra) VALUES ('a', ?)", [value]));
    const row = await notes.read((db) => db.get("SELECT extra, typeof(extra) AS type FROM notes"));
    expect(row).toStrictEqual({ extra: value, type });
  });

  it("reports changes, and a last id above 2^32", async () => {
    const notes = start();
    await notes.write((db) => db.run("INSERT INTO notes (id, text) VALUES (?, 'a')", [2 ** 40]));
    expect(await notes.add("b")).toEqual({ changes: 1, lastId: 2 ** 40 + 1 });
    expect(await notes.write((db) => db.run("UPDATE notes SET extra = 1").changes)).toBe(2);
    expect(await notes.write((db) => db.run("DELETE FROM notes WHERE id = 1").changes)).toBe(0);
    expect(await notes.read((db) => db.get("SELECT * FROM notes WHERE id = 1"))).toBeUndefined();
  });

  it("does not reuse the parameters of a statement's last run", async () => {
    const rows = await start().read((db) => [db.get("SELECT ? AS a", [1]), db.get("SELECT ? AS a")]);
    expect(rows).toEqual([{ a: 1 }, { a: null }]);
  });

  it("takes 40,000 rows in one write", async () => {
    const notes = start();
    await notes.write((db) => {
      for (let id = 0; id < 40_000; id++) db.run("INSERT INTO notes (text) VALUES (?)", [`${id}`]);
    });
    expect(await notes.read((db) => db.get("SELECT count(*) AS rows FROM notes"))).toEqual({ rows: 40_000 });
  });

  it("lets a visitor run its own statement, and more others than are cached", async () => {
    const notes = start();
    await Promise.all([notes.add("a"), notes.add("b")]);
    const all = "SELECT text FROM notes ORDER BY id";
    const pairs = [];
    await notes.read((db) =>
      db.each(all, [], (outer) => {
        db.each(all, [], (inner) => pairs.push(outer.text + inner.text));
        for (let index = 0; index < 400; index++) db.get(`SELECT ${index}`);
      }),
    );
    expect(pairs).toEqual(["aa", "ab", "ba", "bb"]);
  });

  it("rolls back a write whose statement fails, and keeps the deferred one before it", async () => {
    const notes = start();
    await notes.add("a", { deferred: true });
    const twice = notes.write((db) =>
      db.exec("INSERT INTO notes (text) VALUES ('b'); INSERT INTO notes (text) VALUES ('a')"),
    );
    await expect(twice).rejects.toMatchObject({ reason: "sql_error", message: expect.stringContaining("UNIQUE") });
    await notes.add("c");
    expect(await notes.texts()).toEqual(["a", "c"]);
  });

  it("rolls back when the callback throws, and treats that as a defect", async () => {
    const notes = start();
    const mistake = Object.assign(new Error("mistake"), { code: "ENOSPC" });
    const exit = await Effect.runPromiseExit(
      notes.sql.open(NOTES).write((db) => {
        db.run("INSERT INTO notes (text) VALUES ('a')");
        throw mistake;
      }),
    );
    expect(Exit.hasDies(exit)).toBe(true);
    expect(await notes.texts()).toEqual([]);
  });

  it("enforces foreign keys, also after a save", async () => {
    const notes = start();
    const tags = notes.open({
      name: "tags",
      migrations: [(db) => db.exec("CREATE TABLE tags (note INTEGER REFERENCES notes ON DELETE CASCADE)")],
    });
    await notes.add("a");
    await tags.write((db) => db.run("INSERT INTO tags VALUES (1)"));
    await expect(tags.write((db) => db.run("INSERT INTO tags VALUES (2)"))).rejects.toThrow("FOREIGN KEY");
    await notes.write((db) => db.run("DELETE FROM notes"));
    expect(await tags.read((db) => db.all("SELECT * FROM tags"))).toEqual([]);
  });

  it("migrates each owner by itself, running each migration once", async () => {
    const notes = start();
    await notes.add("a");
    const seed = (db) => db.exec("CREATE TABLE seeds (value); INSERT INTO seeds VALUES (1)");
    const seeds = notes.open({ name: "seeds", migrations: [seed] });
    const upgraded = notes.open(NOTES_V2);
    expect(await upgraded.read((db) => db.all("SELECT text, stars FROM notes"))).toEqual([{ text: "a", stars: 3 }]);
    await upgraded.add("b");
    await upgraded.add("c");
    expect(await seeds.read((db) => db.all("SELECT * FROM seeds"))).toEqual([{ value: 1 }]);
    expect(await seeds.read((db) => db.all("SELECT * FROM schema_versions ORDER BY name"))).toEqual([
      { name: "notes", version: 2 },
      { name: "seeds", version: 1 },
    ]);
  });

  it("keeps nothing of a migration that fails", async () => {
    const notes = start();
    await notes.add("a");
    let isBroken = true;
    const migration = (db) => db.exec(`UPDATE notes SET text = text || '!'; ${isBroken ? "NONSENSE" : ""}`);
    const upgraded = notes.open({ name: "notes", migrations: [...NOTES.migrations, migration] });
    await expect(upgraded.add("b")).rejects.toMatchObject({ reason: "sql_error" });
    isBroken = false;
    await upgraded.add("c");
    expect(await upgraded.texts()).toEqual(["a!", "c"]);
  });

  it("applies deferred and durable writes in the order they were made", async () => {
    const notes = start();
    const texts = ["a", "b", "c", "d", "e"];
    for (const [index, text] of texts.entries()) await notes.add(text, { deferred: index % 2 === 0 });
    expect(await notes.texts()).toEqual(texts);
  });

  it("keeps nothing that a read wrote", async () => {
    const notes = start();
    await notes.add("a");
    await notes.read((db) => db.all("DELETE FROM notes RETURNING id"));
    expect(await notes.texts()).toEqual(["a"]);
  });

  it("refuses use after closing", async () => {
    const notes = start();
    await notes.close();
    await expect(notes.add("a")).rejects.toMatchObject({ reason: "database_closed" });
    await expect(notes.texts()).rejects.toMatchObject({ reason: "database_closed" });
  });
});

it("exports memory as bytes, and starts from them without changing them", async () => {
  const first = connect(sqlJsLayer());
  await first.add("a");
  const bytes = await first.runtime.runPromise(SqlExport.use((exported) => exported.bytes));
  const original = bytes.slice();
  const second = connect(sqlJsLayer({ bytes }));
  await Promise.all([first.add("b"), second.add("c")]);
  expect([await first.texts(), await second.texts()]).toEqual([
    ["a", "b"],
    ["a", "c"],
  ]);
  expect(bytes).toEqual(original);
});
