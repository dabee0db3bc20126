/** A 48-bit hash of a normalised word. Among a million words, the chance that a given one collides is 1 in 280 million. */
export type Term = number;

/** What one run of word characters, such as `vim.lsp.startClient`, stands for. */
export interface Token {
  /** Every term under which it is indexed: its words, their parts, and each pair of neighbours. */
  readonly terms: ReadonlyArray<Term>;
  /** The terms that a search for it needs. */
  readonly required: ReadonlyArray<Term>;
}

const TOKEN = /[\p{L}\p{N}\p{M}_]+(?:(?:[./-]|::)[\p{L}\p{N}\p{M}_]+)*/gu;
const JOINERS = /[./:-]+/;
const PART_BOUNDARY = /_+|(?<=[\p{Ll}\p{N}])(?=\p{Lu}\p{Ll})|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
/** Scripts written without spaces between words. The group makes `split` keep these runs, at the odd places. */
const UNSPACED =
  /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]+)/u;
const NOT_ASCII = /[^ -~]/;
/** A longer word is probably a hash or encoded data, so it is not split into parts. */
const MAX_SPLIT_LENGTH = 80;
const MAX_CACHED_TOKENS = 40_000;

/** Letters that Unicode does not decompose, as people type them without the key. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};

const hash = (word: string): Term => {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < word.length; index++) {
    const code = word.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (Math.imul(high, 0x85ebca6b) >>> 16) * 2 ** 32 + (low >>> 0);
};

/** Normalising sorts a run of marks in quadratic time, and no script stacks this many. The last two become marks. */
const PILED_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;

const withoutAccents = (text: string): string =>
  text
    .replace(PILED_MARKS, "$1")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");

const lowerCase = (word: string): string =>
  NOT_ASCII.test(word)
    ? word.toLowerCase().replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    : word.toLowerCase();

/** Strips English inflections only, so that `crashes`, `crashed` and `crashing` meet and little else does. */
const stem = (word: string): string => {
  if (word.length < 4 || word.length > MAX_SPLIT_LENGTH || !/^[a-z]+$/.test(word)) return word;
  let root = word.replace(/(?<=..)ie[sd]$/, "y").replace(/(?<=[^su])s$/, "");
  const bare = root.replace(/(?:ing|(?<!e)ed)$/, "");
  if (bare !== root && bare.length >= 3 && /[aeiouy]/.test(bare)) root = bare.replace(/(?<=..)([bgmnprt])\1$/, "$1");
  return root.length > 3 && root.endsWith("e") ? root.slice(0, -1) : root;
};

export const termOf = (word: string): Term => hash(stem(lowerCase(word)));

/** Stands for a whole line or link. No word has a line break, so it cannot stand for a word too. */
export const verbatimTerm = (line: string): Term => hash(`\n${line}`);

const neighbours = (pieces: ReadonlyArray<string>, toTerm = termOf): Array<Term> =>
  pieces.slice(1).map((piece, index) => toTerm(`${pieces[index]}${piece}`));

const analyse = (text: string): Token => {
  if (/^[A-Z]?[a-z0-9]*$/.test(text)) {
    const terms = [termOf(text)];
    return { terms, required: terms };
  }
  const required: Array<Term> = [];
  const optional: Array<Term> = [];
  const runs = NOT_ASCII.test(text) ? withoutAccents(text).split(UNSPACED) : [text];
  for (const [index, run] of runs.entries()) {
    if (index % 2 === 1) {
      const characters = [...run];
      // These scripts have no case and no English endings to strip.
      for (const term of neighbours(characters, hash)) required.push(term);
      for (const character of characters) (characters.length === 1 ? required : optional).push(hash(character));
      continue;
    }
    const words: Array<string> = [];
    for (const word of run.split(JOINERS)) {
      const parts = (word.length > MAX_SPLIT_LENGTH ? [word] : word.split(PART_BOUNDARY)).filter(Boolean);
      if (parts.length === 0) continue;
      const whole = parts.join("");
      words.push(whole);
      required.push(termOf(whole));
      if (parts.length > 1) optional.push(...parts.map(termOf), ...neighbours(parts));
    }
    for (const term of neighbours(words)) optional.push(term);
  }
  return { terms: [...new Set([...required, ...optional])], required };
};

const cache = new Map<string, Token>();

export const tokenOf = (text: string): Token => {
  const known = cache.get(text);
  if (known) return known;
  const token = analyse(text);
  if (cache.size >= MAX_CACHED_TOKENS) cache.clear();
  // A long substring is a view that keeps its whole source alive; joining its characters makes a copy.
  if (text.length <= MAX_SPLIT_LENGTH) cache.set(text.length < 13 ? text : text.split("").join(""), token);
  return token;
};

/** The runs of word characters in a text, as written. */
export const spellingsIn = (text: string): ReadonlyArray<string> => text.match(TOKEN) ?? [];

/** The same, with their places. */
export const placedSpellingsIn = (text: string): Iterable<RegExpExecArray> => text.matchAll(TOKEN);

const STOP_WORDS = `a about after again all also am an and any are as at be because been before being both but by can
  cannot could did didn do does doesn don each even for from had has have having he here how i if in into is isn it its
  just ll m may me might more most much must my no nor not now of on once only or other our out over re s same she
  should since so some still such t than that the their them then there these they this those through to too up us ve
  very was we were what when where whether which while who why will with won would you your`;

/** Words that say nothing about a subject. A small corpus cannot tell them by their frequency. */
export const STOP_TERMS: ReadonlySet<Term> = new Set(STOP_WORDS.split(/\s+/).map(termOf));

/** The smallest pieces of a run of word characters that have terms of their own, as written. */
export const partsOf = (spelling: string): Array<string> =>
  spelling.split(UNSPACED).flatMap((run, index) => {
    if (index % 2 === 1) return [...run].map((character, at, all) => character + (all[at + 1] ?? ""));
    return run.split(JOINERS).flatMap((word) => (word.length > MAX_SPLIT_LENGTH ? [] : word.split(PART_BOUNDARY)));
  });
