import type { FakeIssue, FakeRepository } from "../handles.ts";
import type { CloseInput, IssueInput, ThreadRef } from "../inputs.ts";
import { Commit } from "./commit.ts";
import { Conversation, type TimelineEvent } from "./conversation.ts";
import type { PullRequest } from "./pull-request.ts";
import type { Repository } from "./repository.ts";
import type { Thread } from "./thread-index.ts";
import { given, latest } from "./values.ts";

export class Issue extends Conversation<IssueInput> implements FakeIssue {
  readonly kind = "Issue";
  readonly id = `I_${this.databaseId}`;
  stateReason: string | null = null;
  duplicateOf: Thread | undefined;
  #connected: Array<PullRequest> = [];

  constructor(repository: Repository, number: number, input: IssueInput) {
    super(repository, number, input);
    this.#apply(input, this.createdAt);
  }

  get title(): string {
    return this.input.title ?? `Issue ${this.number}`;
  }

  get url(): string {
    return `${this.repository.url}/issues/${this.number}`;
  }

  get #closers(): Array<PullRequest> {
    return [...(this.repository.closers.get(this.number) ?? [])];
  }

  get linkedPullRequests(): Array<PullRequest> {
    return [...new Set([...this.#closers, ...this.#connected])];
  }

  /** Recorded events, and a mention from each pull request that will close it. */
  get timeline(): Array<TimelineEvent> {
    const mentions = this.#closers.map(
      (source): TimelineEvent => ({
        type: "CrossReferencedEvent",
        source,
        willCloseTarget: true,
        databaseId: source.databaseId,
        actor: source.author,
        createdAt: latest([source.createdAt, this.createdAt]),
      }),
    );
    return [...mentions, ...this.events];
  }

  update(input: IssueInput): void {
    this.input = { ...this.input, ...input };
    this.#apply(input, this.touch(input.updatedAt));
  }

  #apply(input: IssueInput, at: string): void {
    if (input.state === "CLOSED" && this.state === "OPEN") {
      this.#close(given(input.stateReason, "COMPLETED"), { at: input.closedAt ?? input.updatedAt ?? at });
    }
    if (input.state === "OPEN" && this.state === "CLOSED") this.reopen(at);
    this.stateReason = given(input.stateReason, this.stateReason);
    this.applyShared(input, at);
  }

  close(input: CloseInput = {}): void {
    this.#close(input.duplicateOf ? "DUPLICATE" : input.notPlanned ? "NOT_PLANNED" : "COMPLETED", input);
  }

  #close(stateReason: string | null, { pullRequest, commit, duplicateOf, actor, at }: CloseInput): void {
    const { repository } = this;
    const closer = pullRequest ? repository.pullRequest(pullRequest) : commit ? this.#commit(commit) : undefined;
    const canonical = duplicateOf ? repository.thread(duplicateOf) : undefined;
    this.closedAt = this.touch(at);
    this.state = "CLOSED";
    this.stateReason = stateReason;
    this.duplicateOf = canonical;
    if (canonical) this.record({ type: "MarkedAsDuplicateEvent", canonical }, this.closedAt, actor);
    this.record({ type: "ClosedEvent", stateReason, closer, duplicateOf: canonical }, this.closedAt, actor);
  }

  #commit(sha: string): Commit {
    const origin = { branch: this.repository.defaultBranch, event: "push" };
    return (
      this.repository.commits.get(sha) ?? new Commit(this.repository, { sha, message: `Fix #${this.number}` }, origin)
    );
  }

  override reopen(at?: CloseInput["at"]): void {
    super.reopen(at);
    this.stateReason = "REOPENED";
    this.duplicateOf = undefined;
  }

  connect(pullRequest: ThreadRef): void {
    const subject = this.repository.pullRequest(pullRequest);
    this.#connected.push(subject);
    subject.connected.add(this);
    this.record({ type: "ConnectedEvent", subject }, this.touch());
  }

  disconnect(pullRequest: ThreadRef): void {
    const subject = this.repository.pullRequest(pullRequest);
    this.#connected = this.#connected.filter((pull) => pull !== subject);
    subject.connected.delete(this);
    this.record({ type: "DisconnectedEvent", subject }, this.touch());
  }

  unmarkDuplicate(): void {
    const mark = this.events.findLast((event) => event.type === "MarkedAsDuplicateEvent");
    if (mark?.type !== "MarkedAsDuplicateEvent")
      throw new Error(`${this.ref} is no duplicate. Call close({ duplicateOf }) first.`);
    this.duplicateOf = undefined;
    this.record({ type: "UnmarkedAsDuplicateEvent", canonical: mark.canonical }, this.touch());
  }

  transfer(repository: string | FakeRepository): Issue {
    const name = typeof repository === "string" ? repository : repository.nameWithOwner;
    const moved = this.repository.world.findOrImply(name).addIssue({
      ...this.input,
      number: undefined,
      title: this.title,
      state: this.state === "OPEN" ? "OPEN" : "CLOSED",
      stateReason: this.stateReason,
      comments: this.comments,
      createdAt: this.createdAt,
      closedAt: this.closedAt ?? undefined,
      updatedAt: this.touch(),
    });
    this.delete();
    this.repository.gone.set(this.number, moved);
    return moved;
  }

  delete(): void {
    this.repository.threads.remove(this.number);
    this.repository.gone.set(this.number, null);
    this.repository.world.nodes.delete(this.id);
  }
}
