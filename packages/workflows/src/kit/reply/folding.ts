import { clip, namesFindings, plural, pointsAtCode, type Role, singleLine } from "@pullscope/core";

/** What is left of a text for a reader who is short of room. */
export interface Folded {
  readonly text: string;
  /** How many characters were left out. */
  readonly omitted: number;
}

/** A person's folded section of up to this length is shown, since it may hold the very request. */
const SHORT_SECTION = 1_500;
const BOT_LENGTH = 800;
const FINDINGS_LENGTH = 6_000;
const TITLE_LENGTH = 120;

/** Code comes first, so that a tag inside it is not taken for one. A comment that never closes is left as text. */
const MARKUP = /^[ \t>]{0,12}(`{3,}|~{3,})[^`\n]*$|`[^`\n]{1,300}`|<!--|<details\b[^<>]{0,200}>|<\/details\s{0,8}>/gim;
const SUMMARY = /<summary\b[^<>]{0,200}>([\s\S]{0,600}?)<\/summary>/i;

interface Part {
  text: string;
  readonly isSection: boolean;
}

/** The text without its HTML comments, split at its outermost `<details>`. */
const partsOf = (body: string): Array<Part> => {
  let part: Part = { text: "", isSection: false };
  const parts = [part];
  const begin = (isSection: boolean, text: string) => {
    part = { text, isSection };
    parts.push(part);
  };
  const lastCommentEnd = body.lastIndexOf("-->");
  let fence: string | null = null;
  let depth = 0;
  let taken = 0;
  for (const { 0: token, 1: mark, index } of body.matchAll(MARKUP)) {
    if (index < taken) continue;
    if (mark !== undefined && (fence === null || mark.startsWith(fence))) fence = fence === null ? mark : null;
    if (fence !== null || !token.startsWith("<")) continue;
    part.text += body.slice(taken, index);
    taken = index + token.length;
    if (token === "<!--" && index < lastCommentEnd) taken = body.indexOf("-->", index) + "-->".length;
    else if (/^<d/i.test(token) && depth++ === 0) begin(true, token);
    else {
      part.text += token;
      if (token.startsWith("</") && depth > 0 && --depth === 0) begin(false, "");
    }
  }
  part.text += body.slice(taken);
  return parts;
};

const titleOf = (section: string): string =>
  clip(singleLine(SUMMARY.exec(section)?.[1]?.replace(/<[^<>]*>/g, "") ?? ""), TITLE_LENGTH).trim();

const holdsFindings = (section: string): boolean => namesFindings(titleOf(section)) ?? pointsAtCode(section);

/**
 * Leaves out what a forge's page does not show either: a hidden comment, HTML comments, and `<details>`, of which the title
 * stays. A bot's text is also cut short. Give `isReview` for a review or a comment on code, where a bot's findings stay.
 */
export const foldRemark = (
  { body, role, hidden }: { readonly body: string; readonly role?: Role; readonly hidden?: string },
  isReview = false,
): Folded => {
  if (hidden !== undefined) return { text: "", omitted: body.length };
  const isBot = role === "bot";
  const parts = partsOf(body).map(({ text, isSection }) => {
    const stays = !isSection || (isBot ? isReview && holdsFindings(text) : text.length <= SHORT_SECTION);
    if (stays) return { text, kept: text.length };
    return { text: `[folded: ${titleOf(text) || "details"}, ${plural(text.length, "character")}]`, kept: 0 };
  });
  const omitted = parts.reduce((rest, { kept }) => rest - kept, body.length);
  const joined = parts.map((part) => part.text).join("");
  const text = omitted === 0 ? body : joined.replace(/(?:\r?\n){3,}/g, "\n\n").trim();
  const limit = isReview || pointsAtCode(text) ? FINDINGS_LENGTH : BOT_LENGTH;
  if (!isBot || text.length <= limit) return { text, omitted };
  return { text: `${clip(text, limit)}…`, omitted: Math.min(body.length, omitted + text.length - limit) };
};
