import type {
  CheckInput,
  FakeGitHub,
  FakeIssue,
  FakePullRequest,
  FakeRepository,
} from "../../packages/fake-github/src/index.ts";
import type { ChangeName } from "../world/changes.ts";
import { type Facts, isOpen, nameOf, type Repository, type Thread } from "../world/truth.ts";
import type { World } from "../world/world.ts";
import type { Mirror } from "./stage.ts";

const checkInput = ({ name, state }: Facts["checks"][number]): CheckInput =>
  state === "pending" ? { name, status: "IN_PROGRESS" } : { name, conclusion: state.toUpperCase(), log: "error: no" };

export class GitHubMirror implements Mirror {
  readonly #github: FakeGitHub;
  readonly #world: World;
  readonly #repositories = new Map<Repository, FakeRepository>();
  readonly #paging: { issueList?: Record<string, never> };

  constructor(github: FakeGitHub, world: World) {
    this.#github = github;
    this.#world = world;
    // Without `issueList`, REST pages issues by offset and not by cursor.
    this.#paging = world.random.chance(0.5) ? { issueList: {} } : {};
  }

  #repository(repository: Repository): FakeRepository {
    return this.#repositories.get(repository) as FakeRepository;
  }

  served({ repository, kind, number }: Thread): FakeIssue | FakePullRequest {
    return this.#repository(repository)[kind === "issue" ? "issue" : "pullRequest"](number);
  }

  addRepository(repository: Repository, hasPullRequestsEnabled: boolean): void {
    const input = { rulesets: [repository.rules], hasPullRequestsEnabled, ...this.#paging };
    this.#repositories.set(repository, this.#github.addRepository(nameOf(repository), input));
  }

  rename(repository: Repository): void {
    this.#repository(repository).rename(nameOf(repository));
  }

  add({ repository, number, author, facts }: Thread, times: { createdAt: string; updatedAt: string }): void {
    const { title, assignees, comments, head, closes, files, checks, reviews, threads } = facts;
    const shared = { number, author, title, assignees, comments, ...times };
    if (head === null) this.#repository(repository).addIssue(shared);
    else {
      this.#repository(repository).addPullRequest({
        ...shared,
        head: { sha: head },
        closes,
        files,
        reviews,
        checks: checks.map(checkInput),
        threads: threads.map(({ body, resolved }) => ({ isResolved: resolved, comments: [{ body }] })),
      });
    }
  }

  apply(change: ChangeName, thread: Thread, before: Facts, silent: boolean): void {
    const [world, served, { facts, movedTo }] = [this.#world, this.served(thread), thread];
    const [issue, pull] = [served as FakeIssue, served as FakePullRequest];
    const last = <A>(list: Array<A>) => list.at(-1) as A;
    const steps: Record<ChangeName, () => unknown> = {
      edit: () => served.update({ title: facts.title }),
      comment: () => served.addComment(last(facts.comments)),
      "edit a comment": () => served.update({ comments: facts.comments }),
      "delete a comment": () => served.update({ comments: facts.comments, updatedAt: served.updatedAt }),
      "close or reopen": () => (isOpen(facts) ? served.reopen(world.tick()) : served.close({ at: world.tick() })),
      assign: () => issue.update({ assignees: facts.assignees }),
      delete: () => issue.delete(),
      transfer: () =>
        movedTo && issue.transfer(this.#repository(movedTo.repository)).update({ updatedAt: world.tick() }),
      push: () => {
        const [sha, force] = [facts.head as string, world.random.chance(0.3)];
        pull.push({ sha, checks: facts.checks.map(checkInput), committedAt: world.tick(), force });
        pull.update({ files: facts.files });
      },
      check: () => pull.addCheck(checkInput(last(facts.checks))),
      review: () => pull.addReview({ ...last(facts.reviews), submittedAt: world.tick() }),
      remark: () => pull.addThread({ comments: [{ body: last(facts.threads).body, createdAt: world.tick() }] }),
      "resolve or unresolve": () => {
        const index = facts.threads.findIndex((it, at) => it !== before.threads[at]);
        pull.resolveThread(index, !before.threads[index]?.resolved);
      },
      conflict: () => pull.update({ mergeable: facts.conflicting ? "CONFLICTING" : "MERGEABLE" }),
      draft: () => pull.update({ draft: facts.draft }),
      link: () => pull.update({ closes: facts.closes }),
      merge: () => pull.merge({ at: world.tick() }),
    };
    steps[change]();
    // The fake would stamp some changes with the present, and its times must keep their order.
    if (!silent) served.update({ updatedAt: world.tick() });
  }
}
