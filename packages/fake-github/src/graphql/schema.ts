import { readFileSync } from "node:fs";
import {
  buildClientSchema,
  type DocumentNode,
  GraphQLError,
  GraphQLInt,
  GraphQLScalarType,
  type GraphQLSchema,
  isEnumType,
  isInterfaceType,
  isObjectType,
  parse,
  validate,
} from "graphql";

let schema: GraphQLSchema | undefined;

export const loadSchema = (): GraphQLSchema => {
  if (schema) return schema;
  // Importing the package would build a second schema, which doubles the start-up time.
  const file = new URL("schema.json", import.meta.resolve("@octokit/graphql-schema"));
  schema = buildClientSchema(JSON.parse(readFileSync(file, "utf8")), { assumeValid: true });
  // GitHub sends ids beyond 32 bits as `Int`. The shared GraphQLInt stays as it is, since the client may use it too.
  const wideInt = new GraphQLScalarType({ name: "Int" });
  for (const type of Object.values(schema.getTypeMap())) {
    if (type.name.startsWith("__")) continue;
    if (isEnumType(type)) type.serialize = String;
    const field = isObjectType(type) || isInterfaceType(type) ? type.getFields().databaseId : undefined;
    if (field?.type === GraphQLInt) field.type = wideInt;
  }
  return schema;
};

export interface WireError {
  message: string;
  type?: string;
  path?: ReadonlyArray<string | number>;
  locations?: GraphQLError["locations"];
  extensions?: Record<string, unknown>;
}

export const undefinedField = (typeName: string, fieldName: string): WireError => ({
  extensions: { code: "undefinedField", typeName, fieldName },
  message: `Field '${fieldName}' doesn't exist on type '${typeName}'`,
});

/** GitHub lets same-named fields of sibling fragments differ in nullability. */
const onlyNullabilityDiffers = ({ message }: GraphQLError): boolean => {
  const conflicts = [...message.matchAll(/return conflicting types "([^"]+)" and "([^"]+)"/g)];
  return conflicts.length > 0 && conflicts.every(([, a, b]) => a?.replaceAll("!", "") === b?.replaceAll("!", ""));
};

const reword = ({ message, locations }: GraphQLError): WireError => {
  const [, field, type] = /^Cannot query field "(\w+)" on type "(\w+)"/.exec(message) ?? [];
  return { ...(field && type ? undefinedField(type, field) : { message }), locations };
};

type Checked = { document: DocumentNode } | { errors: Array<WireError> };

const check = (query: string): Checked => {
  try {
    const document = parse(query);
    const errors = validate(loadSchema(), document).filter((error) => !onlyNullabilityDiffers(error));
    return errors.length > 0 ? { errors: errors.map(reword) } : { document };
  } catch (error) {
    if (error instanceof GraphQLError) return { errors: [reword(error)] };
    throw error;
  }
};

const CACHED_DOCUMENTS = 500;
const documents = new Map<string, Checked>();

export const checkedDocument = (query: string): Checked => {
  const checked = documents.get(query) ?? check(query);
  if (documents.size >= CACHED_DOCUMENTS) documents.clear();
  documents.set(query, checked);
  return checked;
};
