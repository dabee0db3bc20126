import type { FakePullRequest } from "../handles.ts";
import type {
  CheckInput,
  CloseInput,
  CommitInput,
  PullRequestInput,
  ReviewInput,
  ThreadInput,
  ThreadRef,
} from "../inputs.ts";
import { type ChangedFile, makeFile } from "./changed-file.ts";
import { Commit } from "./commit.ts";
import { Conversation } from "./conversation.ts";
import type { Issue } from "./issue.ts";
import type { Repository } from "./repository.ts";
import {
  makeReview,
  makeReviewRequest,
  makeThread,
  type Review,
  type ReviewRequest,
  type ReviewThread,
} from "./reviews.ts";
import { given, iso, latest } from "./values.ts";

const LISTED_FILES = 3000;
const LISTED_COMMITS = 250;

/** Changes that leave `updatedAt` alone on GitHub. */
const SILENT = new Set(["checks", "statuses", "workflowRuns", "mergeable", "mergeStateStatus", "behind", "reactions"]);

export class PullRequest extends Conversation<PullRequestInput> implements FakePullRequest {
  readonly kind = "PullRequest";
  readonly id = `PR_${this.databaseId}`;
  /** REST's issue list gives a pull request another id than its pull request list. */
  readonly issueId = this.repository.world.nextId();
  readonly connected = new Set<Issue>();
  head: Commit;
  earlierCommits: Array<Commit> = [];
  baseSha: string;
  mergeCommit: Commit | null = null;
  files: Array<ChangedFile> = [];
  reviews: Array<Review> = [];
  reviewRequests: Array<ReviewRequest> = [];
  threads: Array<ReviewThread> = [];
  #closes: Array<ThreadRef> = [];

  constructor(repository: Repository, number: number, input: PullRequestInput) {
    super(repository, number, input);
    if (!input.createdAt && input.mergedAt) this.createdAt = this.updatedAt = iso(input.mergedAt);
    this.baseSha = repository.baseTip(this.baseBranch).sha;
    this.head = this.#setCommits(input.commits ?? [], input.head?.sha, this.createdAt);
    this.#apply({ ...input, files: input.files ?? ["src/index.ts"] }, this.createdAt);
  }

  get title(): string {
    return this.input.title ?? `Pull request ${this.number}`;
  }

  get url(): string {
    return `${this.repository.url}/pull/${this.number}`;
  }

  get headSha(): string {
    return this.head.sha;
  }

  get headBranch(): string {
    return this.input.head?.branch ?? `change-${this.number}`;
  }

  get baseBranch(): string {
    return this.input.base?.branch ?? this.repository.defaultBranch;
  }

  /** The layers of the GitHub stack that it is in, lowest first. */
  get stack(): Array<PullRequest> | undefined {
    const { repository } = this;
    const numbers = repository.input.stacks?.find((stack) => stack.includes(this.number));
    return numbers?.map((number) => repository.pullRequest(number));
  }

  get headRepository(): Repository | null {
    const { repository } = this;
    const fork = this.input.head?.fork;
    if (fork === undefined) return repository;
    if (fork === null) return null;
    const name = fork.includes("/") ? fork : `${fork}/${repository.name}`;
    return repository.world.findOrImply(name, { parent: repository.nameWithOwner });
  }

  get commits(): Array<Commit> {
    return [...this.earlierCommits, this.head];
  }

  get listedCommits(): Array<Commit> {
    return this.commits.slice(0, LISTED_COMMITS);
  }

  get listedFiles(): Array<ChangedFile> {
    return this.files.slice(0, LISTED_FILES);
  }

  get size(): { additions: number; deletions: number } {
    const sum = (key: "additions" | "deletions") => this.files.reduce((total, file) => total + file[key], 0);
    return { additions: sum("additions"), deletions: sum("deletions") };
  }

  get closingIssues(): Array<Issue> {
    return [...new Set([...this.repository.linkedIssues(this.#closes), ...this.connected])];
  }

  get mergedBy(): string | null {
    return this.mergeCommit?.author ?? null;
  }

  get timeline() {
    return this.events;
  }

  update(input: PullRequestInput): void {
    const at = Object.keys(input).every((key) => SILENT.has(key)) ? this.updatedAt : this.touch(input.updatedAt);
    if (input.draft !== undefined && input.draft !== (this.input.draft ?? false)) {
      this.record({ type: input.draft ? "ConvertToDraftEvent" : "ReadyForReviewEvent" }, at, this.author);
    }
    const { head, base } = this.input;
    this.input = { ...this.input, ...input, head: { ...head, ...input.head }, base: { ...base, ...input.base } };
    const sha = input.head?.sha;
    if (input.commits) this.head = this.#setCommits(input.commits, sha, at);
    else if (sha && sha !== this.headSha) this.push({ sha, committedAt: at });
    this.#apply(input, at);
  }

  #apply(input: PullRequestInput, at: string): void {
    this.head.report(input);
    this.baseSha = input.base?.sha ?? this.baseSha;
    if (input.files) this.files = input.files.map(makeFile);
    if (input.reviews) this.reviews = input.reviews.map((review) => makeReview(this, review, at));
    if (input.threads) this.threads = input.threads.map((thread) => makeThread(this, thread, at));
    if (input.reviewRequests) this.#request(input.reviewRequests.map((request) => makeReviewRequest(request, at)));
    if (input.removedFromQueue) {
      const { reason = null, at: removedAt = at } = input.removedFromQueue;
      this.record({ type: "RemovedFromMergeQueueEvent", reason }, iso(removedAt));
      this.input = { ...this.input, mergeQueue: input.mergeQueue ?? null };
    }
    if (input.mergeQueue) this.record({ type: "AddedToMergeQueueEvent" }, iso(input.mergeQueue.enqueuedAt ?? at));
    if (input.closes) this.#link(input.closes);
    if (input.state && input.state !== this.state) {
      const end = { actor: input.mergedBy, at: input.mergedAt ?? input.closedAt ?? input.updatedAt ?? at };
      if (input.state === "OPEN") this.reopen(at);
      else if (input.state === "MERGED") this.#merge(end);
      else this.close(end);
    }
    const activity = [...this.reviews, ...this.threads.flatMap((thread) => thread.comments)];
    this.updatedAt = latest([this.updatedAt, this.head.pushedAt, ...activity.map((item) => item.createdAt)]);
    this.applyShared(input, at);
  }

  #request(requests: Array<ReviewRequest>): void {
    for (const { user, team, requestedAt } of requests) {
      if (this.reviewRequests.some((old) => old.user === user && old.team === team)) continue;
      this.record({ type: "ReviewRequestedEvent", user, team }, requestedAt, this.author);
    }
    this.reviewRequests = requests;
  }

  #link(closes: Array<ThreadRef>): void {
    const closersOf = (ref: ThreadRef) => {
      const { repository, number } = this.repository.locate(ref);
      const closers = repository.closers.get(number) ?? new Set();
      repository.closers.set(number, closers);
      return closers;
    };
    for (const ref of this.#closes) closersOf(ref).delete(this);
    for (const ref of closes) closersOf(ref).add(this);
    this.#closes = closes;
  }

  /** Returns the head. */
  #setCommits(commits: Array<CommitInput>, headSha: string | undefined, at: string): Commit {
    const last = commits.at(-1);
    this.earlierCommits = commits.slice(0, -1).map((commit) => this.#commit(commit, at));
    return this.#commit({ ...last, sha: headSha ?? last?.sha }, at);
  }

  #commit(input: CommitInput, at: string): Commit {
    const commit = { ...input, author: given(input.author, this.author), committedAt: input.committedAt ?? at };
    return new Commit(this.repository, commit, { branch: this.headBranch, event: "pull_request" });
  }

  push(commit: CommitInput & { force?: boolean } = {}): string {
    const at = this.touch(commit.pushedAt ?? commit.committedAt);
    const before = this.head;
    this.head = this.#commit(commit, at);
    if (commit.force) this.record({ type: "HeadRefForcePushedEvent", before, after: this.head }, at, this.author);
    else this.earlierCommits.push(before);
    return this.headSha;
  }

  addReview(input: ReviewInput = {}): void {
    const review = makeReview(this, input, this.touch(input.submittedAt));
    this.reviews.push(review);
    if (review.state !== "PENDING")
      this.reviewRequests = this.reviewRequests.filter(({ user }) => user !== review.author);
  }

  addThread(input: ThreadInput = {}): void {
    this.threads.push(makeThread(this, input, this.touch()));
  }

  resolveThread(index: number, isResolved = true): void {
    const thread = this.threads[index];
    if (!thread) throw new Error(`${this.ref} has ${this.threads.length} review threads, and none at index ${index}.`);
    thread.input = { ...thread.input, isResolved };
  }

  addCheck(check: CheckInput): void {
    this.head.addCheck(check);
  }

  close({ actor, at }: CloseInput = {}): void {
    this.state = "CLOSED";
    this.closedAt = this.touch(at);
    this.record({ type: "ClosedEvent", stateReason: null }, this.closedAt, actor);
  }

  merge(input: CloseInput = {}): void {
    this.#merge(input);
    for (const issue of this.closingIssues)
      if (issue.state === "OPEN") issue.close({ ...input, pullRequest: this.ref });
  }

  #merge({ actor = "maintainer", at }: CloseInput): void {
    const committedAt = this.touch(at);
    const commit = { message: this.title, author: actor, committedAt };
    this.mergeCommit = new Commit(this.repository, commit, { branch: this.baseBranch, event: "push" });
    this.record({ type: "MergedEvent", commit: this.mergeCommit }, committedAt, actor);
    this.close({ actor, at: committedAt });
    this.state = "MERGED";
  }
}
