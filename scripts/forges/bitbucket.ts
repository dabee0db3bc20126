// Compares the fake Bitbucket's replies with Atlassian's Swagger description and with recordings of the service.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import * as adapter from "../../packages/bitbucket-adapter/src/replies.ts";
import { startFakeBitbucket } from "../../packages/fake-bitbucket/src/index.ts";

const Schema = await import(
  pathToFileURL(createRequire(new URL("../../packages/bitbucket-adapter/", import.meta.url)).resolve("effect/Schema"))
    .href
);
const { Ajv } = createRequire(new URL("../../packages/fake-bitbucket/", import.meta.url))("ajv");

const REPOSITORY = "/repositories/{workspace}/{repo_slug}";
const PULL = `${REPOSITORY}/pullrequests/{pull_request_id}`;
const PIPELINE = `${REPOSITORY}/pipelines/{pipeline_uuid}`;

/** A route in the Swagger's spelling, its recordings, and the schema to use where the Swagger gives that route none. */
const ROUTES: Array<[route: string, recordings?: Array<string>, definition?: string]> = [
  ["/user"],
  ["/user/workspaces"],
  ["/workspaces/{workspace}/pullrequests/{selected_user}"],
  ["/repositories/{workspace}"],
  [REPOSITORY],
  [`${REPOSITORY}/src/{commit}/{path}`],
  [`${REPOSITORY}/commit/{commit}`],
  [`${REPOSITORY}/commit/{commit}/statuses`],
  [`${REPOSITORY}/pullrequests`, ["pr-list"]],
  [`${REPOSITORY}/pullrequests?fields=%2Bvalues.reviewers`, ["pr-list-by-branch"]],
  [PULL, ["pr-draft-toggled", "pr-approved"]],
  [`${PULL}/comments`, ["comments-2026", "comments-on-files"]],
  [`${PULL}/tasks`],
  [`${PULL}/statuses`, ["build-status"]],
  [`${PULL}/activity`, ["pr-activity"]],
  [`${PULL}/commits`, [], "paginated_changeset"],
  [`${PULL}/diffstat`, ["diffstat"], "paginated_diffstats"],
  [`${REPOSITORY}/pipelines`, ["pipelines"]],
  [PIPELINE],
  [`${PIPELINE}/steps`, ["pipeline-steps"]],
  ["scope error", ["error-scopes"]],
];

/** Recorded, and left out on purpose: branch pipelines, a branch's own links and strategies. */
const NOT_MODELLED = /^\.target\.ref_name|\.branch\.(links|sync_strategies)/;

const readReplies = async () => {
  const bitbucket = await startFakeBitbucket();
  try {
    const repository = bitbucket.addRepository("acme/widgets", { files: { "docs/a.md": "", "docs/b/c.md": "" } });
    const pull = repository.addPullRequest({
      reviewers: ["reviewer"],
      reviews: [{ user: "reviewer", state: "approved" }],
      comments: [{}, { inline: { path: "a", to: 1 }, resolved: true, replies: [{ deleted: true }] }],
      tasks: [{ resolved: true }],
      files: [{ path: "a" }, { path: "b", status: "added" }, { path: "c", status: "removed" }],
      statuses: [{ key: "ci" }],
      pipelines: [{ steps: [{ name: "Test", state: "FAILED" }, { state: "NOT_RUN" }] }, { state: "HALTED" }],
    });
    pull.addTask({ comment: pull.addComment({}) });
    const values: Record<string, string> = {
      workspace: "acme",
      repo_slug: "widgets",
      selected_user: bitbucket.viewer.uuid,
      commit: pull.headSha,
      path: "docs",
    };
    const replies = new Map();
    for (const [route] of ROUTES) {
      const refused = route === "scope error";
      const token = bitbucket.addToken({ kind: "oauth", ...(refused && { scopes: ["read:pipeline:bitbucket"] }) });
      const path = refused ? "/user" : route.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "1");
      const reply = await fetch(bitbucket.url + path, { headers: { authorization: `Bearer ${token}` } });
      if (reply.status !== (refused ? 403 : 200)) throw new Error(`The fake answered ${route} with ${reply.status}.`);
      replies.set(route, await reply.json());
    }
    return replies;
  } finally {
    await bitbucket.close();
  }
};

/** The Swagger wants a `type` on these, which the service is not known to send. */
const UNTYPED = ["parent", "comment", "resolution", "links", "self", "steps"];

/** Without nulls: the Swagger marks nothing as nullable, though recordings hold them. */
const asDescribed = (reply: unknown) =>
  JSON.parse(JSON.stringify(reply), (key, value) =>
    UNTYPED.includes(key) ? { type: key, ...value } : (value ?? undefined),
  );

const againstSwagger = async (folder: string) => {
  const swagger = JSON.parse(
    gunzipSync(readFileSync(join(folder, "schemas/bitbucket-cloud.swagger.json.gz"))).toString(),
  );
  // It closes a task's schema in each part of an `allOf`, which no task can satisfy.
  const opened = (key: string, value: unknown) => (key === "additionalProperties" ? undefined : value);
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, allErrors: true });
  ajv.addSchema({ definitions: JSON.parse(JSON.stringify(swagger.definitions), opened) }, "swagger");
  const replies = await readReplies();
  return ROUTES.flatMap(([route, recordings, definition]) => {
    const described = swagger.paths[route.replace(/\?.*/, "")]?.get.responses[200]?.schema?.$ref;
    const schema = definition ? `#/definitions/${definition}` : described;
    if (!schema) return recordings ? [] : [`${route}: the Swagger has no schema for it`];
    return ajv.validate(`swagger${schema}`, asDescribed(replies.get(route))) ? [] : [`${route}: ${ajv.errorsText()}`];
  });
};

/** Each leaf as `path: type`. A null says nothing of its type. */
const leaves = (value: unknown, path = ""): Array<string> => {
  if (value === null) return [`${path}: `];
  if (Array.isArray(value)) return value.flatMap((each) => leaves(each, `${path}[]`));
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, child]) => leaves(child, `${path}.${key}`));
};

/** A recording is a body, a list of rows, or a list of exchanges that hold either. */
const rowsOf = (recorded: unknown) =>
  [recorded].flat().flatMap((entry) => {
    const { body, item } = Object(entry);
    const held = body ?? item ?? entry;
    return held.values ?? held;
  });

const againstRecordings = async (folder: string) => {
  const replies = await readReplies();
  const names = ROUTES.flatMap(([, recordings = []]) => recordings.map((name) => `${name}.json`));
  const unread = readdirSync(join(folder, "bitbucket")).filter((file) => !names.includes(file));
  const missing = ROUTES.flatMap(([route, recordings = []]) => {
    const served = rowsOf(replies.get(route)).flatMap((row) => leaves(row));
    return recordings.flatMap((name) => {
      const rows = rowsOf(JSON.parse(readFileSync(join(folder, "bitbucket", `${name}.json`), "utf8")));
      return [...new Set(rows.flatMap((row) => leaves(row)))]
        .filter((leaf) => !NOT_MODELLED.test(leaf) && !served.some((ours) => ours.startsWith(leaf)))
        .map((leaf) => `${route} lacks ${leaf}, which ${name}.json has`);
    });
  });
  return [...missing, ...unread.map((file) => `${file} is matched with no route`)];
};

/** What the adapter reads each recording as. */
const DECODERS = {
  "pr-list": adapter.Pull,
  "pr-list-by-branch": adapter.Pull,
  "pr-draft-toggled": adapter.Pull,
  "pr-approved": adapter.Pull,
  "comments-2026": adapter.PullComment,
  "comments-on-files": adapter.PullComment,
  "build-status": adapter.Status,
  "pr-activity": adapter.Event,
  diffstat: adapter.DiffStat,
  pipelines: adapter.Pipeline,
  "pipeline-steps": adapter.Step,
  "error-scopes": adapter.Refusal,
};

const decodeRecordings = async (folder: string) =>
  Object.entries(DECODERS).flatMap(([name, schema]) => {
    const rows = rowsOf(JSON.parse(readFileSync(join(folder, "bitbucket", `${name}.json`), "utf8")));
    if (rows.length === 0) return [`${name}.json holds no row`];
    return rows.flatMap((row, index) => {
      const { failure } = Schema.decodeUnknownResult(schema)(row);
      return failure ? [`${name}.json, row ${index}: ${failure.message}`] : [];
    });
  });

export const checks = {
  "The Bitbucket adapter decodes the recordings": decodeRecordings,
  "The fake Bitbucket's replies fit the Swagger description": againstSwagger,
  "The fake Bitbucket serves the fields of the recordings": againstRecordings,
};
