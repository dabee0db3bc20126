import {
  type FakeServer,
  json,
  type LoggedRequest,
  type Reply,
  serveGit,
  startFakeServer,
  text,
} from "@pullscope/fake-server";
import { answerGraphql } from "./graphql/execute.ts";
import { schemaFor } from "./graphql/schema.ts";
import type { Options, ProjectInput } from "./inputs.ts";
import { answerRest } from "./rest/routes.ts";
import { visibleProject } from "./world/access.ts";
import { FakeProject } from "./world/handles.ts";
import { type View, World } from "./world/model.ts";

/** A running fake. `reset()` also forgets projects and spent rate limits. */
export interface FakeGitLab extends FakeServer {
  /** With the sub-path. The APIs are under `/api/v4` and at `/api/graphql`. */
  readonly url: string;
  readonly token: string;
  /** `path` may hold subgroups. */
  addProject(path: string, input?: ProjectInput): FakeProject;
}

const isGraphql = ({ path }: LoggedRequest): boolean => path.endsWith("/api/graphql");

const unauthorized = (request: LoggedRequest): Reply =>
  json(isGraphql(request) ? { errors: [{ message: "Invalid token" }] } : { message: "401 Unauthorized" }, 401);

const rateHeaders = (limit: number, used: number, resetMs: number): Record<string, string> => ({
  "ratelimit-limit": String(limit),
  "ratelimit-observed": String(used),
  "ratelimit-remaining": String(Math.max(0, limit - used)),
  "ratelimit-reset": String(Math.ceil(resetMs / 1000)),
  "ratelimit-resettime": new Date(resetMs).toUTCString(),
});

const rateLimited = (limit: number, seconds: number): Reply =>
  text("Retry later\n", 429, {
    ...rateHeaders(limit, limit + 1, Date.now() + seconds * 1000),
    "retry-after": String(seconds),
  });

/** Only git takes a token as a password. */
const tokenOf = ({ credentials }: LoggedRequest, git: boolean): string | undefined => {
  const [scheme, value = ""] = credentials.authorization?.split(" ") ?? [];
  if (git)
    return scheme?.toLowerCase() === "basic"
      ? Buffer.from(value, "base64")
          .toString()
          .replace(/^[^:]*:/, "")
      : undefined;
  return (
    credentials["private-token"] ??
    credentials.private_token ??
    (scheme?.toLowerCase() === "bearer" ? value : credentials.access_token)
  );
};

const answerGit = (view: View, path: string, request: LoggedRequest, body: Buffer): Reply | Promise<Reply> => {
  const directory = visibleProject(view, path)?.input.gitDirectory;
  if (!view.viewer && (request.credentials.authorization || !directory))
    return text("HTTP Basic: Access denied.", 401, { "www-authenticate": 'Basic realm="GitLab"' });
  return directory ? serveGit(directory, request, body) : text("The project could not be found.", 404);
};

/** Starts a GitLab on a free loopback port, for tests of what reads one. */
export const startFakeGitLab = async (options: Options = {}): Promise<FakeGitLab> => {
  const prefix = `/${options.subPath ?? ""}`.replace(/^\/+/, "/").replace(/\/$/, "");
  const tokens = new Map(Object.entries(options.tokens ?? { "fake-gitlab-token": { username: "viewer" } }));
  const world = new World(options);
  const schema = schemaFor(world);
  const windows = new Map<string | undefined, { used: number; endsAt: number }>();

  const throttled = (viewer: string | undefined, reply: () => Reply): Reply => {
    if (options.rateLimit === null) return reply();
    const limit = options.rateLimit ?? (viewer ? 2000 : 500);
    const last = windows.get(viewer);
    const window = last && last.endsAt > Date.now() ? last : { used: 0, endsAt: Date.now() + 60_000 };
    windows.set(viewer, window);
    if (++window.used > limit) return rateLimited(limit, Math.ceil((window.endsAt - Date.now()) / 1000));
    const answered = reply();
    return { ...answered, headers: { ...rateHeaders(limit, window.used, window.endsAt), ...answered.headers } };
  };

  const answer = (request: LoggedRequest, body: Buffer): Reply | Promise<Reply> => {
    const path = request.path.startsWith(`${prefix}/`) ? request.path.slice(prefix.length) : "";
    const repository = /^\/(?!api\/)(.+?)(?:\.git)?\/(?:info\/refs|git-\w+-pack)$/.exec(path)?.[1];
    const token = tokenOf(request, repository !== undefined);
    const account = tokens.get(token ?? "");
    const view = { world, viewer: account?.username };
    if (repository) return answerGit(view, repository, request, body);
    if (path !== "/api/graphql" && !path.startsWith("/api/v4/"))
      return text("<html><h1>Page not found</h1></html>", 404, { "content-type": "text/html" });
    if (token && !account) return unauthorized(request);
    const scopes = account?.scopes ?? ["read_api"];
    if (!scopes.includes("api") && !scopes.includes("read_api") && !path.endsWith("/personal_access_tokens/self"))
      return isGraphql(request)
        ? unauthorized(request)
        : json({ error: "insufficient_scope", scope: "api read_api" }, 403);
    return throttled(view.viewer, () =>
      isGraphql(request)
        ? answerGraphql(view, schema, request)
        : answerRest({ ...view, request, scopes }, path.slice("/api/v4".length)),
    );
  };

  const server = await startFakeServer({
    answer,
    unauthorized,
    rateLimited: (_request, seconds = 60) => rateLimited(options.rateLimit ?? 2000, seconds),
    latencyMs: options.latencyMs,
  });
  world.url = server.origin + prefix;
  const [token = ""] = tokens.keys();
  return {
    ...server,
    url: world.url,
    token,
    addProject: (path, input = {}) => new FakeProject(world, path, input),
    reset: () => {
      server.reset();
      for (const each of [windows, world.projects, world.paths, world.pipelines, world.jobs]) each.clear();
    },
  };
};
