import { anyOf } from "@pullscope/core";

/** The first meaning that fits a label is its meaning, so "needs repro" is settled before "repro". */
const MEANINGS = [
  [
    "label_rejected",
    anyOf(
      "\\b(?:wont ?(?:fix|do|implement)|will not fix|not planned|out of scope|not a bug|by design|works? as (?:intended|designed)|working as intended)\\b",
      "^(?:(?:status|state|resolution|closed|type|kind|triage|r|s|t) )?(?:duplicate|invalid|spam|declined|rejected|obsolete)$",
    ),
  ],
  [
    "label_reserved",
    anyOf(
      "\\b(?:(?:maintainers?|team|staff|core|internal) only|no (?:external|outside|community) \\w+|not accepting \\w+|do not (?:work|pick|implement))\\b",
    ),
  ],
  [
    "label_blocked",
    anyOf(
      "(?<!\\b(?:not|un) )\\bblocked\\b|\\bon hold\\b|\\b(?:waiting|awaiting|needs)(?: on| for)? upstream\\b",
      "^(?:(?:status|state|resolution|s) )?(?:upstream(?: bug| issue)?|postponed|deferred|icebox)$",
    ),
  ],
  [
    "label_in_progress",
    anyOf(
      "\\b(?:in progress|wip|(?:has|have|with) (?:a |open )?(?:pr|pull request|patch)|pr (?:exists|open|pending|submitted|available)|fixed (?:in|by|on)|(?:pending|awaiting) release)\\b",
      "^(?:(?:status|state|s) )?(?:claimed|assigned|taken|fixed|in review)$",
    ),
  ],
  [
    "label_needs_information",
    anyOf(
      "\\b(?:needs?|awaiting|waiting|requires?|missing|pending)(?: (?:for|on|a|more|user|minimal)){0,3} (?:repro\\w*|info\\w*|response|reply|feedback|author|reporter|op|details|clarification|confirmation|mcve|mre)\\b",
      "\\b(?:info\\w*|repro\\w*|feedback|details) (?:needed|required|requested)\\b|\\b(?:cannot|cant|can not|unable to|could not|not|no) repro\\w*|\\b(?:unconfirmed|not confirmed|unreproducible|needinfo|moreinfo|works ?for ?me)\\b",
    ),
  ],
  [
    "label_needs_decision",
    anyOf(
      "\\b(?:needs?|awaiting|waiting|requires?|pending|under|in)(?: (?:for|on|a|more|product|team|conceptual)){0,3} (?:discussion|design|decision|proposal|rfc|spec|consensus|approval|consideration)\\b",
      "\\b(?:discussion|design|decision) (?:needed|required)\\b|\\bneeds? concept\\w*",
      "^(?:(?:status|state|type|kind|c|s|t) )?(?:discussion|discuss|rfc|proposal|brainstorm\\w*|idea|undecided)$",
    ),
  ],
  [
    "label_not_a_task",
    anyOf(
      "^(?:(?:type|kind|category|c|t) )?(?:questions?(?: and help)?|support|usage|meta|epic|umbrella|tracking(?: issue)?|tracker|roadmap|project management|announcement)$",
    ),
  ],
  [
    "label_untriaged",
    anyOf(
      "\\b(?:(?:needs?|awaiting|pending) triage|untriaged|triage needed|not (?:triaged|ready|accepted|approved))\\b",
      "^(?:status )?triage$",
    ),
  ],
  ["label_stale", anyOf("^(?:(?:status|state|lifecycle|s) )?(?:stale|rotten|inactive)$")],
  [
    "label_newcomer",
    anyOf(
      "(?<!\\bnot (?:an? )?)\\b(?:good ?first ?\\w+|first timers?(?: only)?|beginners?|newcomers?|starter(?: \\w+)?$|low hanging fruit|good for new \\w+|junior jobs?)\\b",
      "^(?:(?:e|d|difficulty|level|exp|experience) )?easy(?: fix| pick)?$",
    ),
  ],
  [
    "label_help_wanted",
    anyOf(
      "(?<!\\b(?:no|not) )\\b(?:help ?(?:wanted|needed|welcome)|needs? help|up for grabs|(?:prs?|pull requests?|patch(?:es)?|contributions?|contributors?) (?:are )?(?:welcomed?|wanted|accepted)|accepting (?:prs?|pull requests|contributions)|open (?:to|for) contributions?|e mentor|mentor available|mentored)\\b",
    ),
  ],
  [
    "label_accepted",
    anyOf(
      "\\bhas plan\\b|\\bready (?:for|to) (?:work|dev\\w*|implement\\w*)\\b",
      "^(?:(?:status|state|triage|bug|s) )?(?:accepted|approved|confirmed(?: bug)?|triaged|ready)$",
    ),
  ],
  [
    "label_reproduced",
    anyOf(
      "\\b(?:(?:has|with) (?:repro\\w*|mcve|bisect\\w*|test ?case)|reproduced|reproducible|repro\\w* (?:provided|available))\\b",
    ),
  ],
  [
    "label_small",
    anyOf(
      "^(?:complexity|effort|size|difficulty|scope) (?:low|small|trivial|xs|s)$|^(?:trivial|quick win|(?:low|small) (?:effort|complexity))$",
    ),
  ],
  [
    "label_large",
    anyOf(
      "^(?:complexity|effort|size|difficulty|scope|level|exp|e|d) (?:high|large|hard|huge|expert|advanced|l|xl|xxl)$|^(?:hard|(?:high|large) (?:effort|complexity)|breaking change|gsoc|architecture)$",
    ),
  ],
  [
    "label_platform",
    anyOf(
      "^(?:(?:platform|os|system|target|o|p) )?(?:windows|win32|cygwin|wsl|mac ?os|osx|darwin|(?:free|open|net)?bsd|solaris|aix|android|ios)(?: only| specific)?$",
    ),
  ],
  [
    "label_bug",
    anyOf("^(?:(?:type|kind|category|issue|c|t|i) )?(?:bug|defect|regression|crash)(?: (?:report|crash|regression))?$"),
  ],
] as const;

export type LabelMeaning = (typeof MEANINGS)[number][0];

/** "E-easy", "Status: Blocked 🚧" and ":bug: won't_fix" become plain lower-case words. */
const wordsOf = (label: string): string =>
  label
    .toLowerCase()
    .replace(/(?:^|\s):[\w+-]{1,40}:/g, " ")
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

export const meaningOfLabel = (label: string): LabelMeaning | null => {
  const words = wordsOf(label);
  return MEANINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
};

export const isFeatureLabel = (label: string): boolean =>
  /^(?:(?:type|kind|category|c|t) )?(?:(?:new )?feature(?: request)?|enhancement|suggestion)$/.test(wordsOf(label));
