import type { JsonFlag } from "../command.ts";
import type { table } from "./table.ts";

export type DrawTable = typeof table;

/** Measuring text loads Unicode's rules, which takes longer than Node's own start, and JSON needs none of it. */
export const tableFor = async ({ json }: JsonFlag): Promise<DrawTable> =>
  json ? () => "" : (await import("./table.ts")).table;
