import type { Context } from "../http/context.ts";
import { json, notFound, problem, type Reply, text } from "../http/reply.ts";
import { children, communityFile, type Entry, findEntry } from "../world/contents.ts";
import { requiredChecks } from "../world/merge-state.ts";
import type { Repository } from "../world/repository.ts";
import { branchRules } from "../world/rules.ts";
import { paginate, type Route } from "./route.ts";
import { commitShape, fullRepositoryShape, licenseShape, repositoryUrl } from "./shapes.ts";

const branch = (context: Context, repository: Repository, name = ""): Reply => {
  const tip = repository.branchTip(name);
  if (!tip) return problem(404, "Branch not found");
  const rule = repository.protection(name);
  const checks = requiredChecks(rule ?? {});
  const self = `${repositoryUrl(context, repository)}/branches/${name}`;
  return json({
    name,
    commit: commitShape(context, tip),
    protected: rule !== undefined || repository.rulesets(name).length > 0,
    protection: {
      enabled: rule !== undefined,
      required_status_checks: {
        enforcement_level: checks.length === 0 ? "off" : rule?.viewerCanBypass ? "non_admins" : "everyone",
        contexts: checks.map((check) => check.context),
        checks: checks.map(({ context, appId }) => ({ context, app_id: appId ?? null })),
      },
    },
    protection_url: `${self}/protection`,
    _links: { self, html: `${repository.url}/tree/${name}` },
  });
};

/** REST leaves out what GraphQL gives as null. */
const snakeCased = (value: unknown): unknown => {
  if (Array.isArray(value)) return value.map(snakeCased);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).filter(([key, field]) => key !== "__typename" && field !== null);
  return Object.fromEntries(
    entries.map(([key, field]) => [key.replace(/[A-Z]/g, "_$&").toLowerCase(), snakeCased(field)]),
  );
};

const rules = (context: Context, repository: Repository, name = ""): Reply =>
  paginate(context, branchRules(repository, name), ({ type, parameters, rulesetId }) => ({
    type: type.toLowerCase(),
    parameters: snakeCased(parameters),
    ruleset_id: rulesetId,
    ruleset_source_type: "Repository",
    ruleset_source: repository.nameWithOwner,
  }));

const entryShape = (context: Context, repository: Repository, { name, path, sha, size, text }: Entry) => {
  const url = `${repositoryUrl(context, repository)}/contents/${encodeURI(path)}`;
  const html_url = `${repository.url}/blob/${repository.defaultBranch}/${encodeURI(path)}`;
  const links = { url, html_url, git_url: null, download_url: null, _links: { self: url, html: html_url, git: null } };
  return { type: text === undefined ? "dir" : "file", name, path, sha, size, ...links };
};

const contents = (context: Context, repository: Repository, entry: Entry | undefined): Reply => {
  if (!entry) return notFound();
  if (entry.text === undefined)
    return json(children(repository, entry.path).map((child) => entryShape(context, repository, child)));
  if (context.request.headers.accept?.includes(".raw")) return text(entry.text);
  const content = Buffer.from(entry.text)
    .toString("base64")
    .replace(/.{1,60}/g, "$&\n");
  return json({ ...entryShape(context, repository, entry), encoding: "base64", content });
};

const communityProfile = (context: Context, repository: Repository): Reply | undefined => {
  if (repository.input.parent) return undefined;
  const file = (stem: string) => {
    const entry = communityFile(repository, stem);
    if (!entry) return null;
    const { url, html_url } = entryShape(context, repository, entry);
    return { url, html_url };
  };
  const conduct = file("code_of_conduct");
  const files = {
    code_of_conduct: conduct && { ...conduct, key: "other", name: "Other" },
    code_of_conduct_file: conduct,
    contributing: file("contributing"),
    issue_template: file("issue_template"),
    pull_request_template: file("pull_request_template"),
    readme: file("readme"),
    license: licenseShape(repository),
  };
  const present = Object.values(files).filter(Boolean).length;
  return json({
    health_percentage: Math.round((100 * present) / Object.keys(files).length),
    description: repository.input.description ?? null,
    documentation: null,
    updated_at: null,
    files,
  });
};

export const REPOSITORY_ROUTES: Array<Route> = [
  [/^$/, (context, repository) => json(fullRepositoryShape(context, repository))],
  [/^\/languages$/, (_, { languages }) => json(Object.fromEntries(languages))],
  [/^\/topics$/, (_, { input }) => json({ names: input.topics ?? [] })],
  [/^\/branches\/(.+)$/, branch],
  [/^\/rules\/branches\/(.+)$/, rules],
  [
    /^\/contents(?:\/|$)(.*)$/,
    (context, repository, path = "") => contents(context, repository, findEntry(repository, path)),
  ],
  [/^\/readme$/, (context, repository) => contents(context, repository, communityFile(repository, "readme"))],
  [/^\/community\/profile$/, communityProfile],
];
