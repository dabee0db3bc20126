// Checks the GitLab adapter's queries against the full schema, and its decoders against recordings of the service.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { queryProblems, recordings } from "../../packages/fake-gitlab/test/reference.ts";
import * as Rows from "../../packages/gitlab-adapter/src/api/rows.ts";
import * as Select from "../../packages/gitlab-adapter/src/api/selections.ts";

const fromAdapter = createRequire(new URL("../../packages/gitlab-adapter/", import.meta.url));
const Schema = await import(pathToFileURL(fromAdapter.resolve("effect/Schema")).href);

const LIST = { state: "opened", size: 100, after: "cursor" } as const;

const selections = () => {
  const fixed = Object.values(Select).filter((it): it is Select.Part => typeof it === "object" && "select" in it);
  const made = [Select.basePipeline("main", 0), Select.issueStates(["1"]), Select.lowerLayers(["one"])];
  const of = (kind: Select.Threads["kind"], parts: Array<Select.Part>) =>
    [...parts, Select.header(kind), Select.discussionPage(null), Select.threadList(kind, LIST)].map((part) =>
      Select.projectQuery(["group/project"], [part], { kind, iids: [1] }),
    );
  return [
    ...of("pull_request", [...fixed, ...made]),
    ...of("issue", [Select.DISCUSSIONS]),
    Select.projectQuery(["group/one", "group/two"], fixed, { kind: "pull_request", iids: [1] }),
    Select.myList("author", LIST),
    Select.myList("reviewer", LIST),
  ];
};

const DECODERS = [
  [/^\/projects\/[^/]+$/, Rows.Project],
  [/\/(issues|merge_requests)(\/\d+)?$/, Rows.Thread],
  [/\/discussions$/, Rows.Discussion],
  [/\/notes$/, Rows.Note],
  [/\/approvals$/, Rows.Approvals],
  [/\/pipelines(\/\d+)?$/, Rows.Pipeline],
  [/\/(jobs|statuses)$/, Rows.Job],
] as const;

const decodeRecordings = async (folder: string) =>
  recordings(folder).flatMap(({ file, path, status, body }) => {
    if (status !== 200) return [];
    const schema = DECODERS.find(([route]) => route.test(path))?.[1];
    if (!schema) return [`${file}: ${path} is matched with no decoder`];
    return [body].flat().flatMap((row) => {
      const { failure } = Schema.decodeUnknownResult(schema)(row);
      return failure ? [`${file}, ${path}: ${failure.message}`] : [];
    });
  });

export const checks = {
  "The GitLab adapter's queries fit GitLab's schema": async (folder: string) =>
    queryProblems(
      folder,
      selections().map((select) => `query { ${select((field) => field)} }`),
    ),
  "The GitLab adapter decodes the recordings": decodeRecordings,
};
