import { type Budget, budgetHeaders } from "./budgets.ts";
import type { Fault, FaultOptions, LoggedRequest } from "./fault-types.ts";
import { errorPage, hangUp, json, problem, type Reply, text } from "./reply.ts";

const GRAPHQL_ONLY = new Set<Fault["kind"]>(["internal_error", "graphql_refused", "field_error", "timeout"]);
const API_ONLY = new Set<Fault["kind"]>(["rate_limit", "secondary_rate_limit", "sso"]);

const PASSING_FAULTS: Array<Fault> = [
  { kind: "server_error", status: 502 },
  { kind: "server_error", status: 503 },
  { kind: "internal_error", status: 200 },
  { kind: "secondary_rate_limit", retryAfterSeconds: 1 },
  { kind: "rate_limit", resetInSeconds: 1 },
  { kind: "reset" },
  { kind: "cut_body" },
];

const applies = (fault: Fault, { api, authorized, path }: LoggedRequest): boolean => {
  if (fault.kind === "forbidden" && fault.policy) return authorized && path !== "/user" && path !== "/rate_limit";
  if (GRAPHQL_ONLY.has(fault.kind)) return api === "graphql";
  return !API_ONLY.has(fault.kind) || api === "graphql" || api === "rest";
};

/** Mulberry32. */
const seededRandom = (seed: number): (() => number) => {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
};

interface Source {
  pick(request: LoggedRequest): Fault | undefined;
  left: number;
}

export class Faults {
  readonly #sources = new Set<Source>();

  arm(fault: Fault, { when, times = Infinity }: FaultOptions = {}): () => void {
    return this.#add({
      left: times,
      pick: (request) => (applies(fault, request) && (!when || when(request)) ? fault : undefined),
    });
  }

  chaos({ seed, rate, faults = PASSING_FAULTS }: { seed: number; rate: number; faults?: Array<Fault> }): () => void {
    if (!(rate >= 0 && rate <= 1))
      throw new Error(`A chaos rate of ${rate} is not a share. Give a number from 0 to 1.`);
    const random = seededRandom(seed);
    const pick = (request: LoggedRequest) => {
      const possible = faults.filter((fault) => applies(fault, request));
      return random() < rate ? possible[Math.floor(random() * possible.length)] : undefined;
    };
    return this.#add({ left: Infinity, pick });
  }

  #add(source: Source): () => void {
    this.#sources.add(source);
    return () => void this.#sources.delete(source);
  }

  /**
   * Asks each source once about a request. The result finds a fault among those offered and spends it, so a fault that
   * never takes effect keeps its count.
   */
  offer(request: LoggedRequest): <Found extends Fault>(accepts: (fault: Fault) => fault is Found) => Found | undefined {
    const offered = [...this.#sources].flatMap((source) => {
      const fault = source.left > 0 ? source.pick(request) : undefined;
      return fault ? { source, fault, spent: false } : [];
    });
    return (accepts) => {
      for (const offer of offered) {
        const { fault, source } = offer;
        if (!accepts(fault) || (!offer.spent && source.left < 1)) continue;
        if (!offer.spent) source.left -= 1;
        offer.spent = true;
        request.fault = fault.kind;
        return fault;
      }
      return undefined;
    };
  }
}

export const rateLimited = (
  budget: Budget,
  fault: Omit<Extract<Fault, { kind: "rate_limit" }>, "kind"> = {},
): Reply => {
  const headers = budgetHeaders({ ...budget, used: budget.limit });
  const message = "API rate limit exceeded for this caller.";
  if (budget.resource !== "graphql") return problem(fault.status ?? 403, message, {}, headers);
  const error =
    fault.type === "RATE_LIMIT" ? { type: fault.type, code: "graphql_rate_limit" } : { type: "RATE_LIMITED" };
  return json({ errors: [{ ...error, message }] }, 200, headers);
};

export const somethingWentWrong = (status: number): Reply =>
  json(
    {
      data: null,
      errors: [
        {
          message:
            "Something went wrong while executing your query. This may be the result of a timeout, or it could be a GitHub bug.",
        },
      ],
    },
    status,
  );

const SECONDARY = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.";
export const SAML =
  "Resource protected by organization SAML enforcement. You must grant your Personal Access token access to this organization.";
export const NOT_ACCESSIBLE = "Resource not accessible by personal access token";

export const POLICIES = {
  ip_allow_list:
    "Although you appear to have the correct authorization credentials, the `acme` organization has an IP allow list enabled, and your IP address is not permitted to access this resource.",
  token_lifetime:
    "The 'acme' organization forbids access via a fine-grained personal access tokens if the token's lifetime is greater than 366 days. Please adjust your token's lifetime at the following URL: https://github.com/settings/personal-access-tokens/1",
};

/** The reply to a query that is too heavy. `whole` gives the reply that it would have had. */
export const tooHeavy = ({ form, status }: Extract<Fault, { kind: "timeout" }>, whole: () => Reply): Reply => {
  switch (form) {
    case "empty":
      return { ...json(null), body: "" };
    case "cut_json": {
      const reply = whole();
      const body = String(reply.body);
      return { ...reply, body: body.slice(0, body.length >> 1) };
    }
    case "cut_connection":
      return { ...whole(), halfway: hangUp };
    case "validation":
      return json({ errors: [{ message: "Timeout on validation of query" }] });
    default:
      return status === 504 ? errorPage(504) : somethingWentWrong(502);
  }
};

/** The reply of a fault that stands in for the whole answer. */
export const faultReply = (fault: Fault, budget: Budget): Reply | undefined => {
  const graphql = budget.resource === "graphql";
  switch (fault.kind) {
    case "rate_limit":
      return rateLimited({ ...budget, reset: Math.ceil(Date.now() / 1000 + (fault.resetInSeconds ?? 600)) }, fault);
    case "secondary_rate_limit": {
      const headers: Record<string, string> =
        fault.retryAfterSeconds === undefined ? {} : { "retry-after": String(fault.retryAfterSeconds) };
      if (fault.status === 200 && graphql) return json({ errors: [{ message: SECONDARY }] }, 200, headers);
      return problem(fault.status === 429 ? 429 : 403, SECONDARY, {}, headers);
    }
    case "unauthorized":
      return problem(401, "Bad credentials");
    case "forbidden":
      if (fault.policy) return graphql ? undefined : problem(403, fault.message ?? POLICIES[fault.policy]);
      return problem(403, fault.message ?? NOT_ACCESSIBLE, {}, { "x-accepted-github-permissions": "contents=read" });
    case "sso":
      // GraphQL refuses node by node instead.
      if (graphql) return undefined;
      return problem(
        403,
        SAML,
        {},
        { "x-github-sso": "required; url=https://github.com/orgs/acme/sso?authorization_request=fake" },
      );
    case "server_error":
      return errorPage(fault.status ?? 502);
    case "internal_error":
      return somethingWentWrong(fault.status ?? 502);
    case "graphql_refused":
      return problem(403, "GraphQL is not available to this caller.");
    case "reply": {
      const reply =
        typeof fault.body === "string" ? text(fault.body, fault.status) : json(fault.body ?? {}, fault.status);
      return { ...reply, headers: { ...reply.headers, ...fault.headers } };
    }
    default:
      return undefined;
  }
};
