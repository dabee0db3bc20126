import { Box, type Key, Text, useInput } from "ink";
import { useSyncExternalStore } from "react";
import { paint } from "../terminal/style.ts";
import { layOut } from "./layout.ts";
import type { State, Store } from "./store.ts";
import { JOBS, TABS } from "./tabs.ts";

const LEAST = { columns: 40, rows: 10 };
const COLUMNS_FOR_ALL_HINTS = 80;

const NAMED_KEYS = [
  ...(["upArrow", "downArrow", "leftArrow", "rightArrow", "pageUp", "pageDown"] as const),
  ...(["home", "end", "return", "escape", "tab"] as const),
];

const keysOf = (input: string, key: Key): ReadonlyArray<string> => {
  if (key.tab && key.shift) return ["backTab"];
  const named = NAMED_KEYS.find((name) => key[name]);
  if (named) return [named];
  if (key.ctrl) return input === "c" ? ["\u0003"] : [];
  // Keys that are typed quickly arrive as one string.
  return key.meta ? [] : [...input].map((character) => (character === "\t" ? "tab" : character));
};

const Lines = ({ lines }: { readonly lines: ReadonlyArray<string> }) => <Text>{lines.join("\n") || " "}</Text>;

const tabsLine = ({ tab: current, snapshot, size }: State): string => {
  const labels = TABS.map((tab, index) => `${index + 1} ${tab.name} (${tab.view(snapshot).count})`);
  const allFit = size.columns >= Math.max(COLUMNS_FOR_ALL_HINTS, ` ${labels.join("  ")} `.length);
  return labels
    .map((label, index) =>
      TABS[index] === current ? paint("bold", paint("cyan", `[${label}]`)) : ` ${allFit ? label : index + 1} `,
    )
    .join("");
};

const hintsLine = ({ mode, tab, size }: State): string => {
  if (mode !== "list") return "↑↓ scroll  Esc back  q quit";
  if (size.columns < COLUMNS_FOR_ALL_HINTS) return "? help  q quit";
  const link = tab.name === "Sources" ? "" : "  o open";
  return `↑↓ select  Enter detail  ${tab === JOBS ? "x cancel  c crawl" : `r refresh  c crawl${link}`}  ? help  q quit`;
};

export const App = ({ store, onKey }: { readonly store: Store; readonly onKey: (key: string) => void }) => {
  const state = useSyncExternalStore(store.subscribe, store.get);
  useInput((input, key) => {
    for (const pressed of keysOf(input, key)) onKey(pressed);
  });
  const { columns, rows } = state.size;
  if (columns < LEAST.columns || rows < LEAST.rows) {
    return <Lines lines={[`The dashboard needs ${LEAST.columns}x${LEAST.rows}. Enlarge the window, or press q.`]} />;
  }
  const { direction, list, detail, status, position } = layOut(state);
  return (
    <Box flexDirection="column" width={columns}>
      <Text wrap="truncate">{tabsLine(state)}</Text>
      <Box flexDirection={direction}>
        {list && (
          <Box width={list.width} height={list.height} flexShrink={0} overflowY="hidden">
            <Lines lines={list.lines} />
          </Box>
        )}
        {detail && (
          <Box width={detail.width} height={detail.height} flexShrink={0} borderStyle="round" paddingX={1}>
            <Lines lines={detail.lines} />
          </Box>
        )}
      </Box>
      <Lines lines={status} />
      <Box justifyContent="space-between">
        <Text>{paint("dim", hintsLine(state))}</Text>
        <Text>{paint("dim", position)}</Text>
      </Box>
    </Box>
  );
};
