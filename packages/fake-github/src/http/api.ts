import { answerGraphql } from "../graphql/execute.ts";
import { answerRest } from "../rest/router.ts";
import { sha1 } from "../world/values.ts";
import { type Budget, budgetHeaders, remaining, resourceOf } from "./budgets.ts";
import type { Context } from "./context.ts";
import { rateLimited } from "./faults.ts";
import { problem, type Reply } from "./reply.ts";

const API_VERSIONS = ["2022-11-28", "2026-03-10"];

const refusal = ({ request, viewer }: Context): Reply | undefined => {
  const version = request.headers["x-github-api-version"];
  if (!request.headers["user-agent"]) {
    return problem(
      403,
      "Request forbidden by administrative rules. Please make sure your request has a User-Agent header.",
    );
  }
  if (request.authorized && !viewer) return problem(401, "Bad credentials");
  if (request.api === "graphql" && !viewer) return problem(401, "This endpoint requires you to be authenticated.");
  if (request.api === "rest" && version && !API_VERSIONS.includes(version)) {
    return problem(400, "Bad Request", {
      errors: `The version you specified in the "X-GitHub-API-Version" request header, "${version}", is not a supported version.`,
    });
  }
  return undefined;
};

const conditionalRest = (context: Context, budget: Budget): Reply => {
  const { request, viewer } = context;
  let reply = answerRest(context);
  if (reply.status === 200 && typeof reply.body === "string") {
    const etag = `W/"${sha1(reply.body)}"`;
    reply.headers.etag = etag;
    if (request.headers["if-none-match"] === etag) reply = { status: 304, headers: { etag }, body: "" };
  }
  request.points = request.path === "/rate_limit" || (reply.status === 304 && viewer) ? 0 : 1;
  budget.used += request.points;
  return reply;
};

export const answerApi = (context: Context): Reply => {
  const { request, budgets, viewer } = context;
  const budget = budgets.of(viewer, resourceOf(request));
  const exhausted = budgets.enforced && remaining(budget) === 0 && request.path !== "/rate_limit";
  const answer = request.api === "graphql" ? answerGraphql : conditionalRest;
  return refusal(context) ?? (exhausted ? rateLimited(budget) : answer(context, budget));
};

export const apiHeaders = ({ request, budgets, viewer }: Context): Record<string, string> => ({
  ...(budgets.enforced ? budgetHeaders(budgets.of(viewer, resourceOf(request))) : {}),
  ...(viewer?.scopes ? { "x-oauth-scopes": viewer.scopes.join(", ") } : {}),
});
