import type { Invariant, Tally } from "../tally.ts";
import { isOpen, ME, type Thread } from "../world/truth.ts";
import type { World } from "../world/world.ts";
import { FACET_VIEWS, judgeFacet, same } from "./facets.ts";
import type { Reported } from "./reports.ts";
import { completeAt, listingOf, type Stored } from "./stored.ts";

export interface Audit {
  readonly world: World;
  readonly stored: Stored;
  readonly reported: Reported;
  readonly tally: Tally;
  /** The name under which a missing item is counted. */
  readonly loss: Invariant;
}

const headerHeld = ({ stored }: Audit, thread: Thread, time: number): boolean => {
  const header = stored.threads.get(thread);
  return thread.since(time).some(({ title, state, assignees, head, closes }) => {
    if (header === undefined) return state === "absent";
    const closed = header.closes?.map((ref) => Number(ref.split("#")[1])) ?? closes;
    return same(
      [title, state, assignees, head, closes],
      [header.title, header.state, header.assignees, header.head_sha ?? head, closed],
    );
  });
};

const auditThread = (audit: Audit, thread: Thread) => {
  const { stored, reported, tally, loss } = audit;
  const header = stored.threads.get(thread);
  const shown = () => JSON.stringify({ ...header, facets: undefined });
  if (stored.gone.has(thread)) {
    return tally.judge("header", thread.facts.state === "absent", () => `${thread.ref} exists, and is stored as gone`);
  }
  const vouched = reported.at(thread, "header");
  if (vouched) {
    const kept = header !== undefined && headerHeld(audit, thread, vouched);
    tally.judge(loss, kept, () => `${thread.ref} was reported complete, and the corpus has ${shown()}`);
  }
  if (header === undefined) return;
  const held = headerHeld(audit, thread, Date.parse(header.observed_at));
  tally.judge("header", held, () => `${thread.ref} has not been ${shown()} since it was observed`);

  for (const [name, { ofTruth, ofStored }] of Object.entries(FACET_VIEWS)) {
    const facet = header.facets?.[name as keyof typeof FACET_VIEWS];
    const asked = reported.at(thread, name);
    if (asked) tally.judge(loss, facet?.value !== undefined, () => `${name} of ${thread.ref} was reported complete`);
    if (facet?.status !== "complete") continue;
    const time = Math.max(completeAt(facet), asked ?? 0);
    judgeFacet(tally, thread, { name, time, entries: ofStored(facet.value as never), head: facet.head_sha }, ofTruth);
  }
};

/**
 * Later reads update single headers, so a listing is judged thread by thread: each is stored as it was at some moment
 * since the listing's time, or was out of scope at such a moment and is not stored as open.
 */
const judgeListing = (audit: Audit, name: string, threads: Array<Thread>, time: number, scope: "open" | "all") => {
  const wrong = threads.filter((thread) => {
    const state = audit.stored.threads.get(thread)?.state;
    const mayBeLeftOut = !thread.always(time, (facts) => (scope === "open" ? isOpen(facts) : facts.state !== "absent"));
    return !(state !== "open" && mayBeLeftOut) && !headerHeld(audit, thread, time);
  });
  const told = (thread: Thread) =>
    `${thread.ref} (${thread.facts.state}, stored as ${audit.stored.threads.get(thread)?.state ?? "nothing"})`;
  audit.tally.judge(
    threads.length > 100 ? "listing of several pages" : "listing",
    wrong.length === 0,
    () => `the list of ${scope} ${name} is complete, but wrong about ${wrong.slice(0, 5).map(told)}`,
  );
};

export const auditCorpus = (audit: Audit): void => {
  const { world, stored, reported, tally, loss } = audit;
  for (const thread of world.threads) auditThread(audit, thread);

  const auditListing = (name: string, threads: Array<Thread>, coverage?: Stored["portfolio"], asked?: number) => {
    // A later list from which GitHub withheld a row is rightly partial. What the earlier one stored must still be there.
    if (asked && coverage?.status === "partial" && coverage.reason === "forbidden")
      return judgeListing(audit, name, threads, asked, "open");
    const time = completeAt(coverage);
    if (asked)
      tally.judge(loss, time > 0, () => `the list of ${name} was reported complete, and is ${coverage?.status}`);
    if (!(time > 0)) return;
    judgeListing(audit, name, threads, Math.max(time, asked ?? 0), "open");
    if (!coverage?.scope?.includes("open")) judgeListing(audit, name, threads, time, "all");
  };
  for (const repository of world.repositories) {
    for (const kind of ["issue", "pull_request"] as const) {
      const threads = repository.threads.filter((thread) => thread.kind === kind);
      const name = `${kind}s of ${repository.names.at(-1)}`;
      auditListing(name, threads, listingOf(stored, repository, kind), reported.at(repository, kind));
    }
  }
  const mine = world.threads.filter(({ kind, author }) => kind === "pull_request" && author === ME);
  auditListing("authored pull requests", mine, stored.portfolio, reported.at(world, "authored"));
};
