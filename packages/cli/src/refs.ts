import { parseRepositoryRef, parseThreadRef, type RefParser } from "@pullscope/core";
import { requireAnswer, type Session } from "./session.ts";

/** A ref on a host that is not configured is sorted by its shape, so that a tool gets it and gives the remedy. */
const sorter =
  (parse: RefParser["repository"], byShape: typeof parseRepositoryRef) =>
  (text: string): boolean => {
    const parsed = parse(text);
    if (parsed._tag === "Success") return true;
    return parsed.failure.reason === "unconfigured_host" && byShape(text)._tag === "Success";
  };

/** Tells threads from repositories as the tools will. */
export const refsOf = async ({ pullscope }: Session) => {
  const parser = requireAnswer(await pullscope.refParser()).data;
  return {
    parser,
    isThread: sorter(parser.thread, parseThreadRef),
    isRepository: sorter(parser.repository, parseRepositoryRef),
  };
};
