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
  /** 0 until answered, and for a reset or a stall before the headers. */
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
  /**
   * 403 `Resource not accessible by …`, unless another message is given. An organisation's `policy` refuses only
   * requests with a token: REST with 403, GraphQL with `FORBIDDEN` at each repository and thread.
   */
  | { kind: "forbidden"; message?: string; policy?: "ip_allow_list" | "token_lifetime" }
  | { kind: "sso" }
  /** An HTML page. Default 502. */
  | { kind: "server_error"; status?: number }
  /** GraphQL only: `data: null` and `Something went wrong`. */
  | { kind: "internal_error"; status?: 200 | 502 }
  /** GraphQL only: 403, while REST works. */
  | { kind: "graphql_refused" }
  /** GraphQL only: an error at each `"Type.field"`, or at each object of a `"Type"`. Default `FORBIDDEN`. */
  | {
      kind: "field_error";
      field: string;
      type?: string;
      message?: string;
      /** Strikes only the object with this node id, such as one row of a list or a search. */
      id?: string;
      /** Refuses any query that names the `"Type.field"`, for lack of this scope: no `data`, and no `path`. */
      missingScope?: string;
    }
  /** GraphQL only: the query is too heavy. With neither limit given, every query is. */
  | {
      kind: "timeout";
      /** The most root fields (`rateLimit` and `viewer` aside), or threads by number or id, that pass. */
      aboveAliases?: number;
      /** The largest page of a search, or of a list of issues or pull requests, that passes. */
      abovePageSize?: number;
      /** Default 502. */
      status?: 502 | 504;
      /**
       * A 200 in place of `status`: no body, half of the JSON in a reply that ends properly, half of it and a closed
       * connection, or the error `Timeout on validation of query`.
       */
      form?: "empty" | "cut_json" | "cut_connection" | "validation";
    }
  /** REST search only: half of the page, and `incomplete_results: true`. */
  | { kind: "incomplete_results" }
  | { kind: "reset" }
  /** Answer after `ms`, or never. With `afterHeaders`, the headers and half of the body come first. */
  | { kind: "stall"; ms?: number; afterHeaders?: boolean }
  /** Half of the body, then a closed connection. */
  | { kind: "cut_body" }
  | { kind: "reply"; status: number; headers?: Record<string, string>; body?: unknown };

export interface FaultOptions {
  when?: (request: LoggedRequest) => boolean;
  /** Default: every matching request. */
  times?: number;
}
