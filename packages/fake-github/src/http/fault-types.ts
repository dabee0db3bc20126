export interface LoggedRequest {
  readonly api: "rest" | "graphql" | "logs" | "git";
  readonly method: string;
  /** Without `/api/v3` and the query string. GraphQL is always `/graphql`. */
  readonly path: string;
  readonly search: Readonly<Record<string, string>>;
  /** Lower-case names, without `authorization`. */
  readonly headers: Readonly<Record<string, string>>;
  /** Whether an `Authorization` header was sent. */
  readonly authorized: boolean;
  readonly operationName: string | undefined;
  readonly query: string | undefined;
  readonly variables: Readonly<Record<string, unknown>>;
  /** Requests in flight when this one arrived, itself included. */
  readonly concurrent: number;
  /** 0 until answered, and for a reset or a stall. */
  status: number;
  points: number;
  /** The kind of fault that struck it. */
  fault: Fault["kind"] | undefined;
  /** Each `Type.field` that was asked for, is not modelled, and was answered with an empty value. */
  readonly unmodelled: Array<string>;
}

export type Fault =
  /** REST: 403 or 429 with nothing remaining. GraphQL: 200 with an error of `type`. */
  | { kind: "rate_limit"; resetInSeconds?: number; status?: 403 | 429; type?: "RATE_LIMITED" | "RATE_LIMIT" }
  /** Status 200 applies to GraphQL only. */
  | { kind: "secondary_rate_limit"; retryAfterSeconds?: number; status?: 200 | 403 | 429 }
  | { kind: "unauthorized" }
  /** 403 `Resource not accessible by …`, unless another message is given. */
  | { kind: "forbidden"; message?: string }
  | { kind: "sso" }
  /** An HTML page. Default 502. */
  | { kind: "server_error"; status?: number }
  /** GraphQL only: `data: null` and `Something went wrong`. */
  | { kind: "internal_error"; status?: 200 | 502 }
  /** GraphQL only: 403, while REST works. */
  | { kind: "graphql_refused" }
  /** GraphQL only: an error at each `"Type.field"`, or at each object of a `"Type"`. Default `FORBIDDEN`. */
  | { kind: "field_error"; field: string; type?: string; message?: string }
  /** GraphQL only: 502 or 504 for a query with more root fields (`rateLimit` and `viewer` aside) than this. */
  | { kind: "timeout"; aboveAliases?: number; status?: 502 | 504 }
  /** REST search only: half of the page, and `incomplete_results: true`. */
  | { kind: "incomplete_results" }
  | { kind: "reset" }
  /** Answer after `ms`, or never. */
  | { kind: "stall"; ms?: number }
  /** Half of the body, then a closed connection. */
  | { kind: "cut_body" }
  | { kind: "reply"; status: number; headers?: Record<string, string>; body?: unknown };

export interface FaultOptions {
  when?: (request: LoggedRequest) => boolean;
  /** Default: every matching request. */
  times?: number;
}
