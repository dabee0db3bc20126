export type { LogFailure } from "./cause.ts";
export type { LogCause, LogDialect, LogMark, MarkedLine, RunnerVerdict } from "./dialect.ts";
export { createLogExcerpter, type LogExcerpt, type LogExcerptOptions } from "./excerpt.ts";
export type { LogReader } from "./lines.ts";
export {
  createLogPager,
  createLogSearch,
  type LogMatches,
  type LogPage,
  type LogPageOptions,
  type LogSearchOptions,
} from "./pages.ts";
