import { setTimeout as sleep } from "node:timers/promises";
import { EXIT } from "../exit.ts";
import { divertingNotes } from "../output.ts";
import type { Session } from "../session.ts";
import { cancel, crawl } from "./actions.ts";
import { openInBrowser } from "./browser.ts";
import { type DashData, readActivity, readDashData } from "./data.ts";
import { isLive } from "./jobs-view.ts";
import { layOut } from "./layout.ts";
import { type Store, selectedIndex } from "./store.ts";
import { JOBS, TABS, type Tab } from "./tabs.ts";
import { type Paragraph, warning } from "./view.ts";

const POLL_MS = 1_000;
/** Not every write to the corpus comes from a job. */
const POLLS_PER_RELOAD = 30;

const endedJobs = ({ jobs }: Pick<DashData, "jobs">): string =>
  jobs.outcome === "error" ? "" : jobs.data.flatMap((job) => (isLive(job) ? [] : job.id)).join();

const failure = (error: unknown): Paragraph => ({
  text: error instanceof Error ? error.message : String(error),
  colour: "red",
});

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

export const createController = (session: Session, store: Store, env: NodeJS.ProcessEnv) => {
  const { get, set } = store;

  // Reads take turns, so that an older one never replaces a newer one.
  let reading = Promise.resolve();
  const read = (everything: boolean) => {
    reading = reading
      .then(async () => {
        const { snapshot } = get();
        const activity = await readActivity(session);
        const stale = everything || endedJobs(activity) !== endedJobs(snapshot);
        set({ snapshot: stale ? await readDashData(session) : { ...snapshot, ...activity } });
      })
      .catch((error) => set({ message: failure(error) }));
    return reading;
  };

  const tell = (outcome: Promise<Paragraph>) => outcome.catch(failure).then((message) => set({ message }));

  const work = async (label: string, action: (session: Session) => Promise<number>): Promise<Paragraph> => {
    if (get().work) return warning("A refresh or crawl is still running. To stop it, press x in Jobs.");
    set({ work: { message: `${label}…` } });
    const notes = new Set<string>();
    const options: Session["options"] = {
      ...session.options,
      onProgress: (progress) => set({ work: { ...progress, message: `${label}: ${progress.message}` } }),
    };
    try {
      const status = await divertingNotes(
        (text) => notes.add(text),
        () => action({ ...session, options }),
      );
      const text = [...notes].join(" ");
      if (status === EXIT.complete) return text || "Refreshed.";
      return status === EXIT.failed
        ? failure(text || "It failed. Jobs has the details.")
        : warning(text || "Refreshed, but some facts are still unknown.");
    } finally {
      await read(true);
      set({ work: null });
    }
  };

  const selection = () => {
    const view = get().tab.view(get().snapshot);
    const index = selectedIndex(get(), view);
    return { rows: view.rows, index, row: view.rows[index] };
  };

  const move = (by: number) => {
    const { mode, scroll, selected, tab } = get();
    const { rows, index } = selection();
    if (mode !== "list" || rows.length === 0) set({ scroll: clamp(scroll + by, layOut(get()).mostScroll) });
    else set({ selected: { ...selected, [tab.name]: rows[clamp(index + by, rows.length - 1)]?.key } });
  };

  const show = (tab: Tab | undefined) => tab && set({ tab, mode: "list", scroll: 0 });
  const turn = (by: number) => show(TABS.at((TABS.indexOf(get().tab) + by) % TABS.length));
  const toggle = (mode: "detail" | "help") => {
    // Pins the selection, so that a list that changes does not swap the detail being read.
    move(0);
    set({ mode: get().mode === mode ? "list" : mode, scroll: 0 });
  };

  const refresh = async (): Promise<Paragraph> => {
    const action = get().tab.refresh;
    if (action) return work("Refreshing", action);
    await read(true);
    return "Jobs are read again every second.";
  };

  const cancelSelected = async (): Promise<Paragraph> => {
    if (get().tab !== JOBS || get().mode === "help") {
      show(JOBS);
      return "Select a live job, and press x to cancel it.";
    }
    const job = selection().row?.job;
    if (job === undefined || !isLive(job)) return warning("Only a live job can be cancelled.");
    // A second press must not reach the job that takes this one's place in the list.
    move(0);
    const outcome = await cancel(session, job);
    await read(false);
    return outcome;
  };

  const open = async (): Promise<Paragraph> => {
    const url = selection().row?.url;
    if (url === undefined) return warning("Nothing to open. Select a pull request or an issue.");
    await openInBrowser(url, env);
    return `Opened ${url}`;
  };

  const bindings: ReadonlyArray<readonly [keys: ReadonlyArray<string>, act: () => unknown]> = [
    ...TABS.map((tab, index) => [[String(index + 1)], () => show(tab)] as const),
    [["tab", "rightArrow"], () => turn(1)],
    [["backTab", "leftArrow"], () => turn(-1)],
    [["j", "downArrow"], () => move(1)],
    [["k", "upArrow"], () => move(-1)],
    [["pageDown"], () => move(layOut(get()).page)],
    [["pageUp"], () => move(-layOut(get()).page)],
    [["G", "end"], () => move(Number.POSITIVE_INFINITY)],
    [["g", "home"], () => move(Number.NEGATIVE_INFINITY)],
    [["return", "\r"], () => toggle("detail")],
    [["?"], () => toggle("help")],
    [["escape"], () => show(get().tab)],
    [["r"], () => tell(refresh())],
    [["c"], () => tell(work("Crawling", crawl))],
    [["x"], () => tell(cancelSelected())],
    [["o"], () => tell(open())],
  ];

  return {
    press: (key: string): void => {
      set({ message: null });
      bindings.find(([keys]) => keys.includes(key))?.[1]();
    },
    /** Rejects when the session is aborted. */
    follow: async (): Promise<never> => {
      for (let poll = 1; ; poll++) {
        await sleep(POLL_MS, undefined, { signal: session.options.signal });
        await read(poll % POLLS_PER_RELOAD === 0);
      }
    },
  };
};
