import type { RepositoryRef } from "@pullscope/core";
import { HOST } from "./settings.ts";

/** A run of Bitbucket Pipelines, or one step of it. */
export interface PipelineLink {
  /** A fork's, where the pipeline ran there. */
  readonly repository: RepositoryRef;
  /** Its number or its UUID. */
  readonly pipeline: string;
  readonly step: string | undefined;
}

const UUID = "\\{[\\w-]+\\}";
const PAGE = new RegExp(
  `^/(\\w[\\w.-]*)/(\\w[\\w.-]*)/(?:addon/pipelines/home#!|pipelines)/results/(\\d+|${UUID})(?:/runs/\\d+)?(?:/steps/(${UUID}))?(?:[/?#]|$)`,
);

/** `hosts` are those whose pages are Bitbucket's. Older links keep the run's number in the fragment. */
export const parsePipelineLink = (link: string, hosts: ReadonlyArray<string>): PipelineLink | null => {
  const address = link.includes("://") ? link : `https://${link}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url === null || !hosts.includes(url.host.replace(/^www\./, ""))) return null;
  const page = (url.pathname + url.hash).replace(/%7B/gi, "{").replace(/%7D/gi, "}");
  const [, owner, name, pipeline, step] = PAGE.exec(page) ?? [];
  return owner && name && pipeline
    ? { repository: { forge: "bitbucket", host: HOST, owner, name }, pipeline, step }
    : null;
};
