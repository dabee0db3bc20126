import { isBuiltin } from "node:module";
import type { StatementSync } from "node:sqlite";
import { type Connection, makeConnection, type Parameters, type Statement } from "../connection.ts";

/** Whether this Node has `node:sqlite`. Asking does not load it. */
export const nativeAvailable = (): boolean => isBuiltin("node:sqlite");

/** Some versions of Node print an ExperimentalWarning as the module loads. */
const loadQuietly = () => {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule("node:sqlite");
  } finally {
    process.emitWarning = emitWarning;
  }
};

/** `node:sqlite` binds every number as a float. */
const bindable = (parameters: Parameters) =>
  parameters.map((value) => (typeof value === "number" && Number.isSafeInteger(value) ? BigInt(value) : value));

/** Rows are copied because Node's have no prototype. */
const wrap = (raw: StatementSync): Statement => ({
  all: (parameters) => raw.all(...bindable(parameters)).map((row) => ({ ...row })),
  get: (parameters) => {
    const row = raw.get(...bindable(parameters));
    return row && { ...row };
  },
  each: (parameters, visit) => {
    for (const row of raw.iterate(...bindable(parameters))) visit({ ...row });
  },
  run: (parameters) => {
    const { changes, lastInsertRowid } = raw.run(...bindable(parameters));
    return { changes: Number(changes), lastId: Number(lastInsertRowid) };
  },
  free: () => {},
});

/** Foreign keys are on by default. SQLite's own busy timeout stays at zero, since it would block the event loop. */
export const connectNative = (location: string): Connection => {
  const raw = new (loadQuietly().DatabaseSync)(location);
  return makeConnection({
    prepare: (sql) => wrap(raw.prepare(sql)),
    exec: (script) => raw.exec(script),
    close: () => raw.close(),
  });
};
