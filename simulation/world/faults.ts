import type { FakeGitHub, Fault, LoggedRequest } from "../../packages/fake-github/src/index.ts";
import type { Random } from "../random.ts";

/** In seeds that stall. The others wait long, so that a busy machine does not drown them in timeouts. */
export const SHORT_TIMEOUT_MS = 400;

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
  return () => {
    for (const stop of stops) stop();
  };
};

/** Each seed has only some kinds, so that a harsh one does not always hide a subtle one. */
export const chooseFaults = (random: Random): Array<Fault> =>
  random
    .some<Array<Fault>>(
      [
        [{ kind: "server_error", status: random.pick([500, 502, 503, 504]) }],
        [{ kind: "internal_error", status: 200 }],
        [{ kind: "timeout", aboveAliases: random.between(0, 2) }],
        [{ kind: "reset" }],
        [{ kind: "cut_body" }],
        random.some([{ kind: "stall", ms: 2 * SHORT_TIMEOUT_MS }], 0.4),
        random.some([{ kind: "rate_limit", resetInSeconds: 0, status: random.pick([403, 429] as const) }], 0.4),
        [{ kind: "secondary_rate_limit", retryAfterSeconds: 0.01, status: random.pick([200, 403, 429] as const) }],
      ],
      0.4,
    )
    .flat();
