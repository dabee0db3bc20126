import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../../test-support/world.ts";
import { CORPUS_TABLES } from "../src/store/tables.ts";
import { answers, threads } from "./format-1.ts";
import { at, corpusOn, issue } from "./support.ts";

const FORMAT_1 = join(import.meta.dirname, "../../../compatibility/corpora/format-1.db");

const oldCorpus = () => {
  const path = join(temporaryFolder(), "corpus.db");
  copyFileSync(FORMAT_1, path);
  return path;
};

const inFile = (path, use) => {
  const db = new DatabaseSync(path);
  try {
    return use(db);
  } finally {
    db.close();
  }
};

const rowsIn = (path) =>
  inFile(path, (db) => {
    const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all();
    return Object.fromEntries(
      tables.map(({ name }) => [
        name,
        db
          .prepare(`SELECT * FROM ${name}`)
          .all()
          .map((row) => ({ ...row })),
      ]),
    );
  });

const runScript = (name, ...args) =>
  spawnSync(process.execPath, ["--conditions=pullscope-source", join(import.meta.dirname, name), ...args], {
    encoding: "utf8",
  });

const watchMigration = () => {
  const migration = vi.spyOn(CORPUS_TABLES.migrations, 1);
  onTestFinished(() => migration.mockRestore());
  return migration;
};

describe.each(["sqljs", "native"])("a format 1 corpus on %s", (engine) => {
  test("is migrated once, by the first write, and answers the same before and after", async () => {
    const migration = watchMigration();
    const corpus = await corpusOn(engine, { path: oldCorpus() });
    const before = await answers(corpus);
    expect(before).toMatchObject({ portfolio: [threads[3]], rivals: expect.arrayContaining([threads[3]]) });
    expect(migration).not.toHaveBeenCalled();
    await corpus.clearCheckpoint("none");
    await corpus.clearCheckpoint("none");
    expect(await answers(corpus)).toEqual(before);
    expect(migration).toHaveBeenCalledOnce();
  });

  test("keeps every row, row id and index, and the counter", async () => {
    const path = oldCorpus();
    inFile(path, (db) => db.exec("UPDATE sqlite_sequence SET seq = 90 WHERE name = 'threads'"));
    const indexes = () =>
      inFile(path, (db) => db.prepare("SELECT sql FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL").all());
    const { schema_versions: _, sqlite_sequence, ...before } = rowsIn(path);
    const oldIndexes = indexes();
    const corpus = await corpusOn(engine, { path });
    await corpus.clearCheckpoint("none");
    await corpus.close();
    expect(rowsIn(path)).toMatchObject(before);
    expect(new Set(rowsIn(path).sqlite_sequence)).toEqual(new Set(sqlite_sequence));
    expect(indexes()).toEqual(expect.arrayContaining(oldIndexes));

    const again = await corpusOn(engine, { path });
    await again.putThreads({ headers: [issue(1)], observed_at: at(1) });
    await again.close();
    expect(rowsIn(path).threads.at(-1).id).toBe(91);
  });

  test.each([
    ["file", (path) => path],
    ["folder", dirname],
  ])("answers from a read-only %s without migrating", { timeout: 60_000 }, async (_, target) => {
    const expected = await answers(await corpusOn(engine, { path: oldCorpus() }));
    const path = oldCorpus();
    chmodSync(path, 0o666);
    chmodSync(dirname(path), 0o777);
    chmodSync(target(path), 0o555);
    onTestFinished(() => chmodSync(target(path), 0o700));
    const { stdout, stderr } = runScript("read-only-reader.ts", path, engine);
    expect(JSON.parse(stdout || "null"), stderr).toEqual({ answers: expected, migrations: 0, refusal: "read_only" });
    expect(readFileSync(path).equals(readFileSync(FORMAT_1))).toBe(true);
  });

  test("loses nothing when its migration is killed", { timeout: 60_000 }, async () => {
    const expected = await answers(await corpusOn(engine, { path: oldCorpus() }));
    const path = oldCorpus();
    const before = rowsIn(path);
    // The second script replaces the table of threads.
    const child = runScript("killed-migration.ts", path, engine, "2");
    expect(child.signal, child.stderr).toBe("SIGKILL");
    expect(rowsIn(path)).toEqual(before);
    const corpus = await corpusOn(engine, { path });
    await corpus.clearCheckpoint("none");
    expect(await answers(corpus)).toEqual(expected);
    expect(await corpus.findDamage()).toEqual([]);
  });
});
