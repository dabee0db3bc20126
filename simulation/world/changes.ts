import type { FakeIssue, FakePullRequest } from "../../packages/fake-github/src/index.ts";
import { isOpen, Thread } from "./truth.ts";
import { checkInput, type World } from "./world.ts";

/** Makes one change to both the truth and the fake. `silent` ones leave `updatedAt` alone, as on GitHub. */
type Change<Served> = (world: World, thread: Thread, served: Served) => "silent" | undefined;

const ANY: Record<string, Change<FakeIssue | FakePullRequest>> = {
  edit: (world, thread, served) => {
    thread.record({ title: world.unique("title") });
    served.update({ title: thread.facts.title });
  },
  comment: (world, thread, served) => {
    const comment = world.comment();
    thread.record({ comments: [...thread.facts.comments, comment] });
    served.addComment(comment);
  },
  "edit a comment": (world, thread, served) => {
    const edited = world.random.pick(thread.facts.comments);
    const body = world.unique("edited");
    thread.record({ comments: thread.facts.comments.map((it) => (it === edited ? { ...it, body } : it)) });
    served.update({ comments: thread.facts.comments });
  },
  "delete a comment": (world, thread, served) => {
    const deleted = world.random.pick(thread.facts.comments);
    thread.record({ comments: thread.facts.comments.filter((it) => it !== deleted) });
    served.update({ comments: thread.facts.comments, updatedAt: served.updatedAt });
    return world.random.chance(0.5) ? "silent" : undefined;
  },
  "close or reopen": (world, thread, served) => {
    const { state, endings } = thread.facts;
    if (state === "open") {
      thread.record({ state: "closed", endings: [...endings, "closed"] });
      served.close({ at: world.tick() });
    } else if (state === "closed") {
      thread.record({ state: "open", endings: [...endings, "reopened"] });
      served.reopen(world.tick());
    }
  },
  "open another": (world, { repository, kind }) => {
    world.busy.push(world.open(repository, kind));
    return "silent";
  },
};

/** GitHub would change the closing links of pull requests too, which the truth does not model. */
const isLinked = ({ repository, number }: Thread) =>
  repository.threads.some(({ facts }) => facts.closes.includes(number));

const ISSUE: Record<string, Change<FakeIssue>> = {
  assign: (_, thread, served) => {
    thread.record({ assignees: thread.facts.assignees.length > 0 ? [] : ["assignee"] });
    served.update({ assignees: thread.facts.assignees });
  },
  delete: (_, thread, served) => {
    if (isLinked(thread)) return "silent";
    thread.record({ state: "absent" });
    served.delete();
    return "silent";
  },
  transfer: (world, thread, served) => {
    const other = world.repositories.find((it) => it !== thread.repository);
    if (!other || isLinked(thread)) return "silent";
    thread.movedTo = new Thread(other, "issue", thread.author);
    thread.movedTo.record({ ...thread.facts, endings: isOpen(thread.facts) ? [] : ["closed"] });
    thread.record({ state: "absent" });
    world.busy.push(thread.movedTo);
    served.transfer(world.served(other)).update({ updatedAt: world.tick() });
    return "silent";
  },
};

const PULL_REQUEST: Record<string, Change<FakePullRequest>> = {
  push: (world, thread, served) => {
    const { head, files, checks } = world.commit();
    const kept = thread.facts.files.filter((path) => path.startsWith("generated/")).slice(1);
    thread.record({ head, checks, files: [...files, ...kept] });
    const force = world.random.chance(0.3);
    served.push({ sha: head, checks: checks.map(checkInput), committedAt: world.tick(), force });
    served.update({ files: thread.facts.files });
  },
  check: (world, thread, served) => {
    const check = world.check();
    thread.record({ checks: [...thread.facts.checks, check] });
    served.addCheck(checkInput(check));
    return "silent";
  },
  review: (world, thread, served) => {
    const review = world.review();
    thread.record({ reviews: [...thread.facts.reviews, review] });
    served.addReview({ ...review, submittedAt: world.tick() });
  },
  remark: (world, thread, served) => {
    const body = world.unique("remark");
    thread.record({ threads: [...thread.facts.threads, { body, resolved: false }] });
    served.addThread({ comments: [{ body, createdAt: world.tick() }] });
  },
  "resolve or unresolve": (world, thread, served) => {
    const { threads } = thread.facts;
    const index = world.random.between(0, threads.length - 1);
    const old = threads[index];
    if (old === undefined) return "silent";
    thread.record({ threads: threads.with(index, { ...old, resolved: !old.resolved }) });
    served.resolveThread(index, !old.resolved);
    return "silent";
  },
  conflict: (_, thread, served) => {
    thread.record({ conflicting: !thread.facts.conflicting });
    served.update({ mergeable: thread.facts.conflicting ? "CONFLICTING" : "MERGEABLE" });
    return "silent";
  },
  draft: (_, thread, served) => {
    thread.record({ draft: !thread.facts.draft });
    served.update({ draft: thread.facts.draft });
  },
  link: (world, thread, served) => {
    thread.record({ closes: world.closable(thread.repository) });
    served.update({ closes: thread.facts.closes });
  },
  merge: (world, thread, served) => {
    if (!isOpen(thread.facts)) return "silent";
    thread.record({ state: "merged" });
    for (const issue of thread.repository.threads) {
      if (!thread.facts.closes.includes(issue.number) || !isOpen(issue.facts)) continue;
      issue.record({ state: "closed", endings: [...issue.facts.endings, "closed"] });
    }
    served.merge({ at: world.tick() });
  },
};

const changeOne = <Served extends FakeIssue | FakePullRequest>(
  world: World,
  thread: Thread,
  served: Served,
  own: Record<string, Change<Served>>,
): string => {
  const [name, change] = world.random.pick(Object.entries<Change<Served>>({ ...ANY, ...own }));
  const description = `${thread.ref}: ${name}`;
  // The fake would stamp some changes with the present, and its times must keep their order.
  if (change(world, thread, served) !== "silent") served.update({ updatedAt: world.tick() });
  return description;
};

/** Returns what it did. */
export const changeSomething = (world: World): string => {
  const { random, long } = world;
  if (random.chance(0.03)) {
    const repository = random.pick(world.repositories);
    const name = `acme/${world.unique("renamed")}`;
    repository.names.push(name);
    world.served(repository).rename(name);
    return `${repository.names.at(-2)}: rename to ${name}`;
  }
  const thread = long && random.chance(0.5) ? long : random.pick(random.chance(0.6) ? world.busy : world.threads);
  if (thread.facts.state === "absent") return "nothing";
  const served = world.served(thread.repository);
  return thread.kind === "issue"
    ? changeOne(world, thread, served.issue(thread.number), ISSUE)
    : changeOne(world, thread, served.pullRequest(thread.number), PULL_REQUEST);
};
