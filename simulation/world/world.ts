import type { Mirror, Stage } from "../forges/stage.ts";
import type { Random } from "../random.ts";
import { CLAIM, type Facts, ME, type Repository, Thread } from "./truth.ts";

const PAGE = 100;
const LONG_LISTS = ["comments", "files", "checks", "reviews", "threads"] as const;

/** A random forge, kept twice: in the fake, which serves it, and in the truth, which remembers it. */
export class World {
  readonly random: Random;
  readonly repositories: Array<Repository> = [];
  /** The few threads that requests and changes favour, so that the two meet. */
  readonly busy: Array<Thread> = [];
  /** The one with lists of several pages, if any. */
  readonly long: Thread | undefined;
  readonly mirror: Mirror;
  #serial = 0;
  // Recent enough for a claim to be live, and too early to catch up with the present.
  #clock = Date.now() - 5 * 86_400_000;

  constructor(stage: Stage, random: Random, secondHasPullRequests: boolean) {
    this.random = random;
    const crowded = random.chance(0.08) ? random.pick(["issue", "pull_request"] as const) : undefined;
    this.mirror = stage.mirror(this);
    const { ways } = stage;
    for (const name of ["widgets", "gadgets"]) {
      const rules = {
        requiredChecks: random.some(["build"], 0.7),
        requiredApprovals: random.between(0, 1),
        requireConversationResolution: random.chance(0.5),
      };
      const repository = { ways, names: [`${ways.namespace}/${name}`], rules, threads: [] };
      this.repositories.push(repository);
      const hasPullRequestsEnabled = this.repositories.length === 1 || secondHasPullRequests;
      this.mirror.addRepository(repository, hasPullRequestsEnabled);
      const most = this.repositories.length === 1 ? 4 : 2;
      this.busy.push(...random.list(2, most, () => this.open(repository, "issue")));
      if (hasPullRequestsEnabled)
        this.busy.push(...random.list(most - 1, most, () => this.open(repository, "pull_request")));
    }
    const first = this.repositories[0] as Repository;
    if (crowded) {
      const author = random.pick([ME, "stranger"]);
      random.list(PAGE + 1, random.pick([1.2, 1.2, 2.2]) * PAGE, () => this.open(first, crowded, {}, author));
    } else if (random.chance(0.2)) {
      const kind = random.pick(["issue", "pull_request", "pull_request", "pull_request"] as const);
      const name = kind === "issue" ? "comments" : random.pick(LONG_LISTS);
      const entry = {
        comments: () => this.comment(),
        files: () => `generated/${this.unique("file")}.ts`,
        checks: () => this.check(this.unique("job")),
        reviews: () => this.review(),
        threads: () => ({ body: this.unique("remark"), resolved: true }),
      }[name];
      this.long = this.open(first, kind, { [name]: random.list<unknown>(PAGE + 2, PAGE + 20, entry) });
      this.busy.push(this.long);
    }
  }

  get threads(): Array<Thread> {
    return this.repositories.flatMap(({ threads }) => threads);
  }

  repositoryNamed(name: string): Repository | undefined {
    return this.repositories.find(({ names }) => names.includes(name.toLowerCase()));
  }

  threadAt(ref: string): Thread | undefined {
    const [name = "", suffix] = ref.split(/(?=[#!])/);
    return this.repositoryNamed(name)?.threads.find((thread) => thread.suffix === suffix);
  }

  /** The forge's time of the next change: mostly the next second, at times minutes later. */
  tick(): string {
    this.#clock += 1000 * this.random.pick([1, 1, 1, 20, 400]);
    return new Date(this.#clock).toISOString();
  }

  unique(word: string): string {
    return `${word}${++this.#serial}`;
  }

  comment(): Facts["comments"][number] {
    const body = this.random.chance(0.15) ? CLAIM : this.unique("comment");
    return { id: ++this.#serial, author: this.unique("person"), body, createdAt: this.tick() };
  }

  check(name = this.random.pick(["build", "build", "lint"])): Facts["checks"][number] {
    return { name, state: this.random.pick(["success", "success", "success", "failure", "pending"]) };
  }

  review(): Facts["reviews"][number] {
    const state = this.random.pick(["APPROVED", "APPROVED", "APPROVED", "CHANGES_REQUESTED", "COMMENTED"] as const);
    return { author: this.random.pick(["reviewer", "maintainer"]), state, body: this.unique("review") };
  }

  commit(): { head: string; files: Array<string>; checks: Facts["checks"] } {
    const files = new Set(this.random.list(1, 2, () => `src/file${this.random.between(1, 6)}.ts`));
    const head = String(++this.#serial).padStart(40, "a");
    return { head, files: [...files], checks: this.random.chance(0.85) ? [this.check("build")] : [] };
  }

  closable(repository: Repository): Array<number> {
    const issues = this.busy.filter((it) => it.repository === repository && it.kind === "issue");
    const present = issues.filter(({ facts }) => facts.state !== "absent");
    return present.length > 0 && this.random.chance(0.35) ? [this.random.pick(present).number] : [];
  }

  open(repository: Repository, kind: Thread["kind"], given: Partial<Facts> = {}, by?: string): Thread {
    const { random } = this;
    const thread = new Thread(repository, kind, by ?? random.pick([ME, "stranger"]));
    const createdAt = this.tick();
    const isPlain = by !== undefined;
    thread.record({
      title: this.unique("title"),
      state: "open",
      comments: isPlain ? [] : random.list(0, 2, () => this.comment()),
      ...(kind === "issue"
        ? { assignees: random.some(["assignee"], 0.15) }
        : {
            ...this.commit(),
            closes: isPlain ? [] : this.closable(repository),
            reviews: isPlain ? [] : random.list(0, 2, () => this.review()),
            threads: isPlain
              ? []
              : random.list(0, 1, () => ({ body: this.unique("remark"), resolved: random.chance(0.6) })),
          }),
      ...given,
    });
    this.mirror.add(thread, { createdAt, updatedAt: this.tick() });
    return thread;
  }
}
