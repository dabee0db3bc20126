import type { FakeRepository } from "../handles.ts";
import type {
  IssueInput,
  PullRequestInput,
  RepositoryInput,
  RequirementsInput,
  RulesetInput,
  ThreadRef,
} from "../inputs.ts";
import { type Check, Commit } from "./commit.ts";
import { Issue } from "./issue.ts";
import { PullRequest } from "./pull-request.ts";
import { type Thread, ThreadIndex } from "./thread-index.ts";
import { iso, WEB } from "./values.ts";
import type { World } from "./world.ts";

export class Repository implements FakeRepository {
  readonly kind = "Repository";
  readonly id: string;
  readonly databaseId: number;
  readonly world: World;
  nameWithOwner: string;
  input: RepositoryInput = {};
  readonly threads = new ThreadIndex();
  /** Issues that left: where each went, or `null` if it was deleted. */
  readonly gone = new Map<number, Issue | null>();
  /** By issue number, the pull requests that will close it. */
  readonly closers = new Map<number, Set<PullRequest>>();
  readonly commits = new Map<string, Commit>();
  readonly checks = new Map<number, Check>();
  readonly #tips = new Map<string, Commit>();
  readonly #addedAt = iso();
  #lastNumber = 0;

  constructor(world: World, nameWithOwner: string) {
    this.world = world;
    this.nameWithOwner = nameWithOwner;
    this.databaseId = world.nextId();
    this.id = `R_${this.databaseId}`;
  }

  get owner(): string {
    return this.nameWithOwner.slice(0, this.nameWithOwner.indexOf("/"));
  }

  get name(): string {
    return this.nameWithOwner.slice(this.owner.length + 1);
  }

  get url(): string {
    return `${WEB}/${this.nameWithOwner}`;
  }

  get defaultBranch(): string {
    return this.input.defaultBranch ?? "main";
  }

  get parent(): Repository | undefined {
    return this.input.parent ? this.world.findOrImply(this.input.parent) : undefined;
  }

  get times(): { createdAt: string; updatedAt: string; pushedAt: string } {
    const { createdAt = "2020-01-01", pushedAt = this.#addedAt, updatedAt = pushedAt } = this.input;
    return { createdAt: iso(createdAt), updatedAt: iso(updatedAt), pushedAt: iso(pushedAt) };
  }

  /** Largest first. */
  get languages(): Array<[name: string, bytes: number]> {
    return Object.entries(this.input.languages ?? {}).sort((a, b) => b[1] - a[1]);
  }

  update(input: RepositoryInput): void {
    this.input = { ...this.input, ...input };
    if (input.baseSha) this.#tips.delete(this.defaultBranch);
    this.baseTip(this.defaultBranch).report({ checks: input.baseChecks, statuses: input.baseStatuses });
  }

  /** The tip of a branch that pull requests target. Asking for it creates the branch. */
  baseTip(branch: string): Commit {
    const sha = branch === this.defaultBranch ? this.input.baseSha : undefined;
    // A branch that was merged and kept still ends in the commit that was merged.
    const merged = this.pullRequests.findLast(
      (pull) =>
        pull.state === "MERGED" &&
        pull.headRepository === this &&
        pull.headBranch === branch &&
        branch !== this.defaultBranch,
    );
    const tip =
      this.#tips.get(branch) ??
      merged?.head ??
      new Commit(this, { sha, author: "maintainer", committedAt: this.times.pushedAt }, { branch, event: "push" });
    this.#tips.set(branch, tip);
    return tip;
  }

  branchTip(branch: string): Commit | undefined {
    if (this.#tips.has(branch) || this.protection(branch) || this.rulesets(branch).length > 0)
      return this.baseTip(branch);
    const pulls = [this, this.parent].flatMap((repository) => repository?.pullRequests ?? []);
    return pulls.findLast((pull) => pull.headRepository === this && pull.headBranch === branch)?.head;
  }

  /** By SHA, branch name, `HEAD` or pull request ref. */
  commit(ref: string): Commit | undefined {
    const pull = this.threads.get(Number(/^(?:refs\/)?pull\/(\d+)\/head$/.exec(ref)?.[1]));
    if (pull?.kind === "PullRequest") return pull.head;
    return (
      this.commits.get(ref) ??
      this.branchTip(ref === "HEAD" ? this.defaultBranch : ref.replace(/^(refs\/)?heads\//, ""))
    );
  }

  protection(branch: string): RequirementsInput | undefined {
    const { protection } = this.input;
    return protection && (protection.branch ?? this.defaultBranch) === branch ? protection : undefined;
  }

  rulesets(branch: string): Array<RulesetInput> {
    return (this.input.rulesets ?? []).filter((ruleset) => (ruleset.branch ?? this.defaultBranch) === branch);
  }

  get pullRequests(): Array<PullRequest> {
    return this.threads.list({ kind: "PullRequest" }).filter((thread) => thread.kind === "PullRequest");
  }

  addPullRequest(input: PullRequestInput = {}): PullRequest {
    // A default number must not collide with an issue that the pull request closes.
    const reserved = (input.closes ?? []).filter((ref) => typeof ref === "number");
    const number = input.number ?? Math.max(this.#lastNumber, ...reserved) + 1;
    return this.#add(number, () => new PullRequest(this, number, input));
  }

  addIssue(input: IssueInput = {}): Issue {
    const number = input.number ?? this.#lastNumber + 1;
    return this.#add(number, () => new Issue(this, number, input));
  }

  #add<T extends Thread>(number: number, create: () => T): T {
    if (!Number.isInteger(number) || number < 1) throw new Error(`${number} is not a thread number. Start from 1.`);
    if (this.threads.get(number)) {
      throw new Error(`${this.nameWithOwner}#${number} already exists. Change it with update(), or leave number out.`);
    }
    const thread = create();
    this.#lastNumber = Math.max(this.#lastNumber, number);
    this.threads.add(thread);
    return this.world.register(thread);
  }

  pullRequest(ref: ThreadRef): PullRequest {
    const thread = this.thread(ref);
    if (thread.kind !== "PullRequest") throw new Error(`${thread.ref} is an issue, not a pull request.`);
    return thread;
  }

  issue(ref: ThreadRef): Issue {
    const thread = this.thread(ref);
    if (thread.kind !== "Issue") throw new Error(`${thread.ref} is a pull request, not an issue.`);
    return thread;
  }

  thread(ref: ThreadRef): Thread {
    const { repository, number } = this.locate(ref);
    const thread = repository.threads.get(number);
    if (!thread) throw new Error(`${repository.nameWithOwner}#${number} does not exist. Add it first.`);
    return thread;
  }

  locate(ref: ThreadRef): { repository: Repository; number: number } {
    if (typeof ref === "number") return { repository: this, number: ref };
    const [, name, number] = /^([^#]*)#(\d+)$/.exec(ref) ?? [];
    if (!number) throw new Error(`"${ref}" is not a thread. Give a number or "owner/name#12".`);
    return { repository: name ? this.world.findOrImply(name) : this, number: Number(number) };
  }

  /** The issues that a test linked to, created if it never described them. */
  linkedIssues(refs: Array<ThreadRef>): Array<Issue> {
    return refs.flatMap((ref) => {
      const { repository, number } = this.locate(ref);
      if (repository.gone.has(number)) return repository.gone.get(number) ?? [];
      const thread = repository.threads.get(number) ?? repository.addIssue({ number });
      return thread.kind === "Issue" ? thread : [];
    });
  }

  rename(name: string): void {
    const nameWithOwner = name.includes("/") ? name : `${this.owner}/${name}`;
    this.world.claimName(this, nameWithOwner);
    this.nameWithOwner = nameWithOwner;
  }

  delete(): void {
    for (const [name, repository] of this.world.names) if (repository === this) this.world.names.delete(name);
  }

  get exists(): boolean {
    return this.world.find(this.nameWithOwner) === this;
  }
}
