import {
  assessChecks,
  type Check,
  clip,
  completeFacet,
  type Forge,
  listed,
  mapFacet,
  type Problem,
  type PullRequestSnapshot,
  singleLine,
  type ThreadRef,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type * as Stream from "effect/Stream";
import { Forges, forgeOf } from "../../kit/forges/forges.ts";
import { invalidArguments } from "../../kit/tool/answer.ts";

/** A job's log, not yet requested. */
export interface FoundLog {
  readonly forge: Forge;
  readonly stream: Stream.Stream<Uint8Array, Problem>;
  /** Null for a job that was given by its link. */
  readonly check: Check | null;
}

const MAX_NAME_LENGTH = 200;
const MAX_CHOICES_LENGTH = 2_000;

const NO_RULES = completeFacet({
  checks: [],
  approvals: null,
  code_owner_review: null,
  conversation_resolution: null,
  other_rules: [],
});

const quoted = (name: string): string => JSON.stringify(clip(singleLine(name), MAX_NAME_LENGTH));

/** As a forge's page writes it. */
const fullName = ({ workflow, name }: Check): string => (workflow ? `${workflow} / ${name}` : name);

/** The newest run of each check, failed ones first. None is taken as required, since those of one name would be merged. */
const checksOf = ({ pr_checks }: PullRequestSnapshot) => {
  const unmarked = mapFacet(pr_checks, (checks) => ({
    ...checks,
    reported: checks.reported.map((check) => ({ ...check, required: null })),
  }));
  const { optional } = assessChecks({ pr_checks: unmarked, pr_requirements: NO_RULES });
  return optional.toSorted((a, b) => Number(b.status === "failure") - Number(a.status === "failure"));
};

const noJobLog = (name: string, link: string | null): Problem => ({
  status: "unavailable",
  reason: "no_job_log",
  message: `${quoted(name)} has no log here: it started no job, or runs on another service.${link ? ` See ${quoted(link)}.` : ""}`,
});

const pickCheck = (snapshot: PullRequestSnapshot, name: string | undefined): Result.Result<Check, Problem> => {
  const all = checksOf(snapshot);
  const namesOf = ({ name, check }: (typeof all)[number]) =>
    check ? [name, fullName(check), `${fullName(check)} (${check.event})`] : [name];
  const exact = all.filter((it) => name !== undefined && namesOf(it).includes(name));
  const wanted = name?.trim().toLowerCase();
  const named = exact.length > 0 ? exact : all.filter((it) => namesOf(it).some((one) => one.toLowerCase() === wanted));
  const failed = all.filter(({ status }) => status === "failure");
  // Among checks that were read only in part, another may have failed too.
  const found = name === undefined && failed.length === 1 && snapshot.pr_checks.status === "complete" ? failed : named;
  const [first] = found;
  if (first && found.length === 1)
    return first.check ? Result.succeed(first.check) : Result.fail(noJobLog(first.name, first.details_url));

  const choices = (among: typeof all) => {
    const labels = among.map((it) => {
      const unique = namesOf(it).find((one) => all.every((other) => other === it || !namesOf(other).includes(one)));
      return `${quoted(unique ?? it.details_url ?? it.name)} (${it.status})`;
    });
    return listed(labels, MAX_CHOICES_LENGTH);
  };
  if (first) {
    const remedy = `Give one of these as check, or a job's link as url: ${choices(found)}.`;
    return Result.fail(invalidArguments(`${found.length} checks are named ${quoted(name ?? "")}. ${remedy}`));
  }
  const { pr_checks, details } = snapshot;
  if (pr_checks.status !== "complete" && all.length === 0) {
    const message = `The checks of ${details.ref} could not be read. ${pr_checks.message}`;
    return Result.fail({
      status: pr_checks.retryable ? "retryable" : "unavailable",
      reason: pr_checks.reason,
      message,
    });
  }
  const fault = name === undefined ? "Name a check." : `No check named ${quoted(name)} was found.`;
  const partly = pr_checks.status === "complete" ? "" : " Not all could be read.";
  const remedy =
    all.length > 0
      ? `The checks of ${details.ref} are ${choices(all)}.${partly}`
      : `No check has reported on the head of ${details.ref}.`;
  return Result.fail(invalidArguments(`${fault} ${remedy}`));
};

const logOfCheck = Effect.fnUntraced(function* (ref: ThreadRef, name: string | undefined) {
  const forge = yield* forgeOf(ref);
  const [read] = yield* Forges.use((forges) => forges.pullRequestSnapshots([ref]));
  if (read === undefined) return yield* Effect.die("A forge gave fewer answers than it was asked for");
  const check = yield* Effect.fromResult(Result.flatMap(read, (snapshot) => pickCheck(snapshot, name)));
  const stream = forge.failureDetails(ref, check).log;
  return stream ? { forge, stream, check } : yield* Effect.fail(noJobLog(check.name, check.details_url));
});

const NEITHER: Problem = {
  status: "failed",
  reason: "invalid_ref",
  message:
    "Invalid URL or ref: it is neither a pull request nor one job's page. Give a pull request with the name of a check, or a check's details_url.",
};

/** Finds the log that a job's link means, or a pull request and the name of one of its checks. */
export const findLog = Effect.fnUntraced(function* (
  url: string,
  name: string | undefined,
): Effect.fn.Return<FoundLog, Problem, Forges> {
  const { parser } = yield* Forges;
  const thread = parser.thread(url);
  if (Result.isSuccess(thread)) return yield* logOfCheck(thread.success, name);
  if (thread.failure.reason !== "invalid_ref") return yield* Effect.fail(thread.failure);
  const repository = yield* Effect.fromResult(Result.mapError(parser.repository(url), () => NEITHER));
  const forge = yield* forgeOf(repository);
  const stream = forge.linkedLog(repository, url.trim());
  return stream ? { forge, stream, check: null } : yield* Effect.fail(NEITHER);
});
