// This file imports nothing, so that a server can list its tools without loading them.

/** `corpus_get_threads`, `corpus.get_threads`, or underscores with `forge_sync_threads` and `pr_context` for GitHub's. */
export const TOOL_NAME_STYLES = ["underscore", "dotted", "neutral"] as const;
export type ToolNameStyle = (typeof TOOL_NAME_STYLES)[number];

/** A tool's declared name, as a client of that style is given it. */
export const styledName = (declared: string, style: ToolNameStyle): string => {
  if (style === "dotted") return declared;
  const name = style === "neutral" ? declared.replace(/^github\./, "forge.").replace(/^github_/, "") : declared;
  return name.replaceAll(".", "_");
};

/** Whether `name` calls that tool. Every style does, whichever is listed. */
export const namesTool = (name: string, declared: string): boolean =>
  TOOL_NAME_STYLES.some((style) => styledName(declared, style) === name.replaceAll(".", "_"));

/** The fields that hold Pullscope's own advice. Any other may hold someone's text or code, which must stay as it is. */
const ADVICE = new Set(["tool", "message", "step", "next_step", "remedy", "recommendation", "description"]);

/** Below these, even a `message` is someone else's. */
const QUOTED = new Set(["arguments", "annotations", "commits"]);

interface Reply {
  readonly content: ReadonlyArray<{ readonly type: "text"; readonly text: string }>;
  readonly structuredContent?: Record<string, unknown>;
  readonly isError?: true;
  readonly ephemeral?: { readonly json_data: unknown };
}

/** Spells the tools' names as one client knows them. Use it in a host, on all that it sends to a model. */
export const toolNaming = (declared: ReadonlyArray<string>, style: ToolNameStyle) => {
  const styled = new Map(
    [...declared, "github.*"].flatMap((name) =>
      [name, styledName(name, "underscore")].map((written) => [written, styledName(name, style)] as const),
    ),
  );
  const inText = (text: string): string =>
    text.replace(/(?<![\w./-])[a-z]+[._](?:[a-z_]+\b|\*)/g, (word) => styled.get(word) ?? word);

  const copyWith = (value: unknown, rename: (text: string, key: string) => string, key = ""): unknown => {
    if (typeof value === "string") return ADVICE.has(key) ? rename(value, key) : value;
    if (typeof value !== "object" || value === null || QUOTED.has(key)) return value;
    if (Array.isArray(value)) return value.map((each) => copyWith(each, rename, key));
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, copyWith(field, rename, name)]));
  };
  const fieldsWith = <A extends object>(fields: A, rename: (text: string, key: string) => string): A => ({
    ...fields,
    ...Object(copyWith(fields, rename)),
  });

  const inReply = <R extends Reply>(reply: R): R => {
    const sentences = new Map<string, string>();
    const rename = (text: string, key: string) => {
      // In a reply, a description is that of a repository or a pull request.
      const renamed = key === "description" ? text : inText(text);
      if (renamed !== text && key !== "tool") sentences.set(text, renamed);
      return renamed;
    };
    const structuredContent = reply.structuredContent && fieldsWith(reply.structuredContent, rename);
    const ephemeral = reply.ephemeral && fieldsWith(reply.ephemeral, rename);
    const textOf = (text: string) => {
      if (reply.isError) return inText(text);
      if (structuredContent && text === JSON.stringify(reply.structuredContent))
        return JSON.stringify(structuredContent);
      // Markdown holds other people's words too, so only the sentences that its data shows to be advice are changed.
      const advised = [...sentences].reduce((rest, [from, to]) => rest.replaceAll(from, () => to), text);
      return advised.replace(/(?<=^Next: )\S+/gm, inText);
    };
    const content = reply.content.map((part) => ({ ...part, text: textOf(part.text) }));
    return { ...reply, content, ...(structuredContent && { structuredContent }), ...(ephemeral && { ephemeral }) };
  };

  const inListing = <L extends { readonly name: string }>(listing: L): L => ({
    ...fieldsWith(listing, inText),
    name: styledName(listing.name, style),
  });

  return { inText, inReply, inListing };
};
