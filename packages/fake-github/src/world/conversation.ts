import type { CommentInput, IssueInput, Login, ThreadRef, Time } from "../inputs.ts";
import type { Commit } from "./commit.ts";
import type { PullRequest } from "./pull-request.ts";
import type { Repository } from "./repository.ts";
import type { Thread } from "./thread-index.ts";
import { given, iso, latest, sameName } from "./values.ts";

export interface Comment {
  databaseId: number;
  author: Login;
  authorAssociation: string;
  body: string;
  createdAt: string;
  updatedAt: string;
  isMinimized: boolean;
  minimizedReason?: string;
}

export type EventDetail =
  | { type: "ClosedEvent"; stateReason: string | null; closer?: PullRequest | Commit; duplicateOf?: Thread }
  | { type: "ReopenedEvent" | "ReadyForReviewEvent" | "ConvertToDraftEvent" | "AddedToMergeQueueEvent" }
  | { type: "RemovedFromMergeQueueEvent"; reason: string | null }
  | { type: "MergedEvent"; commit: Commit }
  | { type: "CrossReferencedEvent"; source: Thread; willCloseTarget: boolean }
  | { type: "ConnectedEvent" | "DisconnectedEvent"; subject: PullRequest }
  | { type: "MarkedAsDuplicateEvent" | "UnmarkedAsDuplicateEvent"; canonical: Thread }
  | { type: "AssignedEvent" | "UnassignedEvent"; login: string }
  | { type: "LabeledEvent" | "UnlabeledEvent"; label: string }
  | { type: "ReviewRequestedEvent"; user: Login; team: string | undefined }
  | { type: "HeadRefForcePushedEvent"; before: Commit; after: Commit };

export type TimelineEvent = EventDetail & { databaseId: number; actor: Login; createdAt: string };

type SharedInput = Omit<IssueInput, "state">;

const without = (list: Array<string>, other: Array<string>) => list.filter((item) => !other.includes(item));

/** What an issue and a pull request have in common. */
export abstract class Conversation<Input extends SharedInput> {
  readonly repository: Repository;
  readonly number: number;
  readonly databaseId: number;
  input: Input;
  state: "OPEN" | "CLOSED" | "MERGED" = "OPEN";
  createdAt: string;
  updatedAt: string;
  closedAt: string | null = null;
  labels: Array<string> = [];
  assignees: Array<string> = [];
  comments: Array<Comment> = [];
  readonly events: Array<TimelineEvent> = [];

  constructor(repository: Repository, number: number, input: Input) {
    this.repository = repository;
    this.number = number;
    this.databaseId = repository.world.nextId();
    this.input = input;
    this.createdAt = iso(input.createdAt ?? input.closedAt ?? input.updatedAt);
    this.updatedAt = this.createdAt;
  }

  get ref(): string {
    return `${this.repository.nameWithOwner}#${this.number}`;
  }

  get author(): Login {
    return given(this.input.author, "author");
  }

  get authorAssociation(): string {
    return this.input.authorAssociation ?? "CONTRIBUTOR";
  }

  get body(): string {
    return this.input.body ?? "";
  }

  hasLabel(name: string): boolean {
    return this.labels.some((label) => sameName(label, name));
  }

  addComment(comment: string | CommentInput = {}): void {
    const input = typeof comment === "string" ? { body: comment } : comment;
    this.comments.push(this.makeComment(input, "commenter", this.touch(input.createdAt)));
  }

  mention(from: ThreadRef, at?: Time): void {
    const source = this.repository.thread(from);
    this.record({ type: "CrossReferencedEvent", source, willCloseTarget: false }, iso(at), source.author);
  }

  reopen(at?: Time): void {
    this.state = "OPEN";
    this.closedAt = null;
    this.record({ type: "ReopenedEvent" }, this.touch(at));
  }

  makeComment(input: CommentInput, defaultAuthor: Login, at: string): Comment {
    const author = given(input.author, defaultAuthor);
    const role = author === "maintainer" || author === "reviewer" ? "MEMBER" : "NONE";
    const createdAt = input.createdAt ? iso(input.createdAt) : at;
    return {
      databaseId: input.id ?? this.repository.world.nextId(),
      author,
      authorAssociation: input.authorAssociation ?? (author === this.author ? this.authorAssociation : role),
      body: input.body ?? "A comment.",
      createdAt,
      updatedAt: input.updatedAt ? iso(input.updatedAt) : createdAt,
      isMinimized: input.isMinimized ?? input.minimizedReason !== undefined,
      minimizedReason: input.minimizedReason,
    };
  }

  /** Returns the time of a change. With none given it is later than the last, even within one second. */
  protected touch(at?: Time): string {
    const time = iso(at ?? Math.max(Date.now(), Date.parse(this.updatedAt) + 1000));
    this.updatedAt = latest([this.updatedAt, time]);
    this.repository.threads.changed();
    return time;
  }

  protected record(detail: EventDetail, createdAt: string, actor: Login = "maintainer"): void {
    this.events.push({ ...detail, databaseId: this.repository.world.nextId(), actor, createdAt });
  }

  protected applyShared(input: Partial<SharedInput>, at: string): void {
    const { labels = this.labels, assignees = this.assignees } = input;
    const labelledAt = iso(input.labelledAt ?? at);
    for (const label of without(labels, this.labels)) this.record({ type: "LabeledEvent", label }, labelledAt);
    for (const label of without(this.labels, labels)) this.record({ type: "UnlabeledEvent", label }, at);
    for (const login of without(assignees, this.assignees)) this.record({ type: "AssignedEvent", login }, at);
    for (const login of without(this.assignees, assignees)) this.record({ type: "UnassignedEvent", login }, at);
    this.labels = labels;
    this.assignees = assignees;
    if (input.comments) this.comments = input.comments.map((comment) => this.makeComment(comment, "commenter", at));
    if (input.createdAt) this.createdAt = iso(input.createdAt);
    if (input.closedAt && this.closedAt) this.closedAt = iso(input.closedAt);
    this.updatedAt = input.updatedAt
      ? iso(input.updatedAt)
      : latest([this.updatedAt, ...this.comments.map((comment) => comment.updatedAt)]);
    this.repository.threads.changed();
  }
}
