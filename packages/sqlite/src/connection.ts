import type { SqlValue, Writer } from "./sql.ts";

export type Parameters = ReadonlyArray<SqlValue>;

/** A prepared statement. Each method leaves it reset, also when it throws. */
export interface Statement {
  all(parameters: Parameters): Array<unknown>;
  get(parameters: Parameters): unknown;
  each(parameters: Parameters, visit: (row: unknown) => void): void;
  run(parameters: Parameters): ReturnType<Writer["run"]>;
  free(): void;
}

export interface Connection extends Writer {
  close(): void;
}

interface Driver {
  prepare(sql: string): Statement;
  exec(script: string): void;
  close(): void;
}

const MAX_CACHED_STATEMENTS = 300;

export const makeConnection = (driver: Driver): Connection => {
  const idle = new Map<string, Statement>();

  // A statement leaves the cache while it runs, so a visitor can run the same text. That also keeps the order of use.
  const using = <A>(sql: string, use: (statement: Statement) => A): A => {
    const statement = idle.get(sql) ?? driver.prepare(sql);
    idle.delete(sql);
    try {
      return use(statement);
    } finally {
      idle.get(sql)?.free();
      idle.set(sql, statement);
      if (idle.size > MAX_CACHED_STATEMENTS) evictOldest();
    }
  };

  const evictOldest = () => {
    const [oldest] = idle;
    if (!oldest) return;
    idle.delete(oldest[0]);
    oldest[1].free();
  };

  return {
    all: <Row>(sql: string, parameters: Parameters = []) =>
      using(sql, (statement) => statement.all(parameters) as Array<Row>),
    get: <Row>(sql: string, parameters: Parameters = []) =>
      using(sql, (statement) => statement.get(parameters) as Row | undefined),
    each: <Row>(sql: string, parameters: Parameters, visit: (row: Row) => void) =>
      using(sql, (statement) => statement.each(parameters, visit as (row: unknown) => void)),
    run: (sql, parameters = []) => using(sql, (statement) => statement.run(parameters)),
    exec: (script) => driver.exec(script),
    close: () => driver.close(),
  };
};
