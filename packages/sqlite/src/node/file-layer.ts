import { resolve } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { serve } from "../service.ts";
import { type EngineName, Sql } from "../sql.ts";
import { Transactions } from "../transactions.ts";
import { nativeAvailable } from "./native-connection.ts";
import { nativeEngine } from "./native-engine.ts";
import { sqlJsEngine } from "./sqljs-engine.ts";

/** What `fileLayer` takes: the file, and how to open it. */
export interface FileOptions {
  readonly path: string;
  /** Default: native where Node has it, else sql.js. */
  readonly engine?: EngineName | undefined;
  /** How long to wait for another writer before answering `corpus_busy`. Default 5,000. */
  readonly busyTimeoutMs?: number | undefined;
}

const make = Effect.fnUntraced(function* (options: FileOptions) {
  const path = resolve(options.path);
  const name = options.engine ?? (nativeAvailable() ? "native" : "sqljs");
  if (name !== "native" && name !== "sqljs") {
    return yield* Effect.die(new RangeError(`engine must be "native" or "sqljs"; it is "${name}".`));
  }
  const transactions = new Transactions(path);
  const engine = (name === "native" ? nativeEngine : sqlJsEngine)(path, transactions, options.busyTimeoutMs ?? 5000);
  return (yield* serve(engine, transactions, path)).sql;
});

/** A database in a file that several processes may share. The file and its folder appear at the first write. */
export const fileLayer = (options: FileOptions): Layer.Layer<Sql> => Layer.effect(Sql, make(options));
