// Compares with GitLab's full schema and with recorded replies, for `npm run check:forges`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import * as graphql from "graphql";
import { schemaFor } from "../src/graphql/schema.ts";
import { World } from "../src/world/model.ts";

const fullSchema = (folder) =>
  graphql.buildSchema(gunzipSync(readFileSync(join(folder, "schemas/gitlab-ee.graphql.gz"))).toString(), {
    assumeValid: true,
  });

/** Why GitLab would refuse any of an adapter's queries. */
export const queryProblems = (folder, queries) => {
  const schema = fullSchema(folder);
  return queries.flatMap((query) => graphql.validate(schema, graphql.parse(query)).map(String));
};

/** Every recorded reply as `{ file, path, status, body }`. A single row of a list is given as a list of one. */
export const recordings = (folder) =>
  readdirSync(join(folder, "gitlab")).flatMap((file) => {
    const content = JSON.parse(readFileSync(join(folder, "gitlab", file), "utf8"));
    // The one recording without an address is of this route.
    if (!content[0]?.url) return { file, path: "/projects/1/merge_requests/1/discussions", status: 200, body: content };
    return content.map(({ url, status = 200, body, item }) => {
      const path = new URL(url).pathname.replace("/api/v4", "");
      return { file, path, status, body: body ?? (/\d$/.test(path) ? item : [item]) };
    });
  });

const facts = (type) => {
  const members = graphql.isEnumType(type) ? type.getValues().map(({ name }) => `value ${name}`) : [];
  const fields = Object.values(type.getFields?.() ?? {}).flatMap((field) => [
    `${field.name}: ${field.type}`,
    ...field.args.map((each) => `${field.name}(${each.name}: ${each.type} = ${JSON.stringify(each.defaultValue)})`),
  ]);
  const interfaces = (type.getInterfaces?.() ?? []).map(({ name }) => `implements ${name}`);
  return [type.constructor.name, ...members, ...fields, ...interfaces];
};

export const subsetProblems = (folder) => {
  const full = fullSchema(folder);
  return Object.values(schemaFor(new World({})).getTypeMap()).flatMap((type) => {
    const real = full.getType(type.name);
    if (!real) return `${type.name} does not exist`;
    const known = new Set(facts(real));
    const ours = facts(type);
    const missing = Object.keys(type.getFields?.() ?? {})
      .flatMap((name) =>
        (real.getFields()[name]?.args ?? []).filter(graphql.isRequiredArgument).map((each) => `${name}(${each.name}:`),
      )
      .filter((start) => !ours.some((fact) => fact.startsWith(start)));
    return [
      ...ours.filter((fact) => !known.has(fact)).map((fact) => `${type.name}: GitLab has no ${fact}`),
      ...missing.map((start) => `${type.name}: GitLab requires ${start} …)`),
    ];
  });
};
