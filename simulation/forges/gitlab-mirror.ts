import type { FakeGitLab, FakeIssue, FakeMergeRequest, FakeProject } from "../../packages/fake-gitlab/src/index.ts";
import type { ChangeName } from "../world/changes.ts";
import { type Facts, ME, NO_FACTS, nameOf, type Repository, type Thread } from "../world/truth.ts";
import type { World } from "../world/world.ts";
import type { Mirror } from "./stage.ts";

export const DRAFT = "Draft: ";
const JOB_STATUSES = { success: "success", failure: "failed", pending: "running" } as const;
const REVIEW_STATES = { APPROVED: "approved", CHANGES_REQUESTED: "requested_changes", COMMENTED: "reviewed" } as const;
/** A comment this soon after a thread's last update does not count as one. */
const QUIET_MS = 60_000;

interface Served {
  readonly handle: FakeIssue | FakeMergeRequest;
  /** The fake's ids, by the truth's. */
  readonly notes: Map<number, number>;
  readonly discussions: Array<string>;
  updatedAt: string;
}

const pathOf = (repository: Repository) => nameOf(repository).replace("gitlab.com/", "");

export class GitLabMirror implements Mirror {
  readonly #gitlab: FakeGitLab;
  readonly #world: World;
  readonly #projects = new Map<Repository, FakeProject>();
  readonly #threads = new Map<Thread, Served>();

  constructor(gitlab: FakeGitLab, world: World) {
    this.#gitlab = gitlab;
    this.#world = world;
  }

  addRepository(repository: Repository): void {
    const { requiredChecks, requiredApprovals, requireConversationResolution } = repository.rules;
    const project = this.#gitlab.addProject(pathOf(repository), {
      members: { [ME]: 30, reviewer: 30, maintainer: 40 },
      pipelineMustSucceed: requiredChecks.length > 0,
      discussionsMustBeResolved: requireConversationResolution,
      ...(requiredApprovals > 0 && { approvalsRequired: requiredApprovals }),
    });
    this.#projects.set(repository, project);
  }

  rename(repository: Repository): void {
    this.#projects.get(repository)?.move(pathOf(repository));
  }

  add(thread: Thread, { createdAt, updatedAt }: { createdAt: string; updatedAt: string }): void {
    const project = this.#projects.get(thread.repository) as FakeProject;
    const input = { iid: thread.number, author: thread.author, createdAt };
    const handle = thread.kind === "issue" ? project.addIssue(input) : project.addMergeRequest(input);
    this.#threads.set(thread, { handle, notes: new Map(), discussions: [], updatedAt });
    this.#catchUp(thread, NO_FACTS);
  }

  apply(change: ChangeName, thread: Thread, before: Facts, silent: boolean): void {
    const served = this.#threads.get(thread) as Served;
    if (change === "delete") {
      served.handle.delete();
      return;
    }
    const now = this.#world.tick();
    const isQuiet = change.endsWith("comment") && Date.parse(now) - Date.parse(served.updatedAt) <= QUIET_MS;
    if (!silent && !isQuiet) served.updatedAt = now;
    this.#catchUp(thread, before);
    if (change !== "merge") return;
    for (const issue of thread.repository.threads) {
      if (issue.kind === "issue" && thread.facts.closes.includes(issue.number) && issue.facts.state === "closed")
        this.apply("close or reopen", issue, issue.facts, false);
    }
  }

  #catchUp(thread: Thread, before: Facts): void {
    const { handle, notes, updatedAt } = this.#threads.get(thread) as Served;
    const { title, state, assignees, comments } = thread.facts;
    for (const { id } of before.comments)
      if (!comments.some((it) => it.id === id)) handle.deleteNote(notes.get(id) ?? 0);
    for (const comment of comments.filter((it) => !before.comments.includes(it))) {
      const { id, ...note } = comment;
      const known = notes.get(id);
      if (known) handle.editNote(known, note.body);
      else notes.set(id, handle.addNote(note));
    }
    if (thread.kind === "pull_request") this.#catchUpMergeRequest(thread, before);
    const shown = { title: title.replace(DRAFT, ""), assignees, updatedAt };
    (handle as FakeMergeRequest).update({
      ...shown,
      state: state === "closed" || state === "merged" ? state : "opened",
    });
  }

  #catchUpMergeRequest(thread: Thread, before: Facts): void {
    const served = this.#threads.get(thread) as Served;
    const request = served.handle as FakeMergeRequest;
    const { head, draft, conflicting, closes, files, checks, reviews, threads } = thread.facts;
    if (head !== null && head !== before.head) request.push(head);
    if (checks !== before.checks && checks.length > 0) {
      const jobs = checks.map(({ name, state }) => ({ name, status: JOB_STATUSES[state], trace: "error: no" }));
      request.addPipeline({ jobs });
    }
    for (const [index, { body, resolved }] of threads.entries()) {
      served.discussions[index] ??= request.addDiscussion({ notes: [{ body, createdAt: served.updatedAt }] });
      request.resolve(served.discussions[index], resolved);
    }
    request.update({
      draft,
      conflicts: conflicting,
      closes,
      description: closes.map((number) => `Closes #${number}`).join("\n"),
      files: files.map((path) => ({ path })),
      reviewers: Object.fromEntries(reviews.map(({ author, state }) => [author, REVIEW_STATES[state]])),
    });
  }
}
