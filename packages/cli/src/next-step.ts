import type { NextAction } from "@pullscope/core";
import { inCalls } from "./ref-list.ts";

const quoted = (word: string): string =>
  /^[\w./:=,@][\w./:=,@#-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

const FLAGS: Readonly<Record<string, string>> = {
  kind: "--kind",
  state: "--state",
  facets: "--facets",
  limit_per_repository: "--limit",
};

const asSync = ({ repositories, threads, ...rest }: NextAction["arguments"]): Array<unknown> => [
  "sync",
  ...[repositories ?? threads].flat(),
  ...Object.entries(rest).flatMap(([name, value]) => [FLAGS[name], String(value)]),
];

const wordsOf = ({ tool, arguments: input }: NextAction): Array<unknown> | undefined => {
  if (["github.sync_threads", "github.hydrate_threads", "github.sync_repository_metadata"].includes(tool))
    return asSync(input);
  if (tool === "code.index_repositories") return ["index", ...[input.repositories].flat()];
  if (tool === "github.sync_authored_pull_requests")
    return ["portfolio", "--refresh", "--state", input.state ?? "open"];
  if (tool === "github.sync_pull_request_status") return ["sync", "--status", ...[input.pull_requests].flat()];
  return undefined;
};

/** A `next_action` as a line to paste into a shell. */
export const commandFor = (action: NextAction): string => {
  const words = wordsOf(action);
  if (words?.every((word) => typeof word === "string")) return `pullscope ${words.map(quoted).join(" ")}`;
  return `echo ${quoted(JSON.stringify(action.arguments))} | pullscope call ${action.tool} --input -`;
};

/** Every distinct `next_action` in a reply, at any depth. */
export const nextActionsIn = (data: unknown): Array<NextAction> => {
  const found = new Map<string, NextAction>();
  JSON.stringify(data, (key, value) => {
    if (key === "next_action") found.set(JSON.stringify(value), value);
    return value;
  });
  return [...found.values()];
};

const MAX_THREADS = 100;

/** Joins the calls that differ only in their threads. */
export const merged = (actions: ReadonlyArray<NextAction>): Array<NextAction> => {
  const groups = new Map<string, { readonly action: NextAction; readonly threads: Set<unknown> }>();
  for (const action of actions) {
    const { threads, ...rest } = action.arguments;
    const key = JSON.stringify([action.tool, rest, threads === undefined]);
    const group = groups.get(key) ?? { action, threads: new Set() };
    for (const thread of Array.isArray(threads) ? threads : []) group.threads.add(thread);
    groups.set(key, group);
  }
  return [...groups.values()].flatMap(({ action, threads }) =>
    threads.size === 0
      ? [action]
      : inCalls([...threads], MAX_THREADS).map((some) => ({
          ...action,
          arguments: { ...action.arguments, threads: some },
        })),
  );
};
