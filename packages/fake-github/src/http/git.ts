import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Context, visibleRepository } from "./context.ts";
import { type Reply, text } from "./reply.ts";

const parseCgi = (output: Buffer): Reply => {
  const end = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, end).toString().split("\r\n");
  const { status = "200", ...headers } = Object.fromEntries(
    lines.map((line) => [line.slice(0, line.indexOf(":")).toLowerCase(), line.slice(line.indexOf(":") + 1).trim()]),
  );
  return { status: Number.parseInt(status, 10), headers, body: output.subarray(end + 4) };
};

/** Smart HTTP, for fetching only. */
export const answerGit = async (context: Context, body: Buffer): Promise<Reply> => {
  const { request, viewer } = context;
  const [, owner, name = "", ...rest] = request.path.split("/");
  const directory = visibleRepository(context, `${owner}/${name.replace(/\.git$/, "")}`)?.input.gitDirectory;
  // GitHub challenges for a missing repository too, so that a private one cannot be told from it.
  if (!viewer && (request.authorized || !directory)) {
    return { ...text("Authentication failed.", 401), headers: { "www-authenticate": 'Basic realm="GitHub"' } };
  }
  if (!directory) return text("Repository not found.", 404);
  if ((request.search.service ?? rest[0]) !== "git-upload-pack")
    return text("The fake GitHub only serves fetches.", 403);

  const settings = ["uploadpack.allowFilter=true", "uploadpack.allowAnySHA1InWant=true"];
  const backend = spawn("git", [...settings.flatMap((setting) => ["-c", setting]), "http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      PATH: process.env.PATH,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_PROJECT_ROOT: resolve(directory),
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      PATH_INFO: `/${rest.join("/")}`,
      QUERY_STRING: new URLSearchParams(request.search).toString(),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      CONTENT_LENGTH: String(body.length),
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    },
  });
  // The backend may answer without reading its input; its output says what happened.
  backend.stdin.on("error", () => {}).end(body);
  const [output] = await Promise.all([buffer(backend.stdout), once(backend, "close")]);
  return output.includes("\r\n\r\n") ? parseCgi(output) : text(`git http-backend could not serve ${directory}.`, 500);
};
