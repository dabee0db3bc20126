import { serveGit } from "@pullscope/fake-server";
import { type Context, visibleRepository } from "./context.ts";
import { type Reply, text } from "./reply.ts";

/** Smart HTTP, for fetching only. */
export const answerGit = async (context: Context, body: Buffer): Promise<Reply> => {
  const { request, viewer } = context;
  const [, owner, name = ""] = request.path.split("/");
  const directory = visibleRepository(context, `${owner}/${name.replace(/\.git$/, "")}`)?.input.gitDirectory;
  // GitHub challenges for a missing repository too, so that a private one cannot be told from it.
  if (!viewer && (request.authorized || !directory)) {
    return { ...text("Authentication failed.", 401), headers: { "www-authenticate": 'Basic realm="GitHub"' } };
  }
  if (!directory) return text("Repository not found.", 404);
  return serveGit(directory, request, body);
};
