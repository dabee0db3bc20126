import type { Fault, FaultOptions, LoggedRequest } from "./http/fault-types.ts";
import type {
  CheckInput,
  CloseInput,
  CommentInput,
  CommitInput,
  IssueInput,
  Login,
  PullRequestInput,
  RepositoryInput,
  ReviewInput,
  ThreadInput,
  ThreadRef,
  Time,
} from "./inputs.ts";

interface FakeConversation {
  /** The node id. */
  readonly id: string;
  readonly number: number;
  /** `owner/name#12`. */
  readonly ref: string;
  readonly url: string;
  readonly updatedAt: string;
  addComment(comment?: string | CommentInput): void;
  /** Another issue or pull request mentions this one. It does not move `updatedAt`. */
  mention(from: ThreadRef, at?: Time): void;
  reopen(at?: Time): void;
}

export interface FakePullRequest extends FakeConversation {
  readonly headSha: string;
  update(input: Omit<PullRequestInput, "number">): void;
  /** Makes a new head and returns its SHA. */
  push(commit?: CommitInput & { force?: boolean }): string;
  addReview(review?: ReviewInput): void;
  addThread(thread?: ThreadInput): void;
  /** By position among the threads. It does not move `updatedAt`. */
  resolveThread(index: number, isResolved?: boolean): void;
  addCheck(check: CheckInput): void;
  /** Also closes the issues in `closes`. */
  merge(input?: { actor?: Login; at?: Time }): void;
  close(input?: { actor?: Login; at?: Time }): void;
}

export interface FakeIssue extends FakeConversation {
  update(input: Omit<IssueInput, "number">): void;
  close(input?: CloseInput): void;
  /** Links a pull request from the sidebar. */
  connect(pullRequest: ThreadRef): void;
  disconnect(pullRequest: ThreadRef): void;
  unmarkDuplicate(): void;
  /** Returns the issue in its new repository, where it has a new number and id. */
  transfer(repository: string | FakeRepository): FakeIssue;
  delete(): void;
}

export interface FakeRepository {
  /** The node id. */
  readonly id: string;
  readonly nameWithOwner: string;
  addPullRequest(input?: PullRequestInput): FakePullRequest;
  addIssue(input?: IssueInput): FakeIssue;
  pullRequest(number: number): FakePullRequest;
  issue(number: number): FakeIssue;
  update(input: RepositoryInput): void;
  /** To `"name"` or `"owner/name"`. The old name redirects. */
  rename(name: string): void;
  delete(): void;
}

export interface FakeGitHub {
  /** The origin. The API answers both here and under `/api/v3`. */
  readonly url: string;
  readonly token: string;
  readonly env: { readonly GITHUB_API_URL: string; readonly GH_TOKEN: string };
  /** In order of arrival. Set its length to 0 to clear it. */
  readonly requests: Array<LoggedRequest>;
  addRepository(nameWithOwner: string, input?: RepositoryInput): FakeRepository;
  /** Runs, and is awaited, before each request is answered. Returns a function that removes it. */
  onRequest(hook: (request: LoggedRequest) => unknown): () => void;
  /** Returns a function that ends the fault. */
  fail(fault: Fault | Exclude<Fault["kind"], "field_error" | "reply">, options?: FaultOptions): () => void;
  /** Strikes a share of requests with passing faults, the same for the same seed. Returns a function that ends it. */
  chaos(options: { seed: number; rate: number; faults?: Array<Fault> }): () => void;
  reset(): void;
  close(): Promise<void>;
}

/** What `startFakeGitHub` returns. */
export interface FakeGitHubServer extends FakeGitHub {
  /**
   * How many replies are neither sent in full nor closed by the client. Use it with a stall to see that a client hangs
   * up when it gives up. The close takes a moment to arrive, so poll.
   */
  openReplies(): number;
}
