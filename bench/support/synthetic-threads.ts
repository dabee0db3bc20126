import type { ThreadHeader } from "@pullscope/core";

export const REPOSITORY = "acme/widgets";
export const REPOSITORY_ID = "R_widgets";
export const OBSERVED_AT = "2026-01-01T00:00:00Z";

export const headerOf = (
  thread: Pick<ThreadHeader, "number" | "title" | "body"> & Partial<ThreadHeader>,
): ThreadHeader => ({
  id: `T_${thread.number}`,
  repository: REPOSITORY,
  repository_id: REPOSITORY_ID,
  kind: "issue",
  url: `https://github.com/${REPOSITORY}/issues/${thread.number}`,
  state: "open",
  state_reason: null,
  draft: false,
  locked: false,
  author: { login: "ghost", url: null, is_bot: false },
  author_association: "NONE",
  labels: [],
  assignees: [],
  created_at: OBSERVED_AT,
  updated_at: OBSERVED_AT,
  closed_at: null,
  merged_at: null,
  comments_count: 0,
  head_sha: null,
  closes: [],
  open_blockers: 0,
  ...thread,
});

export const times = <A>(length: number, make: (index: number) => A): Array<A> =>
  Array.from({ length }, (_, index) => make(index));

const randomFrom = (seed: number) => {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return (): number => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
};

const VOCABULARY = 60_000;
const COMMONEST = "the to a is in and of it when with not this that on for".split(" ");
const SYLLABLES = [..."bcdfgklmnprtvz"].flatMap((consonant) => [..."aiou"].map((vowel) => consonant + vowel));
const LABELS = ["bug", "enhancement", "documentation", "help wanted", "good first issue", "needs triage"];
const YEARS_MS = 10 * 365 * 86_400_000;

/** Words are numbered from 0, the commonest. */
export const wordAt = (rank: number): string => {
  let word = "";
  for (let rest = rank + SYLLABLES.length; rest > 0; rest = Math.floor(rest / SYLLABLES.length)) {
    word += SYLLABLES[rest % SYLLABLES.length];
  }
  return COMMONEST[rank] ?? word;
};

/**
 * Thread `number` of `total`, always the same: 60% are issues, half of them open, and 2% of the pull requests are open.
 * Words follow Zipf's law, and issues share a template. The last thread repeats the fifth, a closed issue, word for word.
 */
export const syntheticThread = (number: number, total: number): ThreadHeader => {
  const seed = number === total ? 5 : number;
  const random = randomFrom(seed);
  const word = () => wordAt(Math.floor(VOCABULARY ** random()) - 1);
  const words = (least: number, most: number) =>
    Array.from({ length: least + Math.floor(random() * (most - least)) }, word).join(" ");
  const issue = random() < 0.6 || seed === 5;
  const open = random() < (issue ? 0.5 : 0.02) ? number !== 5 : number === total;
  const title = words(5, 12);
  const output = `\`\`\`\nerror: ${words(4, 9)}\n  at ${word()}_${word()} (src/${word()}.c:${seed % 900})\n\`\`\``;
  const body = issue
    ? `### Problem\n\nPlease describe what went wrong, and search for existing reports first.\n\n${words(30, 160)}\n\n` +
      `### Steps to reproduce\n\n${words(10, 80)}\n\n${random() < 0.5 ? output : ""}\n\n### Version\n\n1.${seed % 40}`
    : `${words(20, 180)}\n\n${random() < 0.3 ? `Fixes #${Math.ceil(random() * number)}` : ""}`;
  const created_at = new Date(Date.parse(OBSERVED_AT) - YEARS_MS * (1 - (number - 1) / total)).toISOString();
  const merged = !issue && !open && random() < 0.7;
  return headerOf({
    ...{ number, title, body, created_at },
    kind: issue ? "issue" : "pull_request",
    state: open ? "open" : merged ? "merged" : "closed",
    author: { login: `user${Math.floor(2_000 ** random())}`, url: null, is_bot: false },
    labels: LABELS.filter(() => random() < 0.15),
    updated_at: created_at,
    closed_at: open ? null : created_at,
    merged_at: merged ? created_at : null,
    head_sha: issue ? null : number.toString(16).padStart(40, "0"),
    closes: null,
  });
};
