export { eraseDeletedText } from "./erase.ts";
export { SqlExport, type SqlJsOptions, sqlJsLayer } from "./memory.ts";
export {
  type Database,
  type EngineName,
  type Reader,
  Sql,
  SqlError,
  type SqlService,
  type SqlValue,
  type Tables,
  type WriteOptions,
  type Writer,
} from "./sql.ts";
