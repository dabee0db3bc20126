import { syntheticThread } from "./synthetic-threads.ts";

export const LENGTH = 65_000;

/** Reports as people write them, end to end. */
export const ordinaryText = (round: number): string => {
  let text = "";
  for (let number = 1 + round * 1_000; text.length < LENGTH; number++) text += `${syntheticThread(number, 1e6).body}\n`;
  return text.slice(0, LENGTH);
};

/** Runs that a pattern can enter at every character, and openings that are never closed. */
const REPEATED = [
  ..." \n\r\taA1_.-/:#*`~[(<\"'\\@^漢\u200d",
  ...["a ", "a.", "a/", "a-", "aB", "1:", "1.", "\n ", "a\n", ". ", "a::", "😀\u200d", "\u0316\u0301", "\uff9e\u0334"],
  ...["<!--", "```\n", "~~a", " ~a", "“", "[a](", "**a", "\n**", "> ", "- [ ] ", "# ", "\n@@", "\x1b[", "\x1b]"],
  ...["http://", "://a:", "a/b#", "#1 ", "fixes #1 ", "not fixes #1 ", "fixes ", ".config.", "_generated.", "ghp_"],
  ...["I ", "I'll work on ", "please do not ", "AI ", "pull requests ", "duplicate of ", "assigned ", "token='"],
  ...["error ", "at a:1", "Assertion ", "repro: ", "-----BEGIN "],
];

/** A start that a pattern accepts, and then a run that it must give up on. */
const OPENED = [
  ["Steps to reproduce:", "\n"],
  ["### ", " "],
  ["fixes #<", "a"],
  ["https://github.com/", "a/"],
  ["I would like to", " "],
  ["  at ", ":1"],
  ["a", "\u0301"],
] as const;

/** The last character spoils a match that is anchored at the end. */
const filled = (start: string, piece: string) =>
  `${(start + piece.repeat(LENGTH)).slice(0, LENGTH - 1).toWellFormed()}!`;

const distinct = (make: (word: string, index: number) => string) =>
  Array.from({ length: LENGTH / 3 }, (_, index) => make(index.toString(36), index))
    .join("")
    .slice(0, LENGTH);

const shown = (text: string) =>
  JSON.stringify(text).replace(/[^ -~]|`/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const HOSTILE_TEXTS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(REPEATED.map((piece) => [`${shown(piece)} repeated`, filled("", piece)])),
  ...Object.fromEntries(OPENED.map(([start, piece]) => [`${shown(start)} then ${shown(piece)}`, filled(start, piece)])),
  "distinct words": distinct((word) => `${word} `),
  "distinct words, joined": distinct((word) => `${word}.`),
  "distinct files": distinct((word) => `${word}.c `),
  "distinct errors": distinct((word) => `error: ${word}\n`),
  "distinct references": distinct((_, index) => `#${index} `),
  "distinct credentials": distinct((word) => `ghp_${word.padEnd(30, "a1")}\n`),
  "distinct ideographs": distinct((_, index) => String.fromCodePoint(0x4e00 + (index % 20_000)).repeat(3)),
};
