import {
  executeSync,
  type GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLOutputType,
  getNamedType,
  getOperationAST,
  getVariableValues,
  isListType,
  isNonNullType,
} from "graphql";
import { type Budget, remaining } from "../http/budgets.ts";
import type { Context } from "../http/context.ts";
import { NOT_ACCESSIBLE, POLICIES, SAML, tooHeavy } from "../http/faults.ts";
import { json, notFound, type Reply } from "../http/reply.ts";
import { iso } from "../world/values.ts";
import { connection } from "./connection.ts";
import { inspect } from "./inspect.ts";
import { queryView } from "./query.ts";
import { checkedDocument, loadSchema, type WireError } from "./schema.ts";
import { Refusal, type View } from "./view.ts";

const emptyValue = (type: GraphQLOutputType, coordinate: string): unknown => {
  const { name } = getNamedType(type);
  if (name.endsWith("Connection")) return connection([], {}, (node) => node);
  if (!isNonNullType(type)) return null;
  if (isListType(type.ofType)) return [];
  if (name === "Boolean") return false;
  if (name === "Int") return 0;
  throw new Refusal("NOT_MODELLED", `The fake GitHub does not model ${coordinate}.`);
};

const injectedError = (context: Context, target: string, objectId: unknown): Refusal | undefined => {
  const fault = context.strike(
    "field_error",
    ({ field, id, missingScope }) => field === target && !missingScope && (id === undefined || id === objectId),
  );
  if (!fault) return undefined;
  const type = fault.type ?? "FORBIDDEN";
  return new Refusal(
    type,
    fault.message ?? (type === "FORBIDDEN" ? NOT_ACCESSIBLE : "Resource limits for this query exceeded."),
  );
};

const OWNED_BY_ORGANISATION = new Set(["Repository", "Issue", "PullRequest"]);

const policyError = (context: Context, typeName: string): Refusal | undefined => {
  if (!OWNED_BY_ORGANISATION.has(typeName)) return undefined;
  const fault = context.strike("forbidden", ({ policy }) => policy !== undefined);
  return fault?.policy && new Refusal("FORBIDDEN", fault.message ?? POLICIES[fault.policy], { saml_failure: false });
};

/** graphql-js reports a returned error at its own path, so one refused list item leaves its neighbours alone. */
const refuseObjects = (context: Context, value: unknown): unknown => {
  if (Array.isArray(value)) return value.map((item) => refuseObjects(context, item));
  if (typeof value !== "object" || value === null || !("__typename" in value)) return value;
  const typeName = String(value.__typename);
  const id = "id" in value ? value.id : undefined;
  return policyError(context, typeName) ?? injectedError(context, typeName, id) ?? value;
};

const fieldResolver: GraphQLFieldResolver<View, Context> = (
  view,
  args,
  context,
  { parentType, fieldName, returnType },
) => {
  const coordinate = `${parentType.name}.${fieldName}`;
  if (parentType.name === "Query" && ["repository", "node"].includes(fieldName) && context.strike("sso")) {
    return new Refusal("FORBIDDEN", SAML, { saml_failure: true });
  }
  const injected = injectedError(context, coordinate, view.id);
  if (injected) return injected;
  if (!(fieldName in view)) {
    if (!context.request.unmodelled.includes(coordinate)) context.request.unmodelled.push(coordinate);
    return emptyValue(returnType, coordinate);
  }
  const field = view[fieldName];
  return refuseObjects(context, typeof field === "function" ? field(args, context) : field);
};

const wireError = ({ originalError, message, path, locations }: GraphQLError): WireError => ({
  ...(originalError instanceof Refusal ? { type: originalError.type, extensions: originalError.extensions } : {}),
  path,
  locations,
  message,
});

const refuse = (message: string): Reply => json({ errors: [{ message }] });

export const answerGraphql = (context: Context, budget: Budget): Reply => {
  const { request } = context;
  if (request.method !== "POST") return notFound();
  if (!request.query) return refuse("A query attribute must be specified and must be a string.");
  const checked = checkedDocument(request.query);
  if ("errors" in checked) return json(checked);
  const { document } = checked;
  const operation = getOperationAST(document) ?? getOperationAST(document, request.operationName);
  if (!operation) return refuse("An operation name is required");
  if (operation.operation !== "query") return refuse("The fake GitHub only serves reads.");

  const schema = loadSchema();
  const variables = getVariableValues(schema, operation.variableDefinitions ?? [], request.variables);
  if (variables.errors) return json({ errors: variables.errors.map(wireError) });
  const { errors, points, nodeCount, aliases, threadsPerPage } = inspect(
    context,
    document,
    operation,
    variables.coerced,
  );
  if (errors.length > 0) return json({ errors });

  request.points = points;
  budget.used += points;
  const timeout = context.strike(
    "timeout",
    ({ aboveAliases, abovePageSize }) =>
      (aboveAliases ?? abovePageSize) === undefined ||
      aliases > (aboveAliases ?? Infinity) ||
      threadsPerPage > (abovePageSize ?? Infinity),
  );

  const rateLimit = {
    ...budget,
    cost: points,
    nodeCount,
    remaining: remaining(budget),
    resetAt: iso(budget.reset * 1000),
  };
  const execute = (): Reply => {
    const result = executeSync({
      schema,
      document,
      operationName: operation.name?.value,
      variableValues: request.variables,
      rootValue: { ...queryView(context), rateLimit: context.budgets.enforced ? rateLimit : null },
      contextValue: context,
      fieldResolver,
    });
    return json({ data: result.data, errors: result.errors?.map(wireError) });
  };
  return timeout ? tooHeavy(timeout, execute) : execute();
};
