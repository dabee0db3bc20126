import type { Problem, RefParser, RepositoryRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import type * as Result from "effect/Result";
import { Forges, forgeOf } from "./forges.ts";

const onReadableForge = <Ref extends RepositoryRef>(parse: (parser: RefParser) => Result.Result<Ref, Problem>) =>
  Effect.tap(
    Forges.use(({ parser }) => Effect.fromResult(parse(parser))),
    (ref) => forgeOf(ref),
  );

/** Reads a ref that a caller gave. It fails unless the ref is on a forge that can be read. */
export const threadRef = (text: string) => onReadableForge((parser) => parser.thread(text));

export const repositoryRef = (text: string) => onReadableForge((parser) => parser.repository(text));
