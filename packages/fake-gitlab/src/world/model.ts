import { createHash } from "node:crypto";
import type * as Input from "../inputs.ts";

export interface Project {
  id: number;
  path: string;
  input: Input.ProjectInput;
  createdAt: number;
  issues: Map<number, Issue>;
  mergeRequests: Map<number, MergeRequest>;
  lastIid: { Issue: number; MergeRequest: number; Pipeline: number };
}

export interface Note extends Input.NoteInput {
  id: number;
  author: string;
  at: number;
  updatedAt: number;
}

export interface Discussion extends Omit<Input.DiscussionInput, "notes"> {
  id: string;
  /** False for a lone comment or system note. */
  resolvable: boolean;
  notes: Array<Note>;
}

interface Shared {
  id: number;
  iid: number;
  project: Project;
  title: string;
  author: string;
  state: string;
  createdAt: number;
  updatedAt: number;
  closedAt: number | null;
  discussions: Array<Discussion>;
  stateEvents: Array<{ id: number; state: string; user: string; at: number; source?: MergeRequest | undefined }>;
}

export interface Issue extends Shared {
  kind: "Issue";
  input: Input.IssueInput;
  duplicateOf?: Issue | undefined;
  movedTo?: Issue;
}

export interface MergeRequest extends Shared {
  kind: "MergeRequest";
  input: Input.MergeRequestInput;
  source: Project | null;
  mergedAt: number | null;
  /** Oldest first. */
  commits: Array<{ sha: string; at: number }>;
  pipelines: Array<Pipeline>;
}

export type Thread = Issue | MergeRequest;

export interface Pipeline {
  id: number;
  iid: number;
  project: Project;
  input: Input.PipelineInput;
  sha: string;
  /** The merge request's head when it started. */
  sourceSha: string;
  ref: string;
  source: string;
  at: number;
  jobs: Array<Job>;
}

export interface Job {
  id: number;
  pipeline: Pipeline;
  input: Input.JobInput;
  kind: "build" | "bridge" | "external";
  downstream: Pipeline | null;
}

export const shaOf = (seed: unknown): string => createHash("sha1").update(String(seed)).digest("hex");

export class World {
  readonly options: Input.Options;
  readonly enterprise: boolean;
  readonly version: string;
  /** With the sub-path. */
  url = "";
  readonly projects = new Set<Project>();
  /** In lower case. A moved project keeps its old paths. */
  readonly paths = new Map<string, Project>();
  readonly pipelines = new Map<number, Pipeline>();
  readonly jobs = new Map<number, Job>();
  readonly users = new Map<string, number>();
  // Job ids on gitlab.com are past 2^32.
  #lastId = { small: 1000, large: 2 ** 33 };
  #lastTime = 0;

  constructor(options: Input.Options) {
    this.options = options;
    this.enterprise = options.edition !== "ce";
    this.version = options.version ?? "18.8.0";
  }

  id(size: "small" | "large" = "small"): number {
    return ++this.#lastId[size];
  }

  /** The time given, or else now, which is never the same twice. */
  time(given?: string): number {
    if (given === undefined) {
      this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
      return this.#lastTime;
    }
    if (Number.isNaN(Date.parse(given))) throw new Error(`"${given}" is not a time. Give it in ISO 8601.`);
    return Date.parse(given);
  }

  since(version: string): boolean {
    return this.version.localeCompare(version, "en", { numeric: true }) >= 0;
  }

  userId(username: string): number {
    const id = this.users.get(username) ?? this.users.size + 1;
    this.users.set(username, id);
    return id;
  }

  find(pathOrId: string): Project | undefined {
    const project = this.paths.get(pathOrId.toLowerCase()) ?? [...this.projects].find(({ id }) => `${id}` === pathOrId);
    return project && this.projects.has(project) ? project : undefined;
  }

  require(path: string): Project {
    const project = this.find(path);
    if (!project) throw new Error(`The fake GitLab has no project ${path}. Add it first.`);
    return project;
  }

  threadUrl({ kind, project, iid }: Thread): string {
    const issues = this.since("18.10") ? "work_items" : "issues";
    return `${this.url}/${project.path}/-/${kind === "Issue" ? issues : "merge_requests"}/${iid}`;
  }
}

/** The world as one caller sees it. `viewer` is undefined without a token. */
export interface View {
  world: World;
  viewer: string | undefined;
}
