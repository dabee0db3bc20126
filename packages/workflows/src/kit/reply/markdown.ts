import { clip, revealHidden, singleLine } from "@pullscope/core";

const MAX_INLINE_LENGTH = 400;

const OPENS_BLOCK = /^(?:#|>|~~~|(?:[-*+]|\d{1,9}[.)])(?: |$)|[-=*_ ]+$)/;
const OPENS_HTML_OR_LINK = /<|\][([:]/;
const CODE_SPAN = /(?<![`\\])`[^`]+`(?!`)/g;

const longestRun = (text: string, runs: RegExp): number =>
  (text.match(runs) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);

const shortLine = (text: string): string => {
  const line = singleLine(text);
  return line.length > MAX_INLINE_LENGTH ? `${clip(line, MAX_INLINE_LENGTH)}…` : line;
};

/** A stranger's text in a fence that nothing inside it can close. */
export const fenced = (text: string, language = "text"): string => {
  const body = revealHidden(text);
  const backticks = longestRun(body, /`+/g);
  const tildes = longestRun(body, /~+/g);
  const fence =
    backticks > 8 && tildes < backticks ? "~".repeat(Math.max(3, tildes + 1)) : "`".repeat(Math.max(3, backticks + 1));
  return `${fence}${language}\n${body}${body.endsWith("\n") ? "" : "\n"}${fence}`;
};

export const code = (text: string): string => {
  const line = shortLine(text);
  const ticks = "`".repeat(longestRun(line, /`+/g) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line || " "}\``;
};

/** A stranger's words within a line. Whatever could open a block, HTML or a link goes into a code span. */
export const inline = (text: string): string => {
  const line = shortLine(text);
  // A lone backtick would pair with that of a later code span, and let out what the span holds.
  const spills = line.replace(CODE_SPAN, "").includes("`") || line.endsWith("\\");
  return spills || OPENS_BLOCK.test(line) || OPENS_HTML_OR_LINK.test(line) ? code(text) : line;
};

/** `label` is Markdown already. A URL that is not http(s) is dropped. */
export const link = (label: string, url: string | null): string => {
  if (url === null || url.length > 1_000 || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return label;
  const target = new URL(url).href.replace(/[()\\`]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return `[${label}](${target})`;
};
