export type { LogCause, LogDialect, LogMark, MarkedLine, RunnerVerdict } from "./dialect.ts";
export { createLogExcerpter, type LogExcerpt } from "./excerpt.ts";
export type { LogReader } from "./lines.ts";
