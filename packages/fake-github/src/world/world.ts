import type { RepositoryInput } from "../inputs.ts";
import type { Check, Commit, Suite } from "./commit.ts";
import type { Issue } from "./issue.ts";
import type { PullRequest } from "./pull-request.ts";
import { Repository } from "./repository.ts";
import type { Review, ReviewThread } from "./reviews.ts";

export type WorldNode = Repository | PullRequest | Issue | Commit | Suite | Check | Review | ReviewThread;

export class World {
  /** By lower-case name, former names included. */
  readonly names = new Map<string, Repository>();
  readonly nodes = new Map<string, WorldNode>();
  /** Repositories that exist only because something named them, and that a test may still describe. */
  readonly #implied = new Set<Repository>();
  #lastId = 2 ** 32;

  nextId(): number {
    return ++this.#lastId;
  }

  register<T extends WorldNode>(node: T): T {
    this.nodes.set(node.id, node);
    return node;
  }

  get repositories(): Array<Repository> {
    return [...new Set(this.names.values())];
  }

  find(nameWithOwner: string): Repository | undefined {
    return this.names.get(nameWithOwner.toLowerCase());
  }

  add(nameWithOwner: string, input: RepositoryInput = {}): Repository {
    const existing = this.find(nameWithOwner);
    if (existing && this.#implied.delete(existing)) {
      existing.update(input);
      return existing;
    }
    const repository = new Repository(this, nameWithOwner);
    this.claimName(repository, nameWithOwner);
    repository.update(input);
    return this.register(repository);
  }

  findOrImply(nameWithOwner: string, input?: RepositoryInput): Repository {
    const existing = this.find(nameWithOwner);
    if (existing) return existing;
    const repository = this.add(nameWithOwner, input);
    this.#implied.add(repository);
    return repository;
  }

  claimName(repository: Repository, nameWithOwner: string): void {
    if (!/^[\w.-]+\/[\w.-]+$/.test(nameWithOwner)) {
      throw new Error(`"${nameWithOwner}" is not a repository name. Write it as "owner/name".`);
    }
    const holder = this.find(nameWithOwner);
    if (holder && holder !== repository && holder.nameWithOwner.toLowerCase() === nameWithOwner.toLowerCase()) {
      throw new Error(`${nameWithOwner} already exists. Change it with update(), or call reset() first.`);
    }
    this.names.set(nameWithOwner.toLowerCase(), repository);
  }
}
