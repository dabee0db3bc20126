import { type ReviewThread, sameLogin } from "@pullscope/core";
import { placeInFile, plural, shortSha } from "../../kit/reply/wording.ts";
import { blockerRule } from "./merge-rules.ts";
import { ifAny, listed, type Rule, type Subject } from "./rule.ts";

const threadsAwaiting = ({ context, assessment }: Subject, whom: "author" | "reviewer") =>
  assessment.open_threads.filter((thread) => {
    const authorSpokeLast = sameLogin(thread.comments.at(-1)?.author.login ?? "", context.details.author.login);
    return authorSpokeLast === (whom === "reviewer");
  });

const describeThreads = (threads: ReadonlyArray<ReviewThread>, lastWord: string): string => {
  const places = listed(threads.map(({ path, line }) => placeInFile(path, line)));
  const doubt = threads.some(({ resolved }) => resolved === null) ? " Whether they are resolved is unknown." : "";
  return `${lastWord} has the last word in ${plural(threads.length, "thread")}: ${places}.${doubt}`;
};

export const reviewRules: ReadonlyArray<Rule> = [
  blockerRule("changes_requested", ["pr_reviews"], ({ context, assessment }) => {
    const objectors = assessment.reviewers.filter(({ review }) => review?.state === "CHANGES_REQUESTED");
    const pushedSince =
      objectors.length > 0 && objectors.every(({ review }) => review?.commit_sha !== context.details.head_sha);
    if (!pushedSince) {
      return { recommendation: "Make the changes, push, and request another review.", owner: "author" };
    }
    return objectors.every(({ status }) => status === "PENDING")
      ? { recommendation: "The author has pushed and asked again. It needs a new review.", owner: "maintainer" }
      : { recommendation: "If the later commits answer the review, request another one.", owner: "author" };
  }),
  blockerRule("unresolved_threads", ["pr_review_threads", "pr_requirements"], (subject) =>
    threadsAwaiting(subject, "author").length > 0
      ? { recommendation: "Answer or fix each thread, then have it resolved.", owner: "author" }
      : { recommendation: "Every thread has the author's answer. Resolve them, or reply.", owner: "maintainer" },
  ),
  blockerRule("review_required", ["pr_reviews", "pr_requirements"], ({ assessment }) => {
    const asked = assessment.reviewers.filter(({ status }) => status === "PENDING").map(({ username }) => username);
    const recommendation =
      asked.length > 0 ? `Wait for the review by ${listed(asked)}.` : "Ask someone with write access for a review.";
    return { recommendation, owner: "maintainer" };
  }),
  {
    code: "threads_awaiting_author",
    needs: ["pr_review_threads"],
    apply: (subject) =>
      ifAny(threadsAwaiting(subject, "author"), (threads) => ({
        severity: "warning",
        evidence: describeThreads(threads, "A reviewer"),
        recommendation: "Fix or answer each. github_pr_context gives the conversations and their thread ids.",
        owner: "author",
      })),
  },
  {
    code: "threads_awaiting_reviewer",
    needs: ["pr_review_threads"],
    apply: (subject) =>
      ifAny(threadsAwaiting(subject, "reviewer"), (threads) => ({
        severity: "info",
        evidence: describeThreads(threads, "The author"),
        recommendation: "Reply to each, or resolve it.",
        owner: "maintainer",
      })),
  },
  {
    code: "approval_of_older_commit",
    needs: ["pr_reviews"],
    apply: ({ context: { details }, assessment }) =>
      ifAny(
        assessment.reviewers.flatMap(({ username, review }) =>
          review?.state === "APPROVED" && review.commit_sha !== null && review.commit_sha !== details.head_sha
            ? [`${username} at ${shortSha(review.commit_sha)}`]
            : [],
        ),
        (approvals) => ({
          severity: "info",
          evidence: `Approved by ${listed(approvals)}; the head is now ${shortSha(details.head_sha)}.`,
          recommendation: "Review what was pushed after the approval.",
          owner: "maintainer",
        }),
      ),
  },
];
