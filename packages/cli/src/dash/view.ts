import type { Job } from "@pullscope/workflows";
import type { Colour } from "../terminal/style.ts";
import type { Cell } from "../terminal/table.ts";

export type Paragraph = string | { readonly text: string; readonly colour: Colour | undefined };

export interface Row {
  /** Keeps the selection on this row while the list changes around it. */
  readonly key: string;
  /** Rows of a group are adjacent, under this heading. */
  readonly group?: string;
  readonly cells: ReadonlyArray<Cell>;
  readonly detail: () => ReadonlyArray<Paragraph>;
  readonly url?: string;
  readonly job?: Job;
}

/** What one tab shows. Its text may be a stranger's: it is made safe where it is drawn. */
export interface View {
  /** For the tab. `?` stands for unknown. */
  readonly count: string;
  /** The last column is prose, which gets the room that is left. */
  readonly headers: ReadonlyArray<string>;
  readonly rows: ReadonlyArray<Row>;
  /** Why the list may be incomplete. */
  readonly caveat?: string | undefined;
  /** Shown in place of no rows. */
  readonly empty: ReadonlyArray<Paragraph>;
}

export const bold = (text: string): Paragraph => ({ text, colour: "bold" });
export const dim = (text: string): Paragraph => ({ text, colour: "dim" });
export const warning = (text: string): Paragraph => ({ text, colour: "yellow" });

export const words = (code: string): string => code.replaceAll("_", " ");

/** A list that may lack rows has no exact count. */
export const countOf = (count: number, whole: boolean): string => (whole ? `${count}` : count > 0 ? `${count}+` : "?");
