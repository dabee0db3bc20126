import type * as Input from "../inputs.ts";
import { linked } from "./access.ts";
import {
  addBranchPipeline,
  addCommit,
  addDiscussion,
  addIssue,
  addMergeRequest,
  addPipeline,
  edit,
  newNote,
  setState,
} from "./changes.ts";
import { headSha } from "./merging.ts";
import type { Issue, Job, MergeRequest, Pipeline, Project, Thread, World } from "./model.ts";

const found = <T>(value: T | undefined, what: string): T => {
  if (value === undefined) throw new Error(`The fake GitLab has no ${what}. Add it first.`);
  return value;
};

/** How a system note of `within` names another thread. */
const reference = (thread: Thread, within?: Thread): string =>
  `${thread.project === within?.project ? "" : thread.project.path}${thread.kind === "Issue" ? "#" : "!"}${thread.iid}`;

class FakeThread<T extends Thread> {
  protected readonly world: World;
  protected readonly thread: T;

  constructor(world: World, thread: T) {
    this.world = world;
    this.thread = thread;
  }

  get iid(): number {
    return this.thread.iid;
  }

  get url(): string {
    return this.world.threadUrl(this.thread);
  }

  /** Replaces the fields given, but adds `notes`, `discussions` and `pipeline`. Pass `updatedAt` to keep it from moving. */
  update(input: T["input"]): void {
    edit(this.world, this.thread, input);
  }

  /** Returns the note's id. `replyTo` is a discussion's id. */
  addNote(input: Input.NoteInput, replyTo?: string): number {
    const note = newNote(this.world, input);
    const discussion = replyTo
      ? this.#discussion(replyTo)
      : addDiscussion(this.world, this.thread, { notes: [] }, false);
    discussion.notes.push(note);
    if (replyTo) discussion.resolvable = true;
    this.#touch(note.at);
    return note.id;
  }

  /** Returns the discussion's id. */
  addDiscussion(input: Input.DiscussionInput): string {
    this.#touch(this.world.time());
    return addDiscussion(this.world, this.thread, input, true).id;
  }

  /** Leaves `updated_at` alone, like `deleteNote`. */
  resolve(discussionId: string, resolved = true): void {
    this.#discussion(discussionId).resolved = resolved;
  }

  editNote(id: number, body: string): void {
    const note = found(
      this.thread.discussions.flatMap(({ notes }) => notes).find((each) => each.id === id),
      `note ${id}`,
    );
    Object.assign(note, { body, updatedAt: this.world.time() });
    this.#touch(note.updatedAt);
  }

  deleteNote(id: number): void {
    for (const discussion of this.thread.discussions)
      discussion.notes = discussion.notes.filter((note) => note.id !== id);
    this.thread.discussions = this.thread.discussions.filter(({ notes }) => notes.length > 0);
  }

  close(by?: string): void {
    setState(this.world, this.thread, "closed", { by });
  }

  reopen(by?: string): void {
    setState(this.world, this.thread, "opened", { by });
  }

  delete(): void {
    const { kind, project, iid } = this.thread;
    (kind === "Issue" ? project.issues : project.mergeRequests).delete(iid);
  }

  /** Adds the system note that GitLab writes when `from` names this thread. */
  mention(from: FakeThread<Thread>): void {
    const source = from.thread;
    if (source.kind === "MergeRequest" && this.thread.kind === "Issue")
      source.input.mentions = [...(source.input.mentions ?? []), reference(this.thread)];
    const body = `mentioned in ${source.kind === "Issue" ? "issue" : "merge request"} ${reference(source, this.thread)}`;
    this.addNote({ system: "cross_reference", author: source.author, body });
  }

  #discussion(id: string) {
    return found(
      this.thread.discussions.find((each) => each.id === id),
      `discussion ${id}`,
    );
  }

  /** A note within a minute of the last change does not count as one. */
  #touch(at: number): void {
    if (at - this.thread.updatedAt > 60_000) this.thread.updatedAt = at;
  }
}

/** Changes an issue while it is served. */
export class FakeIssue extends FakeThread<Issue> {
  override reopen(by?: string): void {
    this.thread.duplicateOf = undefined;
    super.reopen(by);
  }

  closeAsDuplicateOf(original: FakeIssue): void {
    this.thread.duplicateOf = original.thread;
    const note = { system: "duplicate", author: "maintainer" };
    this.addNote({ ...note, body: `marked this issue as a duplicate of ${reference(original.thread, this.thread)}` });
    original.addNote({
      ...note,
      body: `marked ${reference(this.thread, original.thread)} as a duplicate of this issue`,
    });
    this.close();
  }

  /** Closes this issue, which stays readable, and returns its copy in the project at `path`. */
  move(path: string): FakeIssue {
    const { iid: _iid, updatedAt: _updatedAt, ...input } = this.thread.input;
    const copy = addIssue(this.world, this.world.require(path), { ...input, title: this.thread.title });
    this.thread.movedTo = copy;
    this.addNote({ system: "moved", author: "maintainer", body: `moved to ${reference(copy, this.thread)}` });
    this.close();
    return new FakeIssue(this.world, copy);
  }
}

const jobsUnder = (pipeline: Pipeline | null | undefined): Array<Job> =>
  pipeline?.jobs.flatMap((job) => [job, ...jobsUnder(job.downstream)]) ?? [];

/** Changes a merge request while it is served. */
export class FakeMergeRequest extends FakeThread<MergeRequest> {
  get headSha(): string {
    return headSha(this.thread);
  }

  /** A new head with no pipeline. REST goes on showing the old one. */
  push(sha?: string): void {
    addCommit(this.world, this.thread, sha);
    this.addNote({
      system: "commit",
      author: this.thread.author,
      body: `added 1 commit\n\n<ul><li>${this.headSha.slice(0, 8)} - Change</li></ul>`,
    });
    this.update({});
  }

  /** Leaves `updated_at` alone, like `job().update`. */
  addPipeline(input: Input.PipelineInput): void {
    addPipeline(this.world, this.thread, input);
  }

  /** The latest attempt of a job in the newest pipeline, or downstream of it. */
  job(name: string): { id: number; url: string; update(input: Partial<Input.JobInput>): void } {
    const job = found(
      jobsUnder(this.thread.pipelines.at(-1)).find(({ input }) => input.name === name && !input.retried),
      `job ${name}`,
    );
    const url = `${this.world.url}/${job.pipeline.project.path}/-/jobs/${job.id}`;
    return { id: job.id, url, update: (input) => void Object.assign(job.input, input) };
  }

  /** Sets a reviewer's state, with the system note that alone dates it. */
  review(author: string, state: Input.ReviewState, createdAt = new Date(this.world.time()).toISOString()): void {
    const bodies: Record<string, string> = {
      approved: "approved this merge request",
      unapproved: "unapproved this merge request",
      requested_changes: "requested changes",
      reviewed: "left review comments",
    };
    const body = bodies[state];
    this.update({
      reviewers: { ...this.thread.input.reviewers, [author]: state },
      notes: body ? [{ system: state, author, body, createdAt }] : [],
    });
  }

  /** Closes the issues in `closes` too. */
  merge(by?: string): void {
    setState(this.world, this.thread, "merged", { by });
    for (const link of this.thread.input.closes ?? []) {
      const issue = linked(this.world, this.thread, link);
      if (typeof issue === "object" && issue.state === "opened")
        setState(this.world, issue, "closed", { by, source: this.thread });
    }
  }
}

/** Fills and changes a project while it is served. */
export class FakeProject {
  readonly #world: World;
  readonly #project: Project;

  constructor(world: World, path: string, input: Input.ProjectInput) {
    this.#world = world;
    this.#project = {
      id: world.id(),
      path,
      input: { ...input },
      createdAt: world.time(),
      issues: new Map(),
      mergeRequests: new Map(),
      lastIid: { Issue: 0, MergeRequest: 0, Pipeline: 0 },
    };
    this.move(path);
    world.projects.add(this.#project);
  }

  get id(): number {
    return this.#project.id;
  }

  get path(): string {
    return this.#project.path;
  }

  get url(): string {
    return `${this.#world.url}/${this.path}`;
  }

  addIssue(input: Input.IssueInput = {}): FakeIssue {
    return new FakeIssue(this.#world, addIssue(this.#world, this.#project, input));
  }

  addMergeRequest(input: Input.MergeRequestInput = {}): FakeMergeRequest {
    return new FakeMergeRequest(this.#world, addMergeRequest(this.#world, this.#project, input));
  }

  /** On a branch that no merge request comes from. */
  addPipeline(input: Input.PipelineInput, branch = this.#project.input.defaultBranch ?? "main"): void {
    addBranchPipeline(this.#world, this.#project, branch, input);
  }

  issue(iid: number): FakeIssue {
    return new FakeIssue(this.#world, found(this.#project.issues.get(iid), `issue ${this.path}#${iid}`));
  }

  mergeRequest(iid: number): FakeMergeRequest {
    return new FakeMergeRequest(
      this.#world,
      found(this.#project.mergeRequests.get(iid), `merge request ${this.path}!${iid}`),
    );
  }

  update(input: Input.ProjectInput): void {
    Object.assign(this.#project.input, input);
  }

  /** The old path redirects, until another project takes it. */
  move(path: string): void {
    if (this.#world.find(path)?.path.toLowerCase() === path.toLowerCase())
      throw new Error(`The fake GitLab already has ${path}. Give another path.`);
    this.#project.path = path;
    this.#world.paths.set(path.toLowerCase(), this.#project);
  }

  delete(): void {
    this.#world.projects.delete(this.#project);
    for (const { mergeRequests } of this.#world.projects)
      for (const request of mergeRequests.values()) if (request.source === this.#project) request.source = null;
  }
}
