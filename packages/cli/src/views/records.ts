import { revealHidden, singleLine } from "@pullscope/core";
import type { ToolOutput } from "@pullscope/workflows";
import { sections } from "../report.ts";
import { paint } from "../terminal/style.ts";
import { age } from "../terminal/time.ts";

type Thread = NonNullable<ToolOutput<"corpus.get_threads">["items"][number]["value"]>;
type Repository = NonNullable<ToolOutput<"corpus.get_repositories">["items"][number]["value"]>;
type Facets = NonNullable<Thread["facets"]>;

/** The bar keeps a stranger's text from passing for ours. */
const quote = (text: string): string => revealHidden(text.trim()).replace(/^/gm, "│ ");

const facts = (parts: ReadonlyArray<string | false | null | undefined>): string =>
  singleLine(parts.filter(Boolean).join(" · "));

export const resolutionText = ({
  kind,
  pull_request,
  commit,
  duplicate_of,
}: NonNullable<Thread["resolution"]>): string =>
  facts([kind.replaceAll("_", " "), pull_request ?? commit?.slice(0, 10) ?? duplicate_of]);

const remark = (author: { readonly login: string }, time: string, body: string, extra?: string): string =>
  sections([paint("bold", facts([author.login, extra, age(time)])), body.trim() !== "" && quote(body)], "\n");

const entriesOf = (name: string, facets: Facets): ReadonlyArray<string> => {
  const { issue_comments, pr_reviews, pr_files, issue_timeline } = facets;
  if (name === "issue_comments")
    return issue_comments?.value?.map((one) => remark(one.author, one.created_at, one.body)) ?? [];
  if (name === "pr_reviews") {
    return pr_reviews?.value?.submitted.map((one) => remark(one.author, one.submitted_at, one.body, one.state)) ?? [];
  }
  if (name === "pr_files")
    return pr_files?.value?.map((file) => facts([file.path, `+${file.additions} -${file.deletions}`])) ?? [];
  if (name === "issue_timeline")
    return issue_timeline?.value?.map((event) => facts([event.at, event.type, event.actor])) ?? [];
  if (name === "pr_review_comments" || name === "pr_review_threads") {
    return (facets[name]?.value ?? []).flatMap(({ path, line, resolved, comments }) => [
      facts([
        line === null ? path : `${path}:${line}`,
        resolved === null ? "resolution unknown" : resolved ? "resolved" : "unresolved",
      ]),
      ...comments.map((one) => remark(one.author, one.created_at, one.body)),
    ]);
  }
  return [revealHidden(JSON.stringify(facets[name as keyof Facets]?.value, null, 2))];
};

const facetViews = (facets: Facets): Array<string> =>
  Object.entries(facets).map(([name, { status, observed_at }]) => {
    if (status === "missing") return paint("dim", `${name}: not stored`);
    const heading = paint("dim", `${name}: ${status}, read ${age(observed_at)}`);
    const entries = entriesOf(name, facets);
    return sections([heading, ...(entries.length > 0 ? entries : ["(none)"])], "\n");
  });

export const threadView = (thread: Thread): string => {
  const { ref, title, kind, state, author, labels, assignees, resolution, body, url } = thread;
  const head = [
    paint("bold", singleLine(`${ref} ${title}`)),
    facts([
      `${thread.draft ? "draft" : state} ${kind.replace("_", " ")} by ${author}`,
      `updated ${age(thread.updated_at)}`,
      `read ${age(thread.observed_at)}`,
    ]),
    labels.length > 0 && facts([`Labels: ${labels.join(", ")}`]),
    assignees.length > 0 && facts([`Assignees: ${assignees.join(", ")}`]),
    Boolean(thread.closes?.length) && facts([`Closes: ${thread.closes?.join(", ")}`]),
    resolution && `Resolution: ${resolutionText(resolution)}`,
    url && singleLine(url),
  ];
  return sections([sections(head, "\n"), body?.trim() && quote(body), ...facetViews(thread.facets ?? {})]);
};

export const repositoryView = (repository: Repository): string => {
  const { ref, description, language, stars, license, open_issues, open_pull_requests, guidance, policy } = repository;
  const documents = guidance.documents && (guidance.documents.map(({ path }) => path).join(", ") || "none found");
  return sections(
    [
      paint("bold", singleLine(ref)),
      description ? quote(description) : undefined,
      facts([
        language,
        `${stars} stars`,
        license,
        repository.archived && "archived",
        `pushed ${age(repository.pushed_at)}`,
        `read ${age(repository.observed_at)}`,
      ]),
      `Open issues: ${open_issues ?? "unknown"}. Open pull requests: ${open_pull_requests ?? "unknown"}.`,
      facts([`Guidance: ${documents ?? "not stored"}`]),
      ...(policy ?? []).map(({ code, evidence }) => facts([`Policy: ${code}`, evidence])),
    ],
    "\n",
  );
};
