import type { IncomingMessage } from "node:http";
import type { LoggedRequest } from "./fault-types.ts";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const parseBody = (body: Buffer): Record<string, unknown> => {
  try {
    const parsed: unknown = JSON.parse(body.toString());
    return isRecord(parsed) ? parsed : {};
  } catch {
    // With no query found, the GraphQL endpoint answers as GitHub does.
    return {};
  }
};

const graphqlFields = (body: Buffer): Pick<LoggedRequest, "query" | "operationName" | "variables"> => {
  const fields = parseBody(body);
  const query = typeof fields.query === "string" ? fields.query : undefined;
  // Only a label for the log: execution finds the operation by parsing.
  const declared = query && /^[ \t]*query\s+(\w+)/m.exec(query)?.[1];
  return {
    query,
    operationName: typeof fields.operationName === "string" ? fields.operationName : declared,
    variables: isRecord(fields.variables) ? fields.variables : {},
  };
};

const apiOf = (path: string): LoggedRequest["api"] => {
  if (path === "/graphql") return "graphql";
  return /^\/[^/]+\/[^/]+\/(info\/refs|git-(upload|receive)-pack)$/.test(path) ? "git" : "rest";
};

/** A proxy client sends an absolute URL, which wins over the `Host` header. */
export const describeRequest = (
  incoming: IncomingMessage,
  body: Buffer,
  arrival: { concurrent: number; logs: boolean },
): { request: LoggedRequest; api: string } => {
  const url = new URL(incoming.url ?? "/", `http://${incoming.headers.host}`);
  const prefix = /^\/api\/v3(\/|$)/.test(url.pathname) ? "/api/v3" : "";
  const path = url.pathname === "/api/graphql" ? "/graphql" : url.pathname.slice(prefix.length) || "/";
  // GraphQL is not served under /api/v3.
  const api = arrival.logs ? "logs" : prefix ? "rest" : apiOf(path);
  const { authorization, ...headers } = incoming.headers;
  const request = {
    api,
    method: incoming.method ?? "GET",
    path,
    search: Object.fromEntries(url.searchParams),
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)])),
    authorized: authorization !== undefined,
    ...(api === "graphql" ? graphqlFields(body) : { query: undefined, operationName: undefined, variables: {} }),
    concurrent: arrival.concurrent,
    status: 0,
    points: 0,
    fault: undefined,
    unmodelled: [],
  };
  return { request, api: url.origin + prefix };
};

/** The token of a `Bearer`, `token` or `Basic` header. */
export const tokenOf = (authorization = ""): string => {
  const [scheme = "", value = ""] = authorization.split(" ");
  if (scheme.toLowerCase() !== "basic") return /^(bearer|token)$/i.test(scheme) ? value : "";
  const [user = "", password] = Buffer.from(value, "base64").toString().split(":");
  return password && password !== "x-oauth-basic" ? password : user;
};
