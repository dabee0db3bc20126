// What was true, and when. It is written by the simulation alone, and never read back from the fake or the product.

export interface Facts {
  readonly title: string;
  /** `absent` before it was opened, and once it is deleted or transferred. */
  readonly state: "open" | "closed" | "merged" | "absent";
  readonly assignees: Array<string>;
  readonly comments: Array<{ id: number; author: string; body: string; createdAt: string }>;
  readonly endings: Array<"closed" | "reopened">;
  readonly head: string | null;
  readonly draft: boolean;
  readonly conflicting: boolean;
  readonly closes: Array<number>;
  readonly files: Array<string>;
  /** Superseded runs included, oldest first. */
  readonly checks: Array<{ name: string; state: "success" | "failure" | "pending" }>;
  readonly reviews: Array<{ author: string; state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED"; body: string }>;
  readonly threads: Array<{ body: string; resolved: boolean }>;
}

export const NO_FACTS: Facts = {
  title: "",
  state: "absent",
  assignees: [],
  comments: [],
  endings: [],
  head: null,
  draft: false,
  conflicting: false,
  closes: [],
  files: [],
  checks: [],
  reviews: [],
  threads: [],
};

/** Where forges differ in what is true. */
export interface Ways {
  /** What comes before a repository's own name in a ref. */
  readonly namespace: string;
  /** Kinds with the same mark share one sequence of numbers. */
  readonly marks: Readonly<Record<Thread["kind"], string>>;
  readonly transfers: boolean;
  /** Whether a merge also shows as a closing in the timeline. */
  readonly mergeIsClosing: boolean;
  /** What the forge keeps of these facts. */
  kept(facts: Facts): Facts;
  passes(checks: Facts["checks"], required: Array<string>): boolean;
}

export interface Repository {
  readonly ways: Ways;
  /** The current name is the last. The others redirect. */
  readonly names: Array<string>;
  readonly rules: { requiredChecks: Array<string>; requiredApprovals: number; requireConversationResolution: boolean };
  readonly threads: Array<Thread>;
}

export const nameOf = ({ names }: Repository): string => names.at(-1) as string;

export const ME = "viewer";
export const CLAIM = "I'd like to work on this.";

export class Thread {
  readonly repository: Repository;
  readonly number: number;
  /** As in a ref: `#12` or `!12`. */
  readonly suffix: string;
  readonly kind: "issue" | "pull_request";
  readonly author: string;
  facts = NO_FACTS;
  movedTo: Thread | undefined;
  readonly #past: Array<{ facts: Facts; until: number }> = [];

  constructor(repository: Repository, kind: Thread["kind"], author: string) {
    this.repository = repository;
    this.kind = kind;
    this.author = author;
    const { marks } = repository.ways;
    repository.threads.push(this);
    this.number = repository.threads.filter((it) => marks[it.kind] === marks[kind]).length;
    this.suffix = marks[kind] + this.number;
  }

  get ref(): string {
    return nameOf(this.repository) + this.suffix;
  }

  record(change: Partial<Facts>): void {
    this.#past.push({ facts: this.facts, until: Date.now() });
    this.facts = this.repository.ways.kept({ ...this.facts, ...change });
  }

  /** Everything that has been true of it from `time`, in epoch milliseconds, until now. */
  since(time: number): Array<Facts> {
    return [...this.#past.filter(({ until }) => until >= time).map(({ facts }) => facts), this.facts];
  }

  always(time: number, holds: (facts: Facts) => boolean): boolean {
    return this.since(time).every(holds);
  }
}

export const isOpen = ({ state }: Facts): boolean => state === "open";

/** Whether the forge would let it be merged. */
export const isReady = (facts: Facts, { rules, ways }: Repository): boolean => {
  const verdicts = new Map(
    facts.reviews.filter(({ state }) => state !== "COMMENTED").map((it) => [it.author, it.state]),
  );
  const standing = [...verdicts.values()];
  return (
    isOpen(facts) &&
    !facts.draft &&
    !facts.conflicting &&
    ways.passes(facts.checks, rules.requiredChecks) &&
    (rules.requiredApprovals === 0 || (standing.length > 0 && !standing.includes("CHANGES_REQUESTED"))) &&
    (!rules.requireConversationResolution || facts.threads.every(({ resolved }) => resolved))
  );
};
