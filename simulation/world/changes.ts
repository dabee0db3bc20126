import { isOpen, nameOf, Thread } from "./truth.ts";
import type { World } from "./world.ts";

/** Makes one change to the truth, or none where it cannot be made. `silent` ones leave the thread's time of update alone. */
type Change = (world: World, thread: Thread) => "silent" | undefined;

const ANY = {
  edit: (world, thread) => {
    thread.record({ title: world.unique("title") });
  },
  comment: (world, thread) => {
    thread.record({ comments: [...thread.facts.comments, world.comment()] });
  },
  "edit a comment": (world, thread) => {
    const edited = world.random.pick(thread.facts.comments);
    const body = world.unique("edited");
    thread.record({ comments: thread.facts.comments.map((it) => (it === edited ? { ...it, body } : it)) });
  },
  "delete a comment": (world, thread) => {
    const deleted = world.random.pick(thread.facts.comments);
    thread.record({ comments: thread.facts.comments.filter((it) => it !== deleted) });
    return world.random.chance(0.5) ? "silent" : undefined;
  },
  "close or reopen": (_, thread) => {
    const { state, endings } = thread.facts;
    if (state === "open") thread.record({ state: "closed", endings: [...endings, "closed"] });
    else if (state === "closed") thread.record({ state: "open", endings: [...endings, "reopened"] });
  },
} satisfies Record<string, Change>;

/** The forge would change the closing links of pull requests too, which the truth does not model. */
const isLinked = ({ repository, number }: Thread) =>
  repository.threads.some(({ facts }) => facts.closes.includes(number));

const ISSUE = {
  assign: (_, thread) => {
    thread.record({ assignees: thread.facts.assignees.length > 0 ? [] : ["assignee"] });
  },
  delete: (_, thread) => {
    if (!isLinked(thread)) thread.record({ state: "absent" });
    return "silent";
  },
  transfer: (world, thread) => {
    const other = world.repositories.find((it) => it !== thread.repository);
    if (!other?.ways.transfers || isLinked(thread)) return "silent";
    thread.movedTo = new Thread(other, "issue", thread.author);
    thread.movedTo.record({ ...thread.facts, endings: isOpen(thread.facts) ? [] : ["closed"] });
    thread.record({ state: "absent" });
    world.busy.push(thread.movedTo);
    return "silent";
  },
} satisfies Record<string, Change>;

const PULL_REQUEST = {
  push: (world, thread) => {
    const { head, files, checks } = world.commit();
    const kept = thread.facts.files.filter((path) => path.startsWith("generated/")).slice(1);
    thread.record({ head, checks, files: [...files, ...kept] });
  },
  check: (world, thread) => {
    thread.record({ checks: [...thread.facts.checks, world.check()] });
    return "silent";
  },
  review: (world, thread) => {
    thread.record({ reviews: [...thread.facts.reviews, world.review()] });
  },
  remark: (world, thread) => {
    thread.record({ threads: [...thread.facts.threads, { body: world.unique("remark"), resolved: false }] });
  },
  "resolve or unresolve": (world, thread) => {
    const { threads } = thread.facts;
    const index = world.random.between(0, threads.length - 1);
    const old = threads[index];
    if (old) thread.record({ threads: threads.with(index, { ...old, resolved: !old.resolved }) });
    return "silent";
  },
  conflict: (_, thread) => {
    thread.record({ conflicting: !thread.facts.conflicting });
    return "silent";
  },
  draft: (_, thread) => {
    thread.record({ draft: !thread.facts.draft });
  },
  link: (world, thread) => {
    thread.record({ closes: world.closable(thread.repository) });
  },
  merge: (_, thread) => {
    const { repository, facts } = thread;
    if (!isOpen(facts)) return;
    thread.record({
      state: "merged",
      endings: repository.ways.mergeIsClosing ? [...facts.endings, "closed"] : facts.endings,
    });
    for (const issue of repository.threads) {
      if (issue.kind !== "issue" || !facts.closes.includes(issue.number) || !isOpen(issue.facts)) continue;
      issue.record({ state: "closed", endings: [...issue.facts.endings, "closed"] });
    }
  },
} satisfies Record<string, Change>;

export type ChangeName = keyof typeof ANY | keyof typeof ISSUE | keyof typeof PULL_REQUEST;

/** Changes the truth and then the fake. Returns what it did. */
export const changeSomething = (world: World): string => {
  const { random, long, mirror } = world;
  if (random.chance(0.03)) {
    const repository = random.pick(world.repositories);
    repository.names.push(`${repository.ways.namespace}/${world.unique("renamed")}`);
    mirror.rename(repository);
    return `${repository.names.at(-2)}: rename to ${nameOf(repository)}`;
  }
  const thread = long && random.chance(0.5) ? long : random.pick(random.chance(0.6) ? world.busy : world.threads);
  const before = thread.facts;
  if (before.state === "absent") return "nothing";
  if (random.chance(0.1)) {
    world.busy.push(world.open(thread.repository, thread.kind));
    return `${world.busy.at(-1)?.ref}: open`;
  }
  const changes = { ...ANY, ...(thread.kind === "issue" ? ISSUE : PULL_REQUEST) };
  const [name, change] = random.pick(Object.entries(changes) as Array<[ChangeName, Change]>);
  const silent = change(world, thread) === "silent";
  if (thread.facts === before) return "nothing";
  mirror.apply(name, thread, before, silent);
  return `${thread.ref}: ${name}`;
};
