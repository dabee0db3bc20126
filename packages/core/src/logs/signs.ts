import { LABELLED_HALF } from "./comparisons.ts";
import type { LogLine } from "./lines.ts";
import { anyOf } from "./patterns.ts";

/** A kind of line that tells something about a failure. */
export interface Sign {
  readonly name: string;
  /** From 1 to 10: how much such a line explains. */
  readonly weight: number;
  /** How many neighbouring lines usually belong to it. */
  readonly before: number;
  readonly after: number;
  readonly pattern: RegExp;
  /** Set when each such line stands for one error. */
  readonly counted?: "specific" | "general";
}

/** Nearly every line of a log fails this one test. Whatever a sign looks for must pass it. */
const SUSPECT =
  /err|fail|fatal|panic|except|assert|expect|received|actual|want|got|left *:|right *:|but was|not |no such|no space|no tests|cannot|can't|unable|undefined|denied|refused|kill|timeout|timed out|exceeded|memory|fault|abort|traceback|problem|offen[sc]e|would |issues|sanitizer|data race|duplicate|multiple def|exit |[✕✖✗✘×●❌]|\*\*\*|[a-z]:\d+:|:\d+:\d|^\s*\d+\) |^E[ :]|^rspec |^diff |conflict|\^-*\^? SC|vulnerab|mismatch|out of date/i;

/** Lines that report success or routine work, whatever words the names in them hold. */
const ROUTINE = anyOf(
  /^\s*(?:[✓✔√]|ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT)|\[\s+(?:OK|RUN)\s+\]|Passed\s)/,
  /^\s*(?:Compiling|Checking|Download(?:ing|ed)|Collecting|Installing|Unpacking|Setting up|Requirement already)\s/,
  /\b(?:PASSED|SKIPPED|XFAIL|XPASS)\b|\.\.\. ?(?:ok|skipped|ignored|expected failure)\b|\.\.\.(?:Passed|Skipped)$/,
  /test result: ok|Failures: 0, Errors: 0|^\s*0 Error\(s\)/,
);

const ERROR: Sign = {
  name: "error",
  counted: "general",
  weight: 7,
  before: 1,
  after: 4,
  pattern: /\b(?:error|Error|ERROR):|\bERROR\b|\bERR[!_]|^npm error|^error\s|\*\*\* |^E: /,
};

/** The first that matches applies. */
const SIGNS: ReadonlyArray<Sign> = [
  {
    name: "tally",
    weight: 9,
    before: 0,
    after: 2,
    pattern: anyOf(
      /(?<![\w.:/-])[1-9]\d{0,6} (?:(?:tests?|examples?|specs?|files?) )?(?:failed|failing|failures?|errors?|problems?|offenses?|Error\(s\))(?![\w:])/,
      /\b(?:Failures|Errors|Failed): {1,8}[1-9]|\b(?:failures|errors)=[1-9]|^# fail [1-9]/,
    ),
  },
  {
    name: "death",
    weight: 9,
    before: 2,
    after: 3,
    pattern: anyOf(
      /\bpanic(?::|ked at)|\b(?:fatal|FATAL|Fatal)(?: error| ERROR)?:|Segmentation fault|core dumped|\bSIG(?:KILL|SEGV|ABRT)\b/,
      /\bKilled\b|OOMKilled|[Oo]ut of memory|OutOfMemory|No space left|Sanitizer:|DATA RACE|exceeded the maximum/,
    ),
  },
  {
    name: "diagnostic",
    counted: "specific",
    weight: 9,
    before: 1,
    after: 5,
    pattern: anyOf(
      /[:(]\d+(?:[:,]\d+)?\)?(?::| -) (?:fatal )?(?:error|Error|ERROR)\b|\berror(?:\[\w+\]| [A-Z]{2,6}\d+):/,
      /^\s*\d+:\d+\s+error\s|\.\w{1,5}:\[\d+,\d+\]|^e: |\.\w{1,5}:\d+:\d+: (?!warning|note)/,
      /\.\w{1,5}:\d+: \[?[A-Z]{1,4}\d{3}|^CONFLICT \(/,
      /undefined reference to|[Uu]ndefined symbol|duplicate symbol|multiple definition of|CMake Error/,
    ),
  },
  { name: "pointer", weight: 8, before: 2, after: 0, pattern: /\^ SC\d{4}|\^-- SC\d{4}/ },
  // In verbose mode Go prints a test's messages above its verdict.
  { name: "failed Go test", counted: "specific", weight: 9, before: 4, after: 6, pattern: /^\s*--- FAIL: / },
  {
    name: "failed test",
    counted: "specific",
    weight: 8,
    before: 0,
    after: 8,
    pattern: anyOf(
      /\bFAIL(?:ED|URE)?\b|^\s*(?:[✕✖✗✘×❌]|● (?!Console)|not ok\b|\d+\) \S|rspec \S|Failed \S+ \[)/,
      /\.\.\.Failed$|\*\*\*(?:Failed|Timeout|Exception)|What went wrong/,
    ),
  },
  {
    name: "exception",
    weight: 8,
    before: 3,
    after: 4,
    pattern: anyOf(
      /[A-Za-z](?:Error|Exception|Failure)(?: \[\w+\])?(?::|$)|^E {2,}\S|^\s*Caused by:|Unhandled exception/,
      /^Exception(?::| in )|^\s*\*\* \([\w.]+\)/,
    ),
  },
  {
    name: "assertion",
    weight: 7,
    before: 1,
    after: 4,
    pattern: anyOf(
      /^\s*(?:[-+] )?(?:[Ee]xpected|Received(?! \d+ of)|[Aa]ctual)\b|[Aa]ssertion\b.{0,80}failed|Failed asserting/,
      /Failure\/Error|\(-(?:want|got),? \+(?:want|got)\)|_test\.go:\d+: .{0,1000}\b(?:want|expected)\b/,
      LABELLED_HALF,
    ),
  },
  ERROR,
  // Formatters and checks of generated files fail by printing a diff.
  { name: "diff", weight: 6, before: 0, after: 10, pattern: /^diff (?:--git|-u) |^Diff in / },
  { name: "warning", weight: 1, before: 0, after: 0, pattern: /\bwarn(?:ing)?\b(?!\] Code style)|deprecat/i },
  {
    name: "refusal",
    weight: 6,
    before: 1,
    after: 2,
    pattern:
      /not found|no such file|no tests found|denied|refused|timed out|timeout of|could not|cannot find|unable to|failed to|failed with|would reformat|style issues|not met\b|\bmismatch\b|out of date|not up.to.date|[1-9] (?:\w+ severity )?vulnerabilit/i,
  },
  {
    name: "own frame",
    weight: 4,
    before: 0,
    after: 0,
    pattern: /^\s*(?:at|❯|-->) (?!.*(?:node_modules|node:|\/rustc\/)).*:\d+:\d+\)?$/,
  },
  {
    name: "mention",
    weight: 3,
    before: 0,
    after: 1,
    pattern: /\b(?:errors?|fail(?:s|ed|ure|ing)?|aborted)\b(?![-./_]\w)/i,
  },
];

export const isRoutine = (line: string): boolean => ROUTINE.test(line);

export const signOf = ({ message, mark }: LogLine): Sign | undefined => {
  if (mark === "error" || mark === "job-failed") return SIGNS.find((it) => it === ERROR || it.pattern.test(message));
  if (mark === "aside" || !SUSPECT.test(message)) return undefined;
  if (isRoutine(message) && !/\bFAILED\b/.test(message)) return undefined;
  return SIGNS.find((sign) => sign.pattern.test(message));
};
