// Which files tell contributors what a repository wants. Each adapter finds and reads them in its own way.
import type { Gap } from "./facet.ts";
import type { GuidanceDocument } from "./repository.ts";

type Kind = GuidanceDocument["kind"];

/** How many files of a repository are read. */
const MAX_FILES = 8;

const MAX_CHARS = 100_000;

const TEXT_EXTENSION = /\.(md|markdown|mdx|rst|txt|adoc|asciidoc|org)$/;

/** By importance. Each matches a name in lower case, without its extension and separators. */
const NAMES: ReadonlyArray<readonly [Kind, RegExp]> = [
  [
    "ai_policy",
    /^(ai|llms?|genai|generativeai)(use|usage|tools?|assisted|assistance|generated|contributions?|contributing|code|coding){0,3}(policy|policies|guidelines?|disclosure)$/,
  ],
  [
    "contributing",
    /^(howto)?contribut(ing|e|ions?)(guide|guidelines?|policy)?$|^contributors?guide(lines)?$|^(pullrequest|pr)policy$/,
  ],
  ["pull_request_template", /^pullrequesttemplate$/],
];

/** Under `docs`, these names are more often pages about the product. */
const NAMES_OUTSIDE_DOCS: typeof NAMES = [
  ["ai_policy", /^(ai|noai|genai|generativeai|(ai|llm)(use|usage|contributions?|contributing))$/],
  ["agent_instructions", /^(agents?|claude|copilotinstructions)$/],
];

const ORDER: ReadonlyArray<Kind> = ["ai_policy", "contributing", "pull_request_template", "agent_instructions"];

/** A file that may be guidance, by its name. */
export interface Candidate {
  readonly kind: Kind;
  readonly path: string;
}

const stemOf = (name: string) => name.toLowerCase().replace(TEXT_EXTENSION, "").replace(/[-_ ]/g, "");

/** The guidance that a file of this name in this folder would be, if any. */
export const candidatesAt = (folder: string, name: string): Array<Candidate> => {
  const stem = stemOf(name);
  const names =
    /^docs?$/.test(folder) || !TEXT_EXTENSION.test(name.toLowerCase()) ? NAMES : [...NAMES, ...NAMES_OUTSIDE_DOCS];
  const kind = names.find(([, pattern]) => pattern.test(stem))?.[0];
  return kind ? [{ kind, path: folder ? `${folder}/${name}` : name }] : [];
};

const TOO_MANY: Gap = { reason: "file_cap", message: `Only the first ${MAX_FILES} guidance files were read.` };

/** The candidates to read, most important first, and the gap if there are more. */
export const choose = (candidates: ReadonlyArray<Candidate>) => ({
  chosen: candidates.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)).slice(0, MAX_FILES),
  gap: candidates.length > MAX_FILES ? TOO_MANY : undefined,
});

/** A file's text, within the size that is kept. `cut` says that the forge already shortened it. */
export const toDocument = ({ kind, path }: Candidate, text: string, cut = false): GuidanceDocument => ({
  kind,
  path,
  text: text.slice(0, MAX_CHARS).replace(/[\ud800-\udbff]$/, ""),
  truncated: cut || text.length > MAX_CHARS,
});
