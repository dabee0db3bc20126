import type { GitLabServer } from "./servers.ts";

/** Marks the checks that are jobs, and so have a log. Trigger jobs and external statuses have none. */
export const JOB_SLUG = "gitlab-ci";

export interface JobPlace {
  /** A fork's pipeline, or a downstream one, is not in the merge request's project. */
  readonly project: string;
  readonly id: number;
}

const JOB_PAGE = /^((?:\/[\w.][\w.-]*){2,}?)(?:\/-)?\/(?:jobs|builds)\/(\d{1,15})(?:\/raw|\/viewer)?\/?$/;

/** The job whose page on this server is `link`. */
export const jobAt = ({ host, aliases }: GitLabServer, link: string): JobPlace | null => {
  const address = link.includes("://") ? link : `https://${link}`;
  if (!URL.canParse(address)) return null;
  const url = new URL(address);
  const place = url.host + url.pathname;
  const root = [host, ...aliases].find((name) => place.toLowerCase().startsWith(`${name}/`));
  const [, project, id] = (root && JOB_PAGE.exec(place.slice(root.length))) || [];
  return project === undefined ? null : { project: project.slice(1), id: Number(id) };
};
