import { json, type LoggedRequest, type Reply } from "@pullscope/fake-server";
import * as graphql from "graphql";
import type { View } from "../world/model.ts";
import { queryRoot } from "./projects.ts";

type Variables = Record<string, unknown>;

/** Fields under one response key are counted once, as they are run once. */
const measure = (
  schema: graphql.GraphQLSchema,
  document: graphql.DocumentNode,
  operation: graphql.OperationDefinitionNode,
  variableValues: Variables,
) => {
  const fragments = new Map(
    document.definitions.flatMap((each) =>
      each.kind === graphql.Kind.FRAGMENT_DEFINITION ? [[each.name.value, each] as const] : [],
    ),
  );
  const directive = (
    name: string,
    node: { readonly directives?: ReadonlyArray<graphql.DirectiveNode> | undefined } | null | undefined,
  ) => {
    const definition = schema.getDirective(name);
    return definition && node ? graphql.getDirectiveValues(definition, node, variableValues) : undefined;
  };
  const fieldsOf = (set: graphql.SelectionSetNode | undefined): Array<graphql.FieldNode> =>
    (set?.selections ?? []).flatMap((node) => {
      if (directive("skip", node)?.if === true || directive("include", node)?.if === false) return [];
      if (node.kind === graphql.Kind.FIELD) return node;
      return fieldsOf(
        node.kind === graphql.Kind.INLINE_FRAGMENT ? node.selectionSet : fragments.get(node.name.value)?.selectionSet,
      );
    });
  const walk = (type: unknown, nodes: Array<graphql.FieldNode>): { score: number; depth: number } => {
    const total = { score: 0, depth: 0 };
    const keyOf = (node: graphql.FieldNode) => (node.alias ?? node.name).value;
    for (const [key, node] of new Map(nodes.map((each) => [keyOf(each), each]))) {
      const field =
        graphql.isObjectType(type) || graphql.isInterfaceType(type) ? type.getFields()[node.name.value] : undefined;
      const below = walk(
        graphql.getNamedType(field?.type),
        nodes.filter((each) => keyOf(each) === key).flatMap((each) => fieldsOf(each.selectionSet)),
      );
      const args = field ? graphql.getArgumentValues(field, node, variableValues) : {};
      const rows =
        directive("scaled", field?.astNode) && !args.iids ? Math.min(Number(args.first ?? args.last ?? 100), 100) : 0;
      const own = Number(directive("cost", field?.astNode)?.points ?? 1) + (args.sort ? 1 : 0);
      total.score += Math.floor((own + below.score) * (1 + rows / 100));
      total.depth = Math.max(total.depth, below.depth + 1);
    }
    return total;
  };
  return walk(schema.getQueryType(), fieldsOf(operation.selectionSet));
};

/** Clients that fall back to a smaller query look for GitLab's wording and codes. */
const inGitLabsWords = ({ message, locations }: graphql.GraphQLError) => {
  const [, fieldName, typeName] = /^Cannot query field "(\w+)" on type "(\w+)"/.exec(message) ?? [];
  if (fieldName)
    return {
      message: `Field '${fieldName}' doesn't exist on type '${typeName}'`,
      locations,
      extensions: { code: "undefinedField", typeName, fieldName },
    };
  const [, argumentName, name] = /^Unknown argument "(\w+)" on field "\w+\.(\w+)"/.exec(message) ?? [];
  if (argumentName)
    return {
      message: `Field '${name}' doesn't accept argument '${argumentName}'`,
      locations,
      extensions: { code: "argumentNotAccepted", name, argumentName },
    };
  return { message, locations };
};

const refuse = (message: string, status = 200): Reply => json({ errors: [{ message }] }, status);

export const answerGraphql = (view: View, schema: graphql.GraphQLSchema, request: LoggedRequest): Reply => {
  let asked: { query?: string; variables?: Variables | null; operationName?: string };
  let document: graphql.DocumentNode;
  try {
    asked =
      request.method === "GET"
        ? { ...request.search, variables: JSON.parse(request.search.variables ?? "{}") }
        : JSON.parse(request.body);
    if ((asked.query?.length ?? 0) > 10_000) return refuse("Query too large", 422);
    document = graphql.parse(asked.query ?? "");
  } catch (error) {
    return refuse(String(error), error instanceof graphql.GraphQLError ? 200 : 400);
  }
  const invalid = graphql.validate(schema, document);
  if (invalid.length > 0) return json({ errors: invalid.map(inGitLabsWords) });
  const operation = graphql.getOperationAST(document, asked.operationName);
  if (operation?.operation !== "query") return refuse("The fake GitLab runs one query, and no mutations.");
  const variables = graphql.getVariableValues(schema, operation.variableDefinitions ?? [], asked.variables ?? {});
  if (variables.errors) return json({ errors: variables.errors });

  const { score, depth } = measure(schema, document, operation, variables.coerced);
  const [limit, maxDepth] = view.viewer ? [250, 20] : [200, 15];
  if (depth > maxDepth) return refuse(`Query has depth of ${depth}, which exceeds max depth of ${maxDepth}`);
  if (score > limit) return refuse(`Query has complexity of ${score}, which exceeds max complexity of ${limit}`);
  const rootValue = { ...queryRoot(view), queryComplexity: { score, limit } };
  return json(
    graphql.executeSync({
      schema,
      document,
      rootValue,
      variableValues: asked.variables,
      operationName: asked.operationName,
    }),
  );
};
