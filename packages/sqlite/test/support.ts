import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fileURLToPath } from "node:url";
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "../../../test-support/world.ts";
import { Sql } from "../src/index.ts";
import { fileLayer } from "../src/node/index.ts";
import { NOTES } from "./notes.ts";

export const newPath = () => join(temporaryFolder(), "corpus.sqlite");

/** The service behind promises, closed when the test ends. */
export const connect = (layer, tables = NOTES) => {
  const runtime = ManagedRuntime.make(layer);
  onTestFinished(() => runtime.dispose());
  const sql = runtime.runSync(Sql);
  const open = (tables) => {
    const database = sql.open(tables);
    const read = (query) => Effect.runPromise(database.read(query));
    const write = (change, options) => Effect.runPromise(database.write(change, options));
    return {
      read,
      write,
      add: (text, options) => write((db) => db.run("INSERT INTO notes (text) VALUES (?)", [text]), options),
      texts: () => read((db) => db.all("SELECT text FROM notes ORDER BY id").map((row) => row.text)),
    };
  };
  return { ...open(tables), open, sql, runtime, close: () => runtime.dispose() };
};

export const openFile = (path, engine, { tables, ...options } = {}) =>
  connect(fileLayer({ path, engine, ...options }), tables);

export const createFile = async (engine, texts = ["kept"], tables = NOTES) => {
  const path = newPath();
  const notes = openFile(path, engine, { tables });
  for (const text of texts) await notes.add(text);
  await notes.close();
  return path;
};

/** Looks at the file with SQLite itself, past the code under test. */
export const inspect = (path) => {
  const db = new DatabaseSync(path);
  try {
    return {
      integrity: db.prepare("PRAGMA integrity_check").get().integrity_check,
      texts: db
        .prepare("SELECT text FROM notes ORDER BY id")
        .all()
        .map((row) => row.text),
    };
  } finally {
    db.close();
  }
};

/** Every name and byte in the file's folder. */
export const folderOf = (path) =>
  readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name), "base64")]);

/** Runs a scenario of `child.ts` in its own process, which prints one JSON value a line. */
export const startChild = (scenario, options, { flags = [], fileBlocks = "unlimited" } = {}) => {
  const script = fileURLToPath(new URL("child.ts", import.meta.url));
  const command = [process.execPath, ...flags, script, scenario, JSON.stringify(options)];
  const child = spawn("sh", ["-c", `ulimit -S -f ${fileBlocks}; exec "$@"`, "sh", ...command]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  const lines = () =>
    output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const finished = new Promise((resolve) =>
    child.on("close", (status) => resolve({ status, lines: lines(), stderr: output.stderr })),
  );
  const printed = (count) =>
    new Promise((resolve, reject) => {
      const check = () => lines().length >= count && resolve();
      child.stdout.on("data", check);
      check();
      finished.then(() => reject(new Error(`The child ended early: ${output.stderr}`)));
    });
  const kill = () => {
    child.kill("SIGKILL");
    return finished;
  };
  return { pid: child.pid, finished, printed, kill, proceed: () => child.stdin.end() };
};
