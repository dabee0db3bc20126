import { GHOST, sameLogin } from "../people.ts";
import type { PullRequestSnapshot, Review } from "./snapshot.ts";

/** Where one reviewer stands on a pull request now. */
export interface ReviewerStanding {
  readonly username: string;
  readonly profile_url: string | null;
  readonly status: Review["state"] | "PENDING";
  /** The earlier verdict of someone who was asked to review again. */
  readonly previous_status?: Review["state"];
  /** The review that stands; null for someone who has not reviewed. */
  readonly review: Review | null;
}

const UNNAMED_TEAM = "(a team whose name could not be read)";

/** A comment never replaces a verdict, and a dismissal clears one without reviving an older one. */
const standingReviews = (reviews: ReadonlyArray<Review>, author: string): Map<string, Review> => {
  const standing = new Map<string, Review>();
  for (const review of reviews.toSorted((a, b) => Date.parse(a.submitted_at) - Date.parse(b.submitted_at))) {
    // The author's replies in threads arrive as reviews.
    if (sameLogin(review.author.login, author)) continue;
    const key = review.author.login === GHOST.login ? review.id : review.author.login.toLowerCase();
    const earlier = standing.get(key)?.state;
    if (review.state !== "COMMENTED" || earlier === undefined || earlier === "COMMENTED") standing.set(key, review);
  }
  return standing;
};

export const assessReviewers = (
  snapshot: Pick<PullRequestSnapshot, "details" | "pr_reviews">,
): ReadonlyArray<ReviewerStanding> => {
  const reviews = snapshot.pr_reviews.value;
  if (reviews === undefined) return [];
  const standing = standingReviews(reviews.submitted, snapshot.details.author.login);
  const requested = reviews.requests.map((request): ReviewerStanding => {
    const key = request.name?.toLowerCase() ?? "";
    const review = standing.get(key) ?? null;
    standing.delete(key);
    return {
      username: request.name ?? UNNAMED_TEAM,
      profile_url: request.url,
      status: "PENDING",
      ...(review === null ? {} : { previous_status: review.state }),
      review,
    };
  });
  const reviewed = [...standing.values()].map(
    (review): ReviewerStanding => ({
      username: review.author.login,
      profile_url: review.author.url,
      status: review.state,
      review,
    }),
  );
  return [...reviewed, ...requested];
};
