import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Reply, text } from "./reply.ts";
import type { LoggedRequest } from "./server.ts";

type GitRequest = Pick<LoggedRequest, "method" | "path" | "search" | "headers">;

/** Answers a fetch by git from the repository in `directory`, once the caller has been let in. Needs `git` on the `PATH`. */
export const serveGit = async (directory: string, request: GitRequest, body: Buffer): Promise<Reply> => {
  const advertising = request.path.endsWith("/info/refs") && request.search.service === "git-upload-pack";
  if (!advertising && !request.path.endsWith("/git-upload-pack")) return text("The fake only serves fetches.", 403);

  const settings = ["-c", "uploadpack.allowFilter=true", "-c", "uploadpack.allowAnySHA1InWant=true"];
  const backend = spawn("git", [...settings, "http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      PATH: process.env.PATH,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_PROJECT_ROOT: resolve(directory),
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      PATH_INFO: advertising ? "/info/refs" : "/git-upload-pack",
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
  const end = output.indexOf("\r\n\r\n");
  if (end < 0) return text(`git http-backend could not serve ${directory}.`, 500);
  const lines = output.subarray(0, end).toString().split("\r\n");
  const fields = lines.map((line) => line.split(": ")).map(([name = "", value]) => [name.toLowerCase(), value]);
  const { status = "200", ...headers } = Object.fromEntries(fields);
  return { status: Number.parseInt(status, 10), headers, body: output.subarray(end + 4) };
};
