import { existsSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { describe, expect, it } from "vitest";
import { ENGINES } from "../../../test-support/engines.ts";
import { createFile, inspect, newPath, openFile, startChild } from "./support.ts";

describe.each(ENGINES)("processes on %s", (engine) => {
  it("keep every acknowledged write, and those deferred before it, through kill -9", async () => {
    const path = newPath();
    const writer = startChild("forever", { path, engine });
    await writer.printed(25);
    const { lines } = await writer.kill();
    const acknowledged = lines.flatMap((index) => [`${index} deferred`, `${index} durable`]);
    const next = openFile(path, engine);
    await next.add("after");
    await next.close();
    const { integrity, texts } = inspect(path);
    expect(integrity).toBe("ok");
    expect(texts.slice(0, acknowledged.length)).toEqual(acknowledged);
    expect(readdirSync(dirname(path))).toEqual(["corpus.sqlite"]);
  });

  it("lose nothing when four write at once to a new file", async () => {
    const path = newPath();
    const names = ["a", "b", "c", "d"];
    const writers = names.map((name) => startChild("race", { path, engine, name, count: 30 }));
    await Promise.all(writers.map((writer) => writer.printed(1)));
    for (const writer of writers) writer.proceed();
    for (const writer of writers) expect(await writer.finished).toMatchObject({ status: 0, stderr: "" });
    expect(readdirSync(dirname(path))).toEqual(["corpus.sqlite"]);
    const { integrity, texts } = inspect(path);
    expect(integrity).toBe("ok");
    for (const name of names) {
      const expected = Array.from({ length: 30 }, (_, index) => `${name} ${index}`);
      expect(texts.filter((text) => text.startsWith(name))).toEqual(expected);
    }
  });

  it("answer corpus_busy while another writes, still read, and go on once it is dead", async () => {
    const path = await createFile(engine);
    const holder = startChild("hang", { path, engine });
    await holder.printed(1);
    const notes = openFile(path, engine, { busyTimeoutMs: 50 });
    await expect(notes.add("refused")).rejects.toMatchObject({
      status: "retryable",
      reason: "corpus_busy",
      retry_after_ms: 1000,
      message: expect.stringContaining(path),
    });
    expect(await notes.texts()).toEqual(["kept"]);
    await holder.kill();
    expect(existsSync(`${path}.lock`)).toBe(engine === "sqljs");
    await notes.add("after");
    expect(await notes.texts()).toEqual(["kept", "after"]);
  });
});

it("makes the native engine honour sql.js's lock, until its holder is dead", async () => {
  const path = await createFile("sqljs");
  const holder = startChild("hang", { path, engine: "sqljs" });
  await holder.printed(1);
  const native = openFile(path, "native", { busyTimeoutMs: 50 });
  await expect(native.add("refused")).rejects.toMatchObject({ reason: "corpus_busy" });
  expect(existsSync(`${path}-wal`)).toBe(false);
  await holder.kill();
  await native.add("after");
  expect(await native.texts()).toEqual(["kept", "after"]);
});

it("makes sql.js save its deferred writes before the native engine takes the file", async () => {
  const path = newPath();
  await openFile(path, "sqljs").add("a", { deferred: true });
  const native = openFile(path, "native");
  await native.add("b");
  expect(await native.texts()).toEqual(["a", "b"]);
});

it("cures the -wal of a killed native writer by the remedy that sql.js names", async () => {
  const path = newPath();
  const writer = startChild("forever", { path, engine: "native" });
  await writer.printed(3);
  await writer.kill();
  const sqljs = openFile(path, "sqljs");
  await expect(sqljs.texts()).rejects.toThrow("PRAGMA quick_check");
  const shell = new DatabaseSync(path);
  shell.exec("PRAGMA quick_check");
  shell.close();
  expect(await sqljs.texts()).toContain("2 durable");
});

it.each([
  ["native", []],
  ["sqljs", ["--no-experimental-sqlite"]],
])("chooses %s by itself under flags %j, with nothing on stderr", async (engine, flags) => {
  const result = await startChild("once", { path: newPath() }, { flags }).finished;
  expect(result).toEqual({ status: 0, lines: [engine], stderr: "" });
});

it("names the remedy when the native engine is demanded of a Node without it", async () => {
  const flags = ["--no-experimental-sqlite"];
  const { lines } = await startChild("attempt", { path: newPath(), engine: "native" }, { flags }).finished;
  expect(lines[0]).toEqual({ reason: "engine_unavailable", message: expect.stringContaining("Use the sqljs engine") });
});
