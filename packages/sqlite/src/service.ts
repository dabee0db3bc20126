import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { closed, IN_MEMORY, toSqlError } from "./errors.ts";
import type { EngineName, Reader, SqlError, SqlService, Tables, Writer } from "./sql.ts";
import { CallbackDefect, type Transactions } from "./transactions.ts";

/** An engine must check `signal` after each wait: it aborts when the caller is interrupted or the layer closes. */
export interface Engine {
  readonly name: EngineName;
  read<A>(tables: Tables, query: (db: Reader) => A, signal: Signal): Promise<A>;
  write<A>(change: (db: Writer) => A, deferred: boolean, signal: Signal): Promise<A>;
  close(): Promise<void>;
}

export type Signal = Pick<AbortSignal, "throwIfAborted">;

export type Attempt = <A>(operation: (signal: Signal) => Promise<A>) => Effect.Effect<A, SqlError>;

/** Turns an engine into the service, and closes it with the scope. */
export const serve = Effect.fnUntraced(function* (
  engine: Engine,
  transactions: Transactions,
  path: string | null,
): Effect.fn.Return<{ readonly sql: SqlService; readonly attempt: Attempt }, never, Scope.Scope> {
  const label = path ?? IN_MEMORY;
  let isClosed = false;

  const translate = <A>(operation: (signal: AbortSignal) => Promise<A>) =>
    Effect.tryPromise({ try: operation, catch: (error) => error }).pipe(
      Effect.catch((error) =>
        error instanceof CallbackDefect ? Effect.die(error.cause) : Effect.fail(toSqlError(label, error)),
      ),
    );

  // Most operations never wait, so without the yield a loop of them would starve timers and sockets.
  const attempt: Attempt = (operation) =>
    Effect.andThen(
      Effect.yieldNow,
      translate((interruption) => {
        const throwIfAborted = () => {
          interruption.throwIfAborted();
          if (isClosed) throw closed(label);
        };
        throwIfAborted();
        return operation({ throwIfAborted });
      }),
    );

  yield* Effect.addFinalizer(() => {
    isClosed = true;
    return Effect.orDie(translate(() => engine.close()));
  });

  const open: SqlService["open"] = (tables) => {
    transactions.register(tables);
    return {
      read: (query) => attempt((signal) => engine.read(tables, query, signal)),
      write: (change, options) => attempt((signal) => engine.write(change, options?.deferred ?? false, signal)),
    };
  };
  return { sql: { engine: engine.name, path, open }, attempt };
});
