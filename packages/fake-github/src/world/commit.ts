import type { CheckInput, CiInput, CommitInput, Login, StatusInput, WorkflowRunInput } from "../inputs.ts";
import type { Repository } from "./repository.ts";
import { given, idOf, iso, sha1, WEB } from "./values.ts";

export const ACTIONS = "github-actions";
const ACTIONS_APP_ID = 15368;

export interface Check {
  kind: "Check";
  id: string;
  databaseId: number;
  suite: Suite;
  input: CheckInput;
  status: string;
  conclusion: string | null;
  startedAt: string | null;
  completedAt: string | null;
  url: string;
}

/** A check suite. With a workflow, it is also that workflow's run. */
export interface Suite {
  kind: "Suite";
  id: string;
  databaseId: number;
  runId: number;
  commit: Commit;
  app: string;
  appId: number;
  workflow: string | null;
  event: string;
  checks: Array<Check>;
  withoutChecks?: WorkflowRunInput;
}

export type Status = Omit<StatusInput, "createdAt"> & { databaseId: number; state: string; createdAt: string };

export const passes = (conclusion: string | null): boolean =>
  ["SUCCESS", "NEUTRAL", "SKIPPED"].includes(conclusion ?? "");

export const suiteState = ({ checks, withoutChecks }: Suite): { status: string; conclusion: string | null } => {
  if (withoutChecks) {
    const conclusion = withoutChecks.conclusion ?? null;
    return { status: withoutChecks.status ?? (conclusion ? "COMPLETED" : "QUEUED"), conclusion };
  }
  if (checks.every((check) => check.status === "QUEUED")) return { status: "QUEUED", conclusion: null };
  if (checks.some((check) => check.status !== "COMPLETED")) return { status: "IN_PROGRESS", conclusion: null };
  return {
    status: "COMPLETED",
    conclusion: checks.find((check) => !passes(check.conclusion))?.conclusion ?? "SUCCESS",
  };
};

export const workflowPath = (name: string): string =>
  `.github/workflows/${name.toLowerCase().replace(/\W+/g, "-")}.yml`;

export class Commit {
  readonly kind = "Commit";
  readonly id: string;
  readonly repository: Repository;
  readonly sha: string;
  readonly message: string;
  readonly author: Login;
  readonly committedAt: string;
  readonly pushedAt: string;
  readonly isMerge: boolean;
  readonly signed: boolean;
  readonly branch: string;
  readonly #event: string;
  suites: Array<Suite> = [];
  /** Oldest first, superseded ones included. */
  statusHistory: Array<Status> = [];

  constructor(repository: Repository, input: CommitInput, origin: { branch: string; event: string }) {
    this.repository = repository;
    this.id = `C_${repository.world.nextId()}`;
    this.sha = input.sha ?? sha1(this.id);
    this.message = input.message ?? "Change the code";
    this.author = given(input.author, "author");
    this.committedAt = iso(input.committedAt);
    this.pushedAt = iso(input.pushedAt ?? this.committedAt);
    this.isMerge = input.merge ?? false;
    this.signed = input.signed ?? false;
    this.branch = origin.branch;
    this.#event = origin.event;
    repository.commits.set(this.sha, repository.world.register(this));
    this.report(input);
  }

  get url(): string {
    return `${this.repository.url}/commit/${this.sha}`;
  }

  get checks(): Array<Check> {
    return this.suites.flatMap((suite) => suite.checks);
  }

  /** The newest status of each context. */
  get statuses(): Array<Status> {
    return [...new Map(this.statusHistory.map((status) => [status.context, status])).values()];
  }

  report({ checks, statuses, workflowRuns }: CiInput): void {
    if (checks) {
      this.suites = this.suites.filter((suite) => suite.withoutChecks);
      for (const check of checks) this.addCheck(check);
    }
    if (workflowRuns) {
      this.suites = this.suites.filter((suite) => !suite.withoutChecks);
      for (const run of workflowRuns) {
        const event = run.event ?? this.#event;
        this.#addSuite({ app: ACTIONS, appId: ACTIONS_APP_ID, workflow: run.name, event, withoutChecks: run }, run.id);
      }
    }
    if (statuses) {
      this.statusHistory = statuses.map((status) => ({
        ...status,
        databaseId: this.repository.world.nextId(),
        state: status.state ?? "SUCCESS",
        createdAt: iso(status.createdAt ?? this.pushedAt),
      }));
    }
  }

  addCheck(input: CheckInput): void {
    const { world } = this.repository;
    const suite = this.#suiteFor(input);
    const serial = world.nextId();
    const databaseId = input.id ?? serial;
    const status = input.status ?? "COMPLETED";
    const done = status === "COMPLETED";
    const startedAt = given(input.startedAt, done || status === "IN_PROGRESS" ? this.pushedAt : null);
    const page = suite.workflow ? `actions/runs/${suite.runId}/job` : "runs";
    const check = world.register<Check>({
      kind: "Check",
      id: `CR_${serial}`,
      databaseId,
      suite,
      input,
      status,
      conclusion: given(input.conclusion, done ? "SUCCESS" : null),
      startedAt: startedAt && iso(startedAt),
      completedAt:
        done || (input.conclusion && input.completedAt) ? iso(input.completedAt ?? startedAt ?? this.pushedAt) : null,
      url: `${WEB}/${this.repository.nameWithOwner}/${page}/${databaseId}`,
    });
    suite.checks.push(check);
    this.repository.checks.set(databaseId, check);
  }

  /** A job's name appearing again with no run id means that the workflow ran again. */
  #suiteFor(input: CheckInput): Suite {
    const app = input.app ?? ACTIONS;
    const appId = input.appId ?? (app === ACTIONS ? ACTIONS_APP_ID : idOf(app));
    const workflow = given(input.workflow, app === ACTIONS ? "CI" : null);
    const event = input.event ?? this.#event;
    const suite = this.suites.findLast(
      (suite) =>
        !suite.withoutChecks &&
        suite.appId === appId &&
        suite.workflow === workflow &&
        suite.event === event &&
        suite.runId === (input.runId ?? suite.runId),
    );
    const repeats = input.runId === undefined && suite?.checks.some((check) => check.input.name === input.name);
    return suite && !repeats ? suite : this.#addSuite({ app, appId, workflow, event }, input.runId);
  }

  #addSuite(fields: Pick<Suite, "app" | "appId" | "workflow" | "event" | "withoutChecks">, runId?: number): Suite {
    const { world } = this.repository;
    const databaseId = world.nextId();
    const identity = { id: `CS_${databaseId}`, databaseId, runId: runId ?? world.nextId() };
    const suite = world.register<Suite>({ kind: "Suite", ...identity, ...fields, commit: this, checks: [] });
    this.suites.push(suite);
    return suite;
  }
}
