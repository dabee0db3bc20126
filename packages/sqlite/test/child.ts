import { existsSync, writeSync } from "node:fs";
import { text as readAll } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { Sql, sqlJsLayer } from "../src/index.ts";
import { fileLayer } from "../src/node/index.ts";
import { NOTES } from "./notes.ts";

const NOBODY = 65534;

const [scenario, json] = process.argv.slice(2);
const { path, engine, name, count, deferred = false, size = 0 } = JSON.parse(json);
const runtime = ManagedRuntime.make(fileLayer({ path, engine, busyTimeoutMs: 30_000 }));
const sql = runtime.runSync(Sql);
const notes = sql.open(NOTES);

const print = (value) => writeSync(1, `${JSON.stringify(value)}\n`);
const insert = (db, text, bytes) =>
  db.run("INSERT INTO notes (text, extra) VALUES (?, ?)", [text, new Uint8Array(bytes)]);
const add = (text, bytes = 0, options = {}) => notes.write((db) => insert(db, text, bytes), options);
const texts = notes.read((db) => db.all("SELECT text FROM notes ORDER BY id").map((row) => row.text));
const report = async (effect) =>
  print(await Effect.runPromise(effect).catch(({ reason, message }) => ({ reason, message })));

const scenarios = {
  async once() {
    await Effect.runPromise(add("one"));
    print(sql.engine);
  },
  async forever() {
    for (let index = 0; ; index++) {
      await Effect.runPromise(add(`${index} deferred`, 3000, { deferred: true }));
      await Effect.runPromise(add(`${index} durable`, 3000));
      print(index);
    }
  },
  async race() {
    print("ready");
    await readAll(process.stdin);
    for (let index = 0; index < count; index++) {
      // The id comes from a read, so a write made on stale data would collide or leave a gap.
      const append = (db) =>
        db.run("INSERT INTO notes (id, text) SELECT count(*) + 1, ? FROM notes", [`${name} ${index}`]);
      await Effect.runPromise(notes.write(append, { deferred: index % 3 === 0 }));
    }
  },
  async hang() {
    await Effect.runPromise(
      notes.write((db) => {
        insert(db, "never committed", 0);
        print("writing");
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      }),
    );
  },
  async attempt() {
    await report(add("refused", size));
    await report(texts);
  },
  async overflowLater() {
    await report(add("refused", size, { deferred }));
    await report(add("also refused"));
    await report(texts);
    await report(add("fits"));
  },
  async overflowThenGoOn() {
    const first = await Effect.runPromise(add("large", size, { deferred })).catch(({ reason }) => ({ reason }));
    // sql.js holds its lock until it has tried to save.
    while (existsSync(`${path}.lock`)) await sleep(20);
    print(first);
    await readAll(process.stdin);
    await report(add("later"));
  },
  async unprivileged() {
    // Permissions do not bind root. sql.js loads first, since the checkout may be closed to other users.
    const load = Sql.use((memory) => memory.open(NOTES).read(() => {}));
    await Effect.runPromise(Effect.provide(load, sqlJsLayer()));
    if (process.getuid() === 0) process.setuid(NOBODY);
    await scenarios.attempt();
  },
};

await scenarios[scenario]();
await runtime.dispose();
