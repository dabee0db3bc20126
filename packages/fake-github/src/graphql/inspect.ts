import {
  type DocumentNode,
  type FieldNode,
  GraphQLIncludeDirective,
  type GraphQLNamedType,
  GraphQLSkipDirective,
  getArgumentValues,
  getDirectiveValues,
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from "graphql";
import type { Context } from "../http/context.ts";
import { loadSchema, undefinedField, type WireError } from "./schema.ts";

const NODE_LIMIT = 500_000;
const PAGE_LIMIT = 100;

const NEWER_THAN_ENTERPRISE = new Set([
  "PullRequest.stack",
  "PullRequest.stackEntry",
  "Issue.duplicateOf",
  "ClosedEvent.duplicateOf",
  "Issue.parent",
  "Issue.subIssues",
  "Issue.subIssuesSummary",
  "Issue.blockedBy",
  "Issue.blocking",
  "Issue.issueDependenciesSummary",
  "Issue.issueType",
  "Repository.hasPullRequestsEnabled",
  "Repository.pullRequestCreationPolicy",
]);
const ORGANIZATION_SCOPES = ["read:org", "write:org", "admin:org"];
const THREAD_LOOKUPS = new Set(["Repository.pullRequest", "Repository.issue", "Repository.issueOrPullRequest"]);
const THREAD_LISTS = /^(?:Query\.search|(?:Repository|User)\.(?:issues|pullRequests))$/;

export interface Inspection {
  errors: Array<WireError>;
  points: number;
  nodeCount: number;
  /** How many things the query looks up: root fields, or threads by number or id if those are more. */
  aliases: number;
  /** The largest page asked of a search, or of a list of issues or pull requests. */
  threadsPerPage: number;
}

interface Place {
  /** The product of the page sizes above. */
  multiplier: number;
  path: Array<string>;
  /** Inside `@skip`, where a field must exist but costs nothing. */
  skipped: boolean;
}

/** What GitHub decides about a query before it runs it. */
export const inspect = (
  context: Context,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): Inspection => {
  const schema = loadSchema();
  const fragments = new Map(
    document.definitions
      .filter((node) => node.kind === Kind.FRAGMENT_DEFINITION)
      .map((node) => [node.name.value, node]),
  );
  const scopes = context.viewer?.scopes;
  const errors: Array<WireError> = [];
  // Keyed by response path, because fields that merge are fetched once.
  const connections = new Set<string>();
  const [roots, lookups] = [new Set<string>(), new Set<string>()];
  let [requests, nodeCount, threadsPerPage] = [0, 0, 0];

  const pageSize = (node: FieldNode, { first, last }: Record<string, unknown>, path: Array<string>): number => {
    const name = node.name.value;
    const size = first ?? last;
    const refuse = (type: string, message: string) => errors.push({ type, path, message });
    if (typeof size !== "number") {
      const countOnly = node.selectionSet?.selections.every(
        (child) => child.kind === Kind.FIELD && !["nodes", "edges", "pageInfo"].includes(child.name.value),
      );
      if (!countOnly)
        refuse(
          "MISSING_PAGINATION_BOUNDARIES",
          `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`,
        );
      return 0;
    }
    const argument = size === first ? "first" : "last";
    if (typeof first === "number" && typeof last === "number") {
      refuse(
        "INVALID_PAGINATION",
        `Passing both \`first\` and \`last\` to paginate the \`${name}\` connection is not supported.`,
      );
    } else if (size > PAGE_LIMIT) {
      refuse(
        "EXCESSIVE_PAGINATION",
        `Requesting ${size} records on the \`${name}\` connection exceeds the \`${argument}\` limit of ${PAGE_LIMIT} records.`,
      );
    } else if (size < 1) {
      refuse("INVALID_PAGINATION", `\`${argument}\` on the \`${name}\` connection must be from 1 to ${PAGE_LIMIT}.`);
    }
    return size;
  };

  const refuseScope = (node: FieldNode, needed: Array<string>): void => {
    const message = `Your token has not been granted the required scopes to execute this query. The '${node.name.value}' field requires one of the following scopes: ['${needed.join("', '")}'], but your token has only been granted the: ['${(scopes ?? []).join("', '")}'] scopes.`;
    const start = node.loc?.startToken;
    errors.push({
      type: "INSUFFICIENT_SCOPES",
      locations: start && [{ line: start.line, column: start.column }],
      message,
    });
  };

  const visitField = (parent: GraphQLNamedType, node: FieldNode, place: Place): void => {
    const name = node.name.value;
    const field = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name] : undefined;
    if (!field) return;
    const coordinate = `${parent.name}.${name}`;
    const path = [...place.path, node.alias?.value ?? name];
    const type = getNamedType(field.type);
    let { multiplier } = place;
    if (context.oldEnterprise && NEWER_THAN_ENTERPRISE.has(coordinate)) {
      errors.push({
        path: [`query ${operation.name?.value ?? ""}`.trim(), ...path],
        ...undefinedField(parent.name, name),
      });
      return;
    }
    if (parent.name === "Team" && scopes && !scopes.some((scope) => ORGANIZATION_SCOPES.includes(scope))) {
      refuseScope(node, ["read:org", "read:discussion"]);
    }
    const scoped = context.strike("field_error", (fault) => fault.field === coordinate && !!fault.missingScope);
    if (scoped?.missingScope) refuseScope(node, [scoped.missingScope]);
    if (!place.skipped) {
      const key = path.join(".");
      if (path.length === 1 && name !== "rateLimit" && name !== "viewer") roots.add(key);
      if (THREAD_LOOKUPS.has(coordinate)) lookups.add(key);
      const ids = coordinate === "Query.nodes" ? getArgumentValues(field, node, variables).ids : undefined;
      if (Array.isArray(ids)) {
        for (const id of ids) lookups.add(String(id));
        multiplier = ids.length;
        if (ids.length > PAGE_LIMIT)
          errors.push({
            type: "ARGUMENT_LIMIT",
            path,
            message: `You may not provide more than 100 node ids; you provided ${ids.length}.`,
          });
      }
      if (type.name.endsWith("Connection") && field.args.some((argument) => argument.name === "first")) {
        const size = pageSize(node, getArgumentValues(field, node, variables), path);
        if (THREAD_LISTS.test(coordinate)) threadsPerPage = Math.max(threadsPerPage, size);
        multiplier *= size;
        if (!connections.has(key)) {
          requests += place.multiplier;
          nodeCount += multiplier;
        }
        connections.add(key);
      }
    }
    if (node.selectionSet) visit(type, node.selectionSet, { ...place, multiplier, path });
  };

  const visit = (parent: GraphQLNamedType, { selections }: SelectionSetNode, outer: Place): void => {
    for (const node of selections) {
      const skipped =
        getDirectiveValues(GraphQLSkipDirective, node, variables)?.if === true ||
        getDirectiveValues(GraphQLIncludeDirective, node, variables)?.if === false;
      const place = skipped ? { ...outer, skipped } : outer;
      if (node.kind === Kind.FIELD) {
        visitField(parent, node, place);
        continue;
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      const typeName = fragment?.typeCondition?.name.value ?? parent.name;
      if (context.oldEnterprise && typeName === "EnterpriseTeam") {
        errors.push({
          extensions: { code: "undefinedType", typeName },
          message: `No such type ${typeName}, so it can't be a fragment condition`,
        });
      } else if (fragment) visit(schema.getType(typeName) ?? parent, fragment.selectionSet, place);
    }
  };

  const root = schema.getQueryType();
  if (root) visit(root, operation.selectionSet, { multiplier: 1, path: [], skipped: false });
  if (nodeCount > NODE_LIMIT) {
    const message = `This query requests up to ${nodeCount.toLocaleString("en-US")} possible nodes which exceeds the maximum limit of 500,000.`;
    errors.push({ type: "MAX_NODE_LIMIT_EXCEEDED", message });
  }
  return {
    errors,
    nodeCount,
    threadsPerPage,
    points: Math.max(1, Math.round(requests / 100)),
    aliases: Math.max(roots.size, lookups.size),
  };
};
