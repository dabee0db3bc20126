import type { FakeGitHub, Fault, LoggedRequest } from "../../packages/fake-github/src/index.ts";
import type { Random } from "../random.ts";
import type { Thread } from "../world/truth.ts";
import { stopAll } from "./stage.ts";

const FIELDS = [
  ...["Issue", "PullRequest", "IssueComment", "CheckRun", "PullRequestReview", "PullRequestReviewThread"],
  ...["Issue.comments", "Issue.assignees", "Issue.timelineItems", "Repository.issues", "Repository.pullRequests"],
  ...["comments", "files", "reviews", "reviewThreads", "reviewDecision", "mergeable", "mergeStateStatus"].map(
    (field) => `PullRequest.${field}`,
  ),
  ...["PullRequest.closingIssuesReferences", "PullRequest.baseRef", "Commit.statusCheckRollup", "Ref.rules"],
];

/** Partial errors are drawn field by field, since most fields are in few queries. Returns a function that ends them. */
export const spoilFields = (github: FakeGitHub, random: Random): (() => void) => {
  const type = random.pick(["SERVICE_UNAVAILABLE", "RESOURCE_LIMITS_EXCEEDED", "FORBIDDEN"]);
  const stops = random.some(FIELDS, random.pick([0, 0.15, 0.4])).map((field) => {
    const when = ({ api }: LoggedRequest) => api === "graphql" && random.chance(0.25);
    return github.fail({ kind: "field_error", field, type, message: `Injected ${type}.` }, { when });
  });
  return stopAll(stops);
};

const SCOPED_FIELDS = ["Ref.rules", "Commit.statusCheckRollup", "PullRequest.reviewRequests", "Issue.timelineItems"];
const HEAVY_FORMS = [undefined, "empty", "cut_json", "cut_connection", "validation"] as const;

/** What no retry cures, for as long as the storm lasts. */
export const refuseForGood = (github: FakeGitHub, kind: Thread["kind"], id: string, random: Random) => {
  const row: Fault = { kind: "field_error", field: kind === "issue" ? "Issue" : "PullRequest", id };
  const scope: Fault = { kind: "field_error", field: random.pick(SCOPED_FIELDS), missingScope: "read:org" };
  const faults = random.some([row, scope], 0.15);
  return { lacksScope: faults.includes(scope), stop: stopAll(faults.map((fault) => github.fail(fault))) };
};

/** What a healthy GitHub does too, so it goes on in the calm: a limit to a query's weight, and one stray 401. */
export const armEverydayFaults = (github: FakeGitHub, random: Random): void => {
  if (random.chance(0.25)) {
    const limits = { aboveAliases: random.pick([2, 5, 10]), abovePageSize: random.pick([10, 25, 50]) };
    github.fail({ kind: "timeout", ...limits, form: random.pick(HEAVY_FORMS) });
  }
  if (random.chance(0.4)) {
    const when = ({ api, authorized }: LoggedRequest) => authorized && api !== "logs" && random.chance(0.1);
    github.fail("unauthorized", { when, times: 1 });
  }
};

/** Each seed has only some kinds, so that a harsh one does not always hide a subtle one. */
export const chooseFaults = (random: Random): Array<Fault> =>
  random
    .some<Array<Fault>>(
      [
        [{ kind: "server_error", status: random.pick([500, 502, 503, 504]) }],
        [{ kind: "internal_error", status: 200 }],
        [{ kind: "timeout", aboveAliases: random.between(0, 2), form: random.pick(HEAVY_FORMS) }],
        [{ kind: "reset" }],
        [{ kind: "cut_body" }],
        random.some([{ kind: "stall", afterHeaders: random.chance(0.7) }], 0.6),
        random.some([{ kind: "forbidden", policy: random.pick(["ip_allow_list", "token_lifetime"] as const) }], 0.3),
        random.some([{ kind: "rate_limit", resetInSeconds: 0, status: random.pick([403, 429] as const) }], 0.4),
        [{ kind: "secondary_rate_limit", retryAfterSeconds: 0.01, status: random.pick([200, 403, 429] as const) }],
      ],
      0.4,
    )
    .flat();
