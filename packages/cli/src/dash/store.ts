import type { Progress } from "@pullscope/workflows";
import type { DashData } from "./data.ts";
import { PORTFOLIO, type Tab } from "./tabs.ts";
import type { Paragraph, View } from "./view.ts";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface State {
  readonly size: Size;
  readonly snapshot: DashData;
  readonly tab: Tab;
  /** The key of the selected row, by the name of its tab. */
  readonly selected: Readonly<Record<string, string | undefined>>;
  readonly mode: "list" | "detail" | "help";
  /** The first line shown of the detail or the help. */
  readonly scroll: number;
  /** The refresh or crawl under way. */
  readonly work: Progress | null;
  /** How the last action ended. It stays until the next key. */
  readonly message: Paragraph | null;
}

/** Kept outside React, so that keys that arrive together each see the effect of the one before. */
export const createStore = (size: Size, snapshot: DashData) => {
  let state: State = {
    size,
    snapshot,
    tab: PORTFOLIO,
    selected: {},
    mode: "list",
    scroll: 0,
    work: null,
    message: null,
  };
  const listeners = new Set<() => void>();
  return {
    get: () => state,
    set: (change: Partial<State>) => {
      state = { ...state, ...change };
      for (const listener of listeners) listener();
    },
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
};

export type Store = ReturnType<typeof createStore>;

export const selectedIndex = ({ selected, tab }: State, { rows }: View): number =>
  Math.max(
    0,
    rows.findIndex(({ key }) => key === selected[tab.name]),
  );
