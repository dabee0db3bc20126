import type { ChangedFile, PullRequestContext } from "@pullscope/core";
import { listed, plural } from "@pullscope/core";
import { credentialsIn } from "../../kit/reply/credentials.ts";
import { type AddedLine, addedLines } from "./added-lines.ts";
import { isGenerated, isSource, isTest } from "./file-kinds.ts";
import { ifAny, type Rule } from "./rule.ts";

const LARGE = { lines: 500, files: 30 };

/** The middle marker is left out: it also underlines headings. */
const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |$)/;
const INLINE_TEST = /^\s*(?:#\[(?:\w+::)?(?:test|rstest)\b|#\[cfg\(test\)\]|>>> |iex> |test ")/;
const BLANK_OR_COMMENT = /^\s*(?:$|\/\/|\/\*|\*(?:\/|\s|$)|#(?:\s|$))/;

const filesOf = (context: PullRequestContext) => context.pr_files.value ?? [];

/** One file at a time, since all the lines of a large change take many times the memory of its diffs. */
const findInAdded = <Found>(context: PullRequestContext, find: (line: AddedLine) => Array<Found>) =>
  filesOf(context).flatMap((file) => [...addedLines(file)].flatMap(find));

export const addedCredentials = (context: PullRequestContext) =>
  findInAdded(context, ({ place, text }) => {
    const found = credentialsIn(text);
    return found[0] ? [{ place, kind: found[0].kind, values: found.map(({ value }) => value) }] : [];
  });

const addsCode = (file: ChangedFile): boolean => {
  const added = [...addedLines(file)];
  return added.length === 0 ? file.additions > 0 : added.some(({ text }) => !BLANK_OR_COMMENT.test(text));
};

const touchesTests = (file: ChangedFile): boolean =>
  isTest(file.path) ||
  /^@@.*\bmod tests?\b/m.test(file.patch ?? "") ||
  [...addedLines(file)].some(({ text }) => INLINE_TEST.test(text));

export const diffRules: ReadonlyArray<Rule> = [
  {
    code: "credential_in_diff",
    needs: ["pr_files", "pr_patches"],
    outlivesClosing: true,
    apply: ({ context }) =>
      ifAny(addedCredentials(context), (found) => ({
        severity: "critical",
        evidence: `Added lines hold what looks like a credential: ${listed(found.map((it) => `${it.place} (${it.kind})`))}.`,
        recommendation:
          "If it is real, revoke it now and then remove it. A pushed commit stays readable after a rewrite.",
        owner: "author",
      })),
  },
  {
    code: "conflict_markers",
    needs: ["pr_files", "pr_patches"],
    apply: ({ context }) =>
      ifAny(
        findInAdded(context, ({ place, text }) => (CONFLICT_MARKER.test(text) ? [place] : [])),
        (places) => ({
          severity: "critical",
          evidence: `Added lines hold conflict markers: ${listed(places)}.`,
          recommendation: "Finish resolving the conflict, remove the markers and push.",
          owner: "author",
        }),
      ),
  },
  {
    code: "large_change",
    needs: ["pr_files"],
    apply: ({ context }) => {
      const files = filesOf(context).filter((file) => !isGenerated(file.path) && file.change !== "deleted");
      const lines = files.reduce((sum, file) => sum + file.additions + file.deletions, 0);
      if (lines <= LARGE.lines && files.length <= LARGE.files) return [];
      const floor = context.pr_files.status === "complete" ? "" : "at least ";
      return [
        {
          severity: "warning",
          evidence: `It changes ${floor}${plural(lines, "line")} in ${plural(files.length, "file")}, apart from generated and deleted files.`,
          recommendation: "Split it into parts that can be reviewed alone, or say in which order to read it.",
          owner: "author",
        },
      ];
    },
  },
  {
    code: "source_without_tests",
    needs: ["pr_files"],
    apply: ({ context: { pr_files } }) => {
      if (pr_files.status !== "complete" || pr_files.value.some(touchesTests)) return [];
      return ifAny(
        pr_files.value.filter((file) => isSource(file.path) && addsCode(file)),
        (files) => ({
          severity: "warning",
          evidence: `Source changed and no test did: ${listed(files.map(({ path }) => path))}.`,
          recommendation: "Add a test that fails without this change, or say why none is needed.",
          owner: "author",
        }),
      );
    },
  },
];
