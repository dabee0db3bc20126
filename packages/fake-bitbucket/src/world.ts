import { createHash } from "node:crypto";
import type * as Input from "./inputs.ts";

export const WEB = "https://bitbucket.org";
export const VIEWER = "contributor";

export const hashOf = (seed: string) => createHash("sha1").update(seed).digest("hex");
export const uuidOf = (seed: string) =>
  hashOf(seed).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "{$1-$2-4$3-8$4-$5}");
const now = () => new Date().toISOString();

type Dated<A> = A & { readonly at: string };
export type Status = Dated<Input.StatusInput>;
export type Task = Dated<Input.TaskInput> & { readonly id: number };
export type Comment = Dated<Input.CommentInput> & { readonly id: number; readonly parent: number | null };
export type Commit = Dated<{ readonly hash: string; readonly message: string; statuses: Array<Status> }>;
export type Step = Input.StepInput & { readonly uuid: string };
export type Pipeline = Required<Omit<Input.PipelineInput, "steps">> & {
  readonly number: number;
  readonly uuid: string;
  readonly hash: string;
  readonly pull: PullRequest;
  readonly steps: ReadonlyArray<Step>;
};

const STATUS_OF_PIPELINE = {
  SUCCESSFUL: "SUCCESSFUL",
  FAILED: "FAILED",
  ERROR: "FAILED",
  STOPPED: "STOPPED",
  PENDING: "INPROGRESS",
  RUNNING: "INPROGRESS",
  PAUSED: "INPROGRESS",
  HALTED: "INPROGRESS",
} as const;

const stateOfSteps = (steps: ReadonlyArray<Input.StepInput>): Pipeline["state"] => {
  const states = steps.map((step) => step.state);
  if (states.includes("IN_PROGRESS") || states.includes("PENDING")) return "RUNNING";
  return (["FAILED", "ERROR", "STOPPED"] as const).find((state) => states.includes(state)) ?? "SUCCESSFUL";
};

const change = <A extends { readonly id: number }>(rows: Array<A>, id: number, fields: Partial<A>) => {
  const row = rows.find((candidate) => candidate.id === id);
  if (!row) throw new Error(`The pull request has no comment or task ${id}. Pass the id that adding it returned.`);
  Object.assign(row, fields);
};

export class PullRequest {
  readonly repository: Repository;
  readonly number: number;
  fields: Required<Input.PullRequestFields>;
  /** Set by the first push, in the constructor. */
  head!: Commit;
  readonly commits: Array<Commit> = [];
  readonly reviews = new Map<string, Dated<Input.ReviewInput>>();
  readonly comments: Array<Comment> = [];
  readonly tasks: Array<Task> = [];
  /** The `update` entries of the activity log. */
  readonly updates: Array<Dated<{ fields: PullRequest["fields"]; hash: string }>> = [];

  constructor(repository: Repository, number: number, input: Input.PullRequestInput) {
    this.repository = repository;
    this.number = number;
    const at = input.createdAt ?? input.updatedAt ?? now();
    this.fields = {
      title: `Change ${number}`,
      description: "",
      author: VIEWER,
      state: "OPEN",
      draft: false,
      sourceBranch: `topic-${number}`,
      sourceRepository: repository.fullName,
      destinationBranch: repository.mainBranch,
      destinationHash: hashOf(repository.fullName),
      reviewers: [],
      files: [{ path: "src/index.ts" }],
      git: "clean",
      extraChecks: [],
      tooSlow: [],
      createdAt: at,
      updatedAt: at,
      ...input,
    };
    for (const commit of input.commits?.length ? input.commits : [{}]) this.push({ at, ...commit });
    this.#build(input);
    for (const review of input.reviews ?? []) this.addReview(review);
    for (const comment of input.comments ?? []) this.addComment(comment);
    for (const task of input.tasks ?? []) this.addTask(task);
    if (input.updatedAt) this.fields = { ...this.fields, updatedAt: input.updatedAt };
  }

  get ref() {
    return `bitbucket.org/${this.repository.fullName}#${this.number}`;
  }
  get url() {
    return `${WEB}/${this.repository.fullName}/pull-requests/${this.number}`;
  }
  get headSha() {
    return this.head.hash;
  }

  #commit({ hash, message = "Make a change", at = now() }: Input.CommitInput): Commit {
    return { hash: hash ?? hashOf(`${this.ref} ${this.updates.length}`), message, at, statuses: [] };
  }
  #build({ statuses = [], pipelines = [] }: Input.CommitInput) {
    for (const status of statuses) this.addStatus(status);
    for (const pipeline of pipelines) this.addPipeline(pipeline);
  }
  #touch(at = now()) {
    if (Date.parse(at) > Date.parse(this.fields.updatedAt)) this.fields = { ...this.fields, updatedAt: at };
    return at;
  }

  update(fields: Input.PullRequestFields) {
    this.fields = { ...this.fields, ...fields };
    const { git: _git, extraChecks: _checks, tooSlow: _slow, ...edits } = fields;
    if (Object.keys(edits).length === 0) return;
    this.updates.push({ at: this.#touch(fields.updatedAt), fields: this.fields, hash: this.head.hash });
  }
  /** A new head, with no builds but those given. Reviews stay. `force` drops the old head. */
  push(input: Input.CommitInput & { readonly force?: boolean } = {}) {
    if (input.force) this.commits.pop();
    this.head = this.#commit(input);
    this.commits.push(this.head);
    this.updates.push({ at: this.#touch(this.head.at), fields: this.fields, hash: this.head.hash });
    this.#build(input);
  }
  /** Replaces that person's earlier review. */
  addReview(review: Input.ReviewInput) {
    this.reviews.set(review.user, { ...review, at: this.#touch(review.at) });
  }
  /** Returns its id. Give `parent` to reply. */
  addComment(input: Input.CommentInput, parent?: number): number {
    const id = this.repository.nextId();
    const inline = input.inline ?? this.comments.find((comment) => comment.id === parent)?.inline;
    this.comments.push({ ...input, id, inline, parent: parent ?? null, at: this.#touch(input.at) });
    for (const reply of input.replies ?? []) this.addComment(reply, id);
    return id;
  }
  resolveComment(id: number, resolved = true) {
    change(this.comments, id, { resolved });
  }
  /** Returns its id. */
  addTask(input: Input.TaskInput) {
    const id = this.repository.nextId();
    this.tasks.push({ ...input, id, at: this.#touch(input.at) });
    return id;
  }
  resolveTask(id: number, resolved = true) {
    change(this.tasks, id, { resolved });
  }
  addStatus(input: Input.StatusInput) {
    const status = { refname: null, ...input, at: input.at ?? now() };
    const others = this.head.statuses.filter(({ key, refname }) => key !== status.key || refname !== status.refname);
    this.head.statuses = [...others, status];
  }
  /** Returns its build number. */
  addPipeline({ steps = [{}], state = stateOfSteps(steps), selector = "**", at = now() }: Input.PipelineInput = {}) {
    const { pipelines, fullName } = this.repository;
    const number = pipelines.length + 1;
    const uuid = uuidOf(`${fullName} pipeline ${number}`);
    const identified = steps.map((step, index) => ({ ...step, uuid: uuidOf(`${uuid} ${index}`) }));
    pipelines.push({ number, uuid, state, selector, at, hash: this.head.hash, pull: this, steps: identified });
    this.addStatus({
      key: hashOf(selector).slice(0, 32),
      name: `Pipeline - pullrequests: ${selector}`,
      state: STATUS_OF_PIPELINE[state],
      refname: this.fields.sourceBranch,
      url: `${WEB}/${fullName}/pipelines/results/${number}`,
      at,
    });
    return number;
  }
}

export class Repository {
  readonly fullName: string;
  readonly workspace: string;
  input: Input.RepositoryInput;
  readonly createdAt = now();
  readonly pulls = new Map<number, PullRequest>();
  readonly pipelines: Array<Pipeline> = [];
  #lastId = 700_000_000;

  constructor(fullName: string, input: Input.RepositoryInput) {
    const workspace = /^([^/]+)\/[^/]+$/.exec(fullName)?.[1];
    if (!workspace) throw new Error(`"${fullName}" is no repository name. Write it as workspace/repository.`);
    this.fullName = fullName;
    this.workspace = workspace;
    this.input = input;
  }

  get mainBranch() {
    return this.input.mainBranch ?? "main";
  }
  nextId() {
    return ++this.#lastId;
  }
  hasMember(user: string | null | undefined) {
    return (this.input.members ?? [VIEWER]).some((member) => member === user);
  }
  update(input: Input.RepositoryInput) {
    this.input = { ...this.input, ...input };
  }
  addPullRequest(input: Input.PullRequestInput = {}): FakePullRequest {
    const number = input.number ?? Math.max(0, ...this.pulls.keys()) + 1;
    if (this.pulls.has(number)) throw new Error(`${this.fullName}#${number} exists already. Choose another number.`);
    const pull = new PullRequest(this, number, input);
    this.pulls.set(number, pull);
    return pull;
  }
}

/** Changes a pull request while it is served. */
export type FakePullRequest = Pick<
  PullRequest,
  "number" | "ref" | "url" | "headSha" | "update" | "push" | (keyof PullRequest & `${"add" | "resolve"}${string}`)
>;
/** Changes a repository while it is served. */
export type FakeRepository = Pick<Repository, "fullName" | "update" | "addPullRequest">;
