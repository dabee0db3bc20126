import { withoutCredentials } from "@pullscope/core";

/** A ref becomes its item's key, so its credentials are dropped as it comes in. */
export const cleanRefs = (refs: ReadonlyArray<string>): Array<string> => refs.map(withoutCredentials);

const cleanField = (value: unknown): unknown =>
  typeof value === "string" ? withoutCredentials(value) : Array.isArray(value) ? value.map(cleanField) : value;

/** The same for the fields of a query that hold refs. */
export const cleanRefsIn = <Query extends object>(query: Query, ...fields: Array<keyof Query>): Query => ({
  ...query,
  ...Object.fromEntries(fields.filter((field) => field in query).map((field) => [field, cleanField(query[field])])),
});
