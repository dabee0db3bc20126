import * as Result from "effect/Result";
import { spokenSentences } from "../text/prose.ts";
import { MAX_THREAD_NUMBER, type RefParser } from "./parser.ts";
import { formatThreadRef, type RepositoryRef, splitRepositoryPath, type ThreadRef, threadIn } from "./ref.ts";

/** A thread that a text names. */
export interface Reference {
  readonly ref: ThreadRef;
  /** As `formatThreadRef` gives it. */
  readonly name: string;
  /** Whether a closing word such as "Fixes" applies to it. */
  readonly closes: boolean;
}

const LINK = String.raw`https?://[\w.:-]{1,255}(?:/[\w.-]{1,255}){2,24}?/(?:issues|pull|merge_requests|work_items|pull-requests)/\d{1,10}\b`;
const SHORT = String.raw`(?<![\w&#!/.-])(?:([\w.-]{1,100}(?:/[\w.-]{1,100}){0,20})?([#!])|gh-)(\d{1,10})\b`;
const REFERENCE = new RegExp(`${LINK}|${SHORT}`, "gi");

/** What may stand between one reference and the next in "Fixes #1, #2 and #3". */
const LIST_JOINT = /^(?:, ?| |,? (?:and|&) )(?:issues? )?$/i;
/** No closing word, with what may follow it, is longer. */
const WORD_REACH = 40;

interface ClosingGrammar {
  /** Matches the end of the text before a reference. */
  readonly word: RegExp;
  /** Whether one word applies to a whole list. */
  readonly coversList: boolean;
}

const GITHUB_CLOSES: ClosingGrammar = {
  word: /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+$/i,
  coversList: false,
};
const GITLAB_CLOSES: ClosingGrammar = {
  word: /\b(?:(?:clos|resolv)(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|implement(?:s|ed|ing)?):? +(?:issues? +)?$/i,
  coversList: true,
};
const AUTHOR_CLOSES: ClosingGrammar = {
  word: /\b(?:fix(?:e[sd]| for)?|close[sd]?|(?:re)?solve[sd]?|implements?):? (?:issues? )?(?:\[[^[\]]{0,20}\]\(|[[<])?$/i,
  coversList: true,
};

/** `#1`, `owner/repo#1` and `GH-1` on GitHub; `#1`, `!1`, `project#1` and `group/project!1` on GitLab. */
const shortRef = (home: RepositoryRef, [, path, mark, digits]: RegExpExecArray): ThreadRef | null => {
  const number = Number(digits);
  const depth = path?.split("/").length ?? 0;
  const exists =
    home.forge === undefined ? mark !== "!" && (depth === 0 || depth === 2) : home.forge === "gitlab" && Boolean(mark);
  if (!exists || number < 1 || number > MAX_THREAD_NUMBER) return null;
  const named = path === undefined ? {} : depth === 1 ? { name: path } : splitRepositoryPath(path);
  return threadIn({ ...home, ...named }, mark === "!" ? "pull_request" : "issue", number);
};

const tokenize = (text: string, home: RepositoryRef, parser: RefParser, grammar: ClosingGrammar) => {
  const found: Array<Reference & { readonly start: number; readonly end: number }> = [];
  for (const match of text.matchAll(REFERENCE)) {
    const ref = match[3] === undefined ? Result.getOrNull(parser.thread(match[0])) : shortRef(home, match);
    if (ref === null) continue;
    const start = match.index;
    const previous = found.at(-1);
    const inClosingList =
      grammar.coversList && previous?.closes === true && LIST_JOINT.test(text.slice(previous.end, start));
    const closes = inClosingList || grammar.word.test(text.slice(Math.max(0, start - WORD_REACH), start));
    found.push({ ref, name: formatThreadRef(ref), closes, start, end: start + match[0].length });
  }
  return found;
};

/** Forges link nothing inside code or an HTML comment, where templates keep their "Fixes #123" examples. */
const UNLINKED = /<!--[\s\S]*?(?:-->|$)|```[\s\S]*?(?:```|$)|`[^`\n]*`/g;

/** What the forge would link in a text written in the repository `home`. `closes` follows that forge's keywords. */
export const linkedReferences = (text: string, home: RepositoryRef, parser: RefParser): Array<Reference> =>
  tokenize(text.replace(UNLINKED, "\n"), home, parser, home.forge === "gitlab" ? GITLAB_CLOSES : GITHUB_CLOSES).map(
    ({ ref, name, closes }) => ({ ref, name, closes }),
  );

const DENIED = /(?:\b(?:not|never|without|cannot|partially|partly|may|might)|n't)(?: \w{1,15}){0,2} $/i;

/** What the author says that it closes, whether or not the forge would agree, each with the sentence that says so. */
export const statedClosings = (
  text: string,
  home: RepositoryRef,
  parser: RefParser,
): Array<Reference & { readonly sentence: string }> =>
  spokenSentences(text).flatMap((sentence) => {
    let denied = false;
    return tokenize(sentence, home, parser, AUTHOR_CLOSES).flatMap(({ ref, name, closes, start }) => {
      const wordAt = sentence.slice(0, start).search(AUTHOR_CLOSES.word);
      // The later members of a list have no word of their own, and share the denial of the first.
      if (wordAt >= 0) denied = DENIED.test(sentence.slice(0, wordAt));
      return closes && !denied ? [{ ref, name, closes, sentence }] : [];
    });
  });
