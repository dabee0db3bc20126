import { startFakeGitLab } from "../../packages/fake-gitlab/src/index.ts";
import { recordings, subsetProblems } from "../../packages/fake-gitlab/test/reference.ts";

/** Fields that are newer than the recordings of their route, or that need a case which none of them shows. */
const UNRECORDED =
  /\.(open_issues_count|issue_type|closed_as_duplicate_of|internal|failure_reason|pipeline\.(iid|project_id|source))$|discussions.*\.confidential$|\/notes\[\]\.(resolved|resolved_by|position)$/;

/** Adds the JSON types that occur at each place in `value`. */
const collect = (types: Map<string, Set<string>>, place: string, value: unknown): void => {
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  types.set(place, (types.get(place) ?? new Set<string>()).add(type));
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value))
    collect(types, type === "array" ? `${place}[]` : `${place}.${key}`, inner);
};

const replyProblems = async (folder: string): Promise<Array<string>> => {
  const gitlab = await startFakeGitLab();
  const project = gitlab.addProject("group/project", { members: { viewer: 30 }, approvalsRequired: 1 });
  const notes = [{ body: "Text" }];
  project.addIssue({ notes, description: "Text", state: "closed" });
  const request = project.addMergeRequest({
    notes,
    approvedBy: ["reviewer"],
    discussions: [{ path: "a", line: 1, notes }],
    pipeline: {
      jobs: [
        { name: "test", status: "failed" },
        { name: "outside", externalUrl: null },
      ],
    },
  });
  const get = async (path: string) =>
    (await fetch(`${gitlab.url}/api/v4${path}`, { headers: { "private-token": gitlab.token } })).json();
  try {
    const pipeline = (await get(`/projects/${project.id}/merge_requests/1`)).head_pipeline.id;
    const recorded = new Map<string, Set<string>>();
    const faked = new Map<string, Set<string>>();
    for (const { path, status, body } of recordings(folder)) {
      const route = path
        .replace(/^\/projects\/[^/]+/, `/projects/${project.id}`)
        .replace(/(issues|merge_requests)\/\d+/, status === 404 ? "$1/999" : "$1/1")
        .replace(/commits\/\w+/, `commits/${request.headSha}`)
        .replace(/pipelines\/\d+/, `pipelines/${pipeline}`)
        // A project's jobs have the form of a pipeline's.
        .replace(/\/jobs$/, `/pipelines/${pipeline}/jobs`);
      collect(recorded, route, body);
      if (!faked.has(route)) collect(faked, route, await get(route));
    }
    if (recorded.size === 0) return ["There are no recordings."];
    return [...faked].flatMap(([place, types]) => {
      const real = recorded.get(place);
      if (!real) {
        const inObject = !place.endsWith("[]") && recorded.get(place.replace(/\.\w+$/, ""))?.has("object");
        return inObject && !UNRECORDED.test(place) && !/head_pipeline\.(iid|project_id|source)$/.test(place)
          ? `${place} is in no recording`
          : [];
      }
      const comparable = [...real].some((type) => type !== "null");
      const wrong = [...types].filter((type) => comparable && type !== "null" && !real.has(type));
      return wrong.map((type) => `${place} is ${type}, but was recorded as ${[...real]}`);
    });
  } finally {
    await gitlab.close();
  }
};

export const checks = {
  "The fake GitLab's schema is a subset of GitLab's": async (folder: string) => subsetProblems(folder),
  "The fake GitLab's REST replies have the recorded shapes": replyProblems,
};
