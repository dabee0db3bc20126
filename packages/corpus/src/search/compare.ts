import { clip, singleLine } from "@pullscope/core";
import { isErrorLine, LINK, type Line, linesOf } from "../store/text-index/markdown.ts";
import { partsOf, spellingsIn, type Term, tokenOf } from "../store/text-index/terms.ts";
import { usagesOf } from "../store/text-index/usage.ts";
import { MatchReason } from "./reasons.ts";
import type { Subject } from "./subject.ts";

interface Text {
  readonly title: string;
  readonly body: string;
}

const MAX_EVIDENCE_LENGTH = 200;
const WORDS_SHOWN = 6;
const MIN_OWN_SHARE = 0.08;
const IDENTIFIER = /[\p{L}\d]_|_\p{L}|\p{Ll}\p{Lu}|\p{L}{2}(?:[./]|::)\p{L}/u;

/** Addresses, line numbers and times differ between two reports of one error. */
const errorShape = (text: string): string => spellingsIn(text.toLowerCase().replace(/0x[\da-f]+|\d+/g, "0")).join(" ");

const sharedError = (subject: Subject, lines: ReadonlyArray<Line>): string | undefined => {
  const errors = [{ text: subject.title, zone: "prose" } as const, ...subject.lines].filter(isErrorLine);
  if (errors.length === 0) return undefined;
  const shapes = new Set(errors.map(({ text }) => errorShape(text)).filter((shape) => shape.split(" ").length >= 3));
  return lines.find((line) => isErrorLine(line) && shapes.has(errorShape(line.text)))?.text;
};

const linksIn = (lines: ReadonlyArray<Line>): Set<string> =>
  new Set(lines.flatMap(({ text, zone }) => (zone === "prose" && text.match(LINK)) || []));

/** The words of `lines` that the subject has too, most telling first. */
export const sharedWords = ({ weights }: Subject, lines: ReadonlyArray<Line>): Array<string> => {
  const words = new Map<Term, { spelling: string; weight: number }>();
  const add = (spelling: string): boolean => {
    const { required } = tokenOf(spelling);
    if (!required.every((term) => weights.has(term))) return false;
    const key = required.reduce((sum, term) => sum + term, 0);
    const weight = Math.max(0, ...required.map((term) => weights.get(term) ?? 0));
    if (weight > 0 && !words.has(key)) words.set(key, { spelling, weight });
    return true;
  };
  for (const { text } of lines) {
    for (const spelling of spellingsIn(text.replace(LINK, " "))) {
      if (!add(spelling.slice(0, MAX_EVIDENCE_LENGTH))) partsOf(spelling).forEach(add);
    }
  }
  return [...words.values()].sort((a, b) => b.weight - a.weight).map(({ spelling }) => spelling);
};

/**
 * Two threads are too few to show a template by its repeats. It shows all the same when they have lines in common,
 * each has lines of its own, and neither those nor their titles have anything much in common.
 */
const sharesOnlyTemplate = (subject: Subject, title: string, lines: ReadonlyArray<Line>): boolean => {
  const [ours, theirs] = [new Set(subject.lines.map(({ text }) => text)), new Set(lines.map(({ text }) => text))];
  const ourOwn = subject.lines.filter(({ text }) => !theirs.has(text));
  const theirOwn = lines.filter(({ text }) => !ours.has(text));
  if (ourOwn.length === subject.lines.length || ourOwn.length === 0 || theirOwn.length === 0) return false;
  const theirTerms = usagesOf(title, theirOwn);
  let shared = 0;
  let all = 0;
  for (const term of usagesOf(subject.title, ourOwn).keys()) {
    const weight = subject.weights.get(term) ?? 0;
    all += weight;
    if (theirTerms.has(term)) shared += weight;
  }
  return shared < MIN_OWN_SHARE * all;
};

/** What a thread has in common with the subject. Undefined when that is only a template. */
export const reasonsFor = (subject: Subject, other: Text, same: boolean): Array<MatchReason> | undefined => {
  const body = linesOf(other.body).filter(({ zone }) => zone !== "scaffold");
  const lines = [{ text: other.title, zone: "prose" } as const, ...body];
  const error = sharedError(subject, lines);
  if (!same && error === undefined && sharesOnlyTemplate(subject, other.title, body)) return undefined;
  const links = linksIn(subject.lines);
  const words = sharedWords(subject, lines);
  const found: Record<MatchReason["code"], ReadonlyArray<string>> = {
    same_text: same ? [other.title] : [],
    shared_error: error === undefined ? [] : [error],
    shared_identifiers: words.filter((word) => IDENTIFIER.test(word)),
    shared_links: [...linksIn(body)].filter((link) => links.has(link)),
    shared_terms: words.filter((word) => !IDENTIFIER.test(word)),
  };
  return MatchReason.fields.code.literals.flatMap((code) => {
    const evidence = clip(singleLine(found[code].slice(0, WORDS_SHOWN).join(", ")), MAX_EVIDENCE_LENGTH);
    return evidence === "" ? [] : [{ code, evidence }];
  });
};
