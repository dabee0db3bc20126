import * as Stream from "effect/Stream";
import { type Api, projectRoute } from "../api/api.ts";
import { errors } from "../errors.ts";
import type { JobPlace } from "../job-links.ts";

export const readJobLog = (api: Api, { project, id }: JobPlace) =>
  api.transport.streamLog(api.route(`${projectRoute(project)}/jobs/${id}/trace`, `the log of job ${id}`)).pipe(
    Stream.mapError((error) => {
      if (error.reason === "token_required")
        return errors.logRefused("GitLab gives logs only to a token, even for a public project. Set GITLAB_TOKEN.");
      if (error.reason === "forbidden")
        return errors.logRefused("GitLab needs a token with the read_api scope, of someone who may see the pipeline.");
      return error.reason === "not_found"
        ? errors.unavailable("log_not_found", `Not found: GitLab has no log of job ${id} in ${api.nameOf(project)}.`)
        : error;
    }),
  );
