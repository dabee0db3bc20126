import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { describe, expect, it } from "vitest";
import { ENGINES } from "../../../test-support/engines.ts";
import { NOTES_V2 } from "./notes.ts";
import { createFile, folderOf, inspect, newPath, openFile, startChild } from "./support.ts";

const naming = (path, reason, remedy) => ({
  reason,
  message: expect.toSatisfy((message) => message.startsWith(path) && message.includes(remedy)),
});

const withContent = (content) => () => {
  const path = newPath();
  writeFileSync(path, content);
  return path;
};

const foreign = (journal) => () => {
  const path = newPath();
  const db = new DatabaseSync(path);
  db.exec(`PRAGMA journal_mode = ${journal}; CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('soup')`);
  db.close();
  return path;
};

const damaged = (damage) => async (engine) => {
  const path = await createFile(engine);
  damage(path);
  return path;
};

describe.each(ENGINES)("a file on %s", (engine) => {
  it("is created by the first write, for its owner alone, and never by a read", async () => {
    const root = dirname(newPath());
    const path = join(root, "new folder #1?", "corpus.sqlite");
    const notes = openFile(path, engine);
    expect(await notes.texts()).toEqual([]);
    expect(readdirSync(root)).toEqual([]);
    await notes.add("a");
    await notes.close();
    expect(readdirSync(dirname(path))).toEqual(["corpus.sqlite"]);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it("is not changed by a read, even one that needs a migration", async () => {
    const path = await createFile(engine);
    const before = folderOf(path);
    const notes = openFile(path, engine, { tables: NOTES_V2 });
    expect(await notes.read((db) => db.all("SELECT stars FROM notes"))).toEqual([{ stars: 3 }]);
    await notes.close();
    expect(folderOf(path)).toEqual(before);
  });

  it("gets deferred writes with the next durable one, by themselves, and on closing", async () => {
    const path = newPath();
    const [writer, reader] = [openFile(path, engine), openFile(path, engine)];
    await writer.add("a", { deferred: true });
    await writer.add("b");
    expect(await reader.texts()).toEqual(["a", "b"]);
    await writer.add("c", { deferred: true });
    await expect.poll(reader.texts).toEqual(["a", "b", "c"]);
    await writer.add("d", { deferred: true });
    await writer.close();
    expect(await reader.texts()).toEqual(["a", "b", "c", "d"]);
  });

  it("opens in the other engine once closed, and back again", async () => {
    const path = await createFile(engine, ["a"]);
    for (const [text, next] of [
      ["b", ENGINES.find((other) => other !== engine)],
      ["c", engine],
    ]) {
      const notes = openFile(path, next);
      await notes.add(text);
      await notes.close();
    }
    expect(inspect(path)).toEqual({ integrity: "ok", texts: ["a", "b", "c"] });
  });

  it("is written through a symbolic link, which stays a link", async () => {
    const [path, link] = [await createFile(engine, ["a"]), newPath()];
    symlinkSync(path, link);
    const notes = openFile(link, engine);
    await notes.add("b");
    await notes.close();
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(inspect(path).texts).toEqual(["a", "b"]);
  });

  it("starts afresh when its folder is deleted while it is open", async () => {
    const path = newPath();
    const notes = openFile(path, engine);
    await notes.add("a");
    rmSync(dirname(path), { recursive: true });
    expect(await notes.texts()).toEqual([]);
    await notes.add("b");
    await notes.close();
    expect(inspect(path).texts).toEqual(["b"]);
  });

  it.each([
    ["text", withContent("some notes\n".repeat(500)), "not_a_corpus", "Move it aside"],
    ["one byte", withContent("\n"), "not_a_corpus", "Move it aside"],
    ["another program's database", foreign("DELETE"), "not_a_corpus", "Move it aside"],
    ["another program's WAL database", foreign("WAL"), "not_a_corpus", "Move it aside"],
    ["cut short", damaged((path) => truncateSync(path, 6000)), "corpus_corrupt", "Restore a backup"],
    [
      "overwritten in the middle",
      damaged((path) => writeFileSync(path, readFileSync(path).fill(0xff, 8192))),
      "corpus_corrupt",
      "Restore a backup",
    ],
    ["newer", (engine) => createFile(engine, ["a"], NOTES_V2), "corpus_too_new", "Upgrade Pullscope"],
  ])("is refused untouched when it is %s", async (_what, create, reason, remedy) => {
    const path = await create(engine);
    const before = folderOf(path);
    const notes = openFile(path, engine);
    await expect(notes.texts()).rejects.toMatchObject(naming(path, reason, remedy));
    await expect(notes.add("b")).rejects.toMatchObject(naming(path, reason, remedy));
    await notes.close();
    expect(folderOf(path)).toEqual(before);
  });

  it("is refused when it is a folder", async () => {
    const path = newPath();
    mkdirSync(path);
    await expect(openFile(path, engine).add("a")).rejects.toMatchObject(naming(path, "not_a_corpus", "not a file"));
  });

  it.each([
    ["a large write", 400, 1_000_000],
    ["any write", 1, 0],
  ])("stays readable and unchanged when there is no room for %s", async (_what, fileBlocks, size) => {
    const path = await createFile(engine);
    const before = readFileSync(path);
    const { lines } = await startChild("attempt", { path, engine, size }, { fileBlocks }).finished;
    expect(lines).toEqual([naming(path, "disk_full", "Free some space"), ["kept"]]);
    expect(readFileSync(path)).toEqual(before);
    expect(inspect(path)).toEqual({ integrity: "ok", texts: ["kept"] });
  });

  it.each([
    ["its folder", 0o555, 0o666],
    ["the file", 0o777, 0o444],
  ])("stays readable and unchanged when %s is read-only", async (_what, folderMode, fileMode) => {
    const path = await createFile(engine);
    const before = folderOf(path);
    chmodSync(path, fileMode);
    chmodSync(dirname(path), folderMode);
    const { lines } = await startChild("unprivileged", { path, engine }).finished;
    chmodSync(dirname(path), 0o700);
    expect(lines).toEqual([naming(path, "read_only", "Fix the permissions"), ["kept"]]);
    expect(folderOf(path)).toEqual(before);
  });
});

it("says so when sql.js loses deferred writes, and then goes on", async () => {
  const path = await createFile("sqljs");
  const options = { path, engine: "sqljs", size: 1_000_000, deferred: true };
  const { lines } = await startChild("overflowLater", options, { fileBlocks: 400 }).finished;
  expect(lines.slice(1, 3)).toEqual([
    naming(path, "disk_full", "Deferred writes since the last save were lost"),
    ["kept"],
  ]);
  expect(inspect(path).texts).toEqual(["kept", "fits"]);
});

it("keeps sql.js off a file that has a -wal, until the native engine closes it", async () => {
  const path = newPath();
  const [native, sqljs] = [openFile(path, "native"), openFile(path, "sqljs")];
  await native.add("a");
  await expect(sqljs.texts()).rejects.toMatchObject(naming(path, "wal_present", "Use the native engine"));
  await expect(sqljs.add("b")).rejects.toMatchObject(naming(path, "wal_present", "Do not delete the log"));
  await native.close();
  expect(await sqljs.texts()).toEqual(["a"]);
});

it("refuses an engine that does not exist", () => {
  expect(() => openFile(newPath(), "sqlite3")).toThrow('engine must be "native" or "sqljs"; it is "sqlite3"');
});
