import type { ThreadKind } from "@pullscope/core";

// docs/search-rules.md says how the numbers here were chosen.

export const SAME_TEXT = 1;
export const BEST_OF_OTHER_TEXT = 0.999;

/** How alike two texts are. */
export interface Likeness {
  /** The cosine of their words. */
  readonly words: number;
  /** The cosine of their vectors, where both have one. */
  readonly meaning: number | undefined;
}

export const MEANING_SHARE = 0.45;

/** A thread without a vector is given about the meaning that threads with as many words in common have. */
export const fuse = (words: number, meaning = Math.sqrt(words), share = MEANING_SHARE): number =>
  (1 - share) * words + share * meaning;

/** A fix mostly follows its issue within days. `daysLater` is how long after the subject the other kind came. */
export const closeness = (subject: ThreadKind, daysLater: number): number => {
  const fixDelay = subject === "issue" ? daysLater : -daysLater;
  return fixDelay >= 0 ? 0.45 + 0.55 / (1 + fixDelay / 10) : 0.3 + 0.7 / (1 - fixDelay / 3);
};

export const STRENGTHS = ["strong", "possible", "weak"] as const;
export type Strength = (typeof STRENGTHS)[number];

const LEAST = { lexical: { strong: 0.45, possible: 0.18 }, hybrid: { strong: 0.52, possible: 0.33 } };

/** It rests on the two texts alone, so filters, state and hydration cannot change it. */
export const strengthOf = ({ words, meaning }: Likeness, barelyTouches: boolean): Strength => {
  if (meaning === undefined && barelyTouches) return "weak";
  const [likeness, least] = meaning === undefined ? [words, LEAST.lexical] : [fuse(words, meaning), LEAST.hybrid];
  if (likeness >= least.strong) return "strong";
  return likeness >= least.possible ? "possible" : "weak";
};
