export { readBaseUrl, withoutSlash } from "./base-url.ts";
export { HttpError, type HttpProblem, makeErrors, type Wording } from "./errors.ts";
export { type HttpOptions, type RetryOptions, withHttpDefaults } from "./options.ts";
export { MAX_PAGES, PAGE_CAP, pagingLoop } from "./paging.ts";
export { batchOfKeys, type CallOptions, readAccepted, runCall } from "./promises.ts";
export { type Caller, isExhausted, type Reply, resetWaitMs, retryAfterMs } from "./reply.ts";
export {
  type Environment,
  type FoundToken,
  findToken,
  readDotenv,
  rememberFound,
  type TokenPlaces,
  type TokenSearch,
} from "./token.ts";
